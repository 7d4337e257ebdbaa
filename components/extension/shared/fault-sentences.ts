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
  'learning-off': () => 'Your firm has switched learning off.',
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
  'settings-lost': () => 'The browser has lost your settings, so they are back at their defaults. Please check them.',
  'database-lost': () =>
    'The browser has lost some of what was saved here. Please check your calendars, and any model key or companion of your own, in the settings.',
  'journal-damaged': () =>
    'Part of your journal was damaged or lost. If you have an export, import it to restore that part.',
  'secret-lost': () => 'A saved calendar or model key was damaged or lost. Please check them in the settings.',
  'migration-unfinished': () =>
    'What you saved before the update could not all be opened. Nothing was deleted, and it will be tried again when the browser restarts.',
  'storage-unreadable': ({ detail }) => `What is saved on this computer could not be checked: ${detail}`,
  'disk-full': () => 'This computer’s disk may be full. Nudges go on, but may repeat after a restart.',
  'journal-off': () => 'Switch the journal on in the settings before importing into it.',
  'journal-full': () => 'The journal could not be written, because this computer’s disk is full.',
  'journal-unwritable': ({ detail }) => `The journal could not be written: ${detail}`,
  'import-too-large': () => 'This file is larger than 50 MB, the limit for a journal import.',
  'import-empty': () => 'This file is empty.',
  'import-not-utf8': () => 'Some characters in this file cannot be read. Export it again, or save it as UTF-8.',
  'import-broken-json': () => 'This file is not valid JSON. It may have been cut short or edited.',
  'import-not-json': () => 'This file is not JSON. Choose the JSON export: a CSV export cannot be imported.',
  'import-not-journal': () => 'This file is not a journal exported from Warm-Up.',
  'import-newer-format': ({ format }) =>
    `This journal has format ${format}, which this version cannot read. Update the extension.`,
  'import-bad-record': ({ list, number, field }) =>
    `In this file’s “${list}”, number ${number} has no valid “${field}”.`,
  'usage-unreadable': ({ detail }) => `The usage records could not be read: ${detail}`,
  // The model
  'model-off': () => 'The model is switched off.',
  'model-locked': () => 'Your firm has locked the warm-up.',
  'model-incomplete': () => 'The model’s address and name have not been set.',
  'model-not-allowed': () => 'The browser has not been allowed to reach the model.',
  'model-key-lost': () => 'The saved key could not be decrypted. Enter it again.',
  'model-too-slow': ({ seconds, limit }) =>
    `The model is too slow: it took ${seconds.toFixed(1)} seconds, and has about ${limit} when you skip the breathing. A model that was still loading may be quicker if you test again.`,
  'model-refused': ({ detail }) => `The model answered, but Lydia would have used her own closing. ${detail}`,
  'model-unreadable': ({ detail }) => `The model’s settings could not be read: ${detail}`,
};

export const describeFault = (fault: Fault): string => (SENTENCES[fault.code] as (fault: Fault) => string)(fault);

/** The sentence for anything that was thrown. */
export const describeError = (error: unknown): string => describeFault(faultOf(error));

/** Why the journal could not take a run, while that run waits. */
export const describeHeldRun = (fault: Fault | undefined): string | undefined =>
  fault && `${describeFault(fault)} Your warm-up is held, and will be tried again.`;
