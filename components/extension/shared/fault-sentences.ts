import { type Fault, faultOf } from '../../../core/faults.js';

type Sentences = { [Code in Fault['code']]: (fault: Extract<Fault, { code: Code }>) => string };

const SENTENCES: Sentences = {
  // Any command
  unexpected: ({ detail }) => detail,
  'worker-stopped': () => 'The browser stopped the extension before it had finished. Please try again.',
  // Settings
  'setting-locked': ({ names }) =>
    `Your firm has set ${new Intl.ListFormat('en').format(names)}, so it cannot be changed here.`,
  'policy-pending': () => 'The browser has not yet said what your firm allows. Please try again in a moment.',
  'permissions-unreadable': ({ detail }) => `The browser’s permissions could not be checked: ${detail}`,
  'companion-locked': () => 'Your firm has set the companion, so it cannot be changed here.',
  'companion-saved-elsewhere': () =>
    'Another tab has just saved changes, so yours are not saved yet. Look them over, and save again.',
  'companion-unreadable': ({ detail }) => `Your firm’s wording could not be read: ${detail}`,
  // Nudges
  'nudges-off': () => 'Nudges are switched off in the settings.',
  'notification-failed': ({ detail }) => `The browser would not show a notification: ${detail}`,
  'badge-failed': ({ detail }) => `The badge could not be shown: ${detail}`,
  'intentions-unreadable': ({ detail }) => `Today’s intentions could not be read: ${detail}`,
  // The agenda
  'agenda-unreadable': ({ detail }) => `The agenda could not be read: ${detail}`,
  'meeting-gone': () => 'That meeting is no longer on the calendar.',
  'meeting-only-remembered': () => 'Only its time is known. Open your calendar, and then correct it.',
  // Calendars
  'pages-off': () => 'Reading calendar pages is switched off.',
  'feeds-off': () => 'Calendar addresses and files are switched off.',
  'sign-in-off': () => 'Signing in with Microsoft is switched off.',
  'sign-in-app-missing': () => 'Signing in with Microsoft needs an application id from your IT team.',
  'calendar-removed': () => 'That calendar has been removed.',
  'file-older': ({ name }) => `This is an older copy of ${name}, which was kept. To go back to it, remove that first.`,
  'tabs-unreadable': ({ detail }) => `Your calendar tabs could not be checked: ${detail}`,
  'subscriptions-unreadable': ({ detail }) => `Your calendar addresses and files could not be read: ${detail}`,
  'times-not-saved': ({ detail }) => `Meeting times could not be kept for a restart: ${detail}`,
  // Storage, the journal and usage
  'storage-repaired': () =>
    'Something saved on this computer was damaged, and has been reset. Please check your settings.',
  'storage-unreadable': ({ detail }) => `What is saved on this computer could not be checked: ${detail}`,
  'disk-full': () => 'This computer’s disk may be full. Nudges go on, but may repeat after a restart.',
  'journal-off': () => 'Switch the journal on in the settings before importing into it.',
  'usage-unreadable': ({ detail }) => `The usage records could not be read: ${detail}`,
  // The model
  'model-unreadable': ({ detail }) => `The model’s settings could not be read: ${detail}`,
};

export const describeFault = (fault: Fault): string => (SENTENCES[fault.code] as (fault: Fault) => string)(fault);

/** The sentence for anything that was thrown. */
export const describeError = (error: unknown): string => describeFault(faultOf(error));
