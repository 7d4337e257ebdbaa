import { msg, str } from '@lit/localize';
import { type Fault, faultOf } from '../../../core/faults.js';
import { formatList, formatNumber } from '../../../core/translation/formats.js';
import { describeRefusedClosing, describeServiceFailure } from './service-sentences.js';

type Sentences = { [Code in Fault['code']]: (fault: Extract<Fault, { code: Code }>) => string };

const SENTENCES: Sentences = {
  // Any command
  unexpected: ({ detail }) => detail,
  'worker-stopped': () => msg('The browser stopped the extension before it had finished. Please try again.'),
  // Settings
  'setting-locked': ({ names }) => msg(str`Your firm has set ${formatList(names)}, so it cannot be changed here.`),
  'policy-pending': () => msg('The browser has not yet said what your firm allows. Please try again in a moment.'),
  'permissions-unreadable': ({ detail }) => msg(str`The browser’s permissions could not be checked: ${detail}`),
  'companion-locked': () => msg('Your firm has set the companion, so it cannot be changed here.'),
  'companion-saved-elsewhere': () =>
    msg('Another tab has just saved changes, so yours are not saved yet. Look them over, and save again.'),
  'companion-unreadable': ({ detail }) => msg(str`Your firm’s wording could not be read: ${detail}`),
  // Addresses
  'address-empty': () => msg('Enter the calendar’s address. It begins with https:// or webcal://.'),
  'address-invalid': () => msg('This is not a web address. It should begin with https://.'),
  'address-not-secure': () =>
    msg('The address must begin with https://. Plain http:// is allowed only for this computer.'),
  'address-not-localhost': () =>
    msg('For this computer, use http://localhost or http://127.0.0.1. The browser allows no other name.'),
  'address-has-password': () => msg('The address must not hold a user name or password.'),
  'address-of-google-page': () =>
    msg('This address opens Google Calendar itself. In the calendar’s settings, copy “Secret address in iCal format”.'),
  'address-of-outlook-page': () =>
    msg('This address opens Outlook itself. Under “Publish a calendar”, copy the ICS link.'),
  // Nudges
  'nudges-off': () => msg('Nudges are switched off in the settings.'),
  'notification-failed': ({ detail }) => msg(str`The browser would not show a notification: ${detail}`),
  'badge-failed': ({ detail }) => msg(str`The badge could not be shown: ${detail}`),
  'pinned-intentions-full': ({ limit }) =>
    msg(str`You can keep ${limit} intentions. Delete one in the settings to make room.`),
  // The agenda
  'agenda-unreadable': ({ detail }) => msg(str`The agenda could not be read: ${detail}`),
  'meeting-gone': () => msg('That meeting is no longer on the calendar.'),
  'meeting-only-remembered': () => msg('Only its time is known. Open your calendar, and then correct it.'),
  'learning-off': () => msg('Your firm has switched learning off.'),
  // Calendars
  'pages-off': () => msg('Reading calendar pages is switched off.'),
  'feeds-off': () => msg('Calendar addresses and files are switched off.'),
  'sign-in-off': () => msg('Signing in with Microsoft is switched off.'),
  'sign-in-app-missing': () => msg('Signing in with Microsoft needs an application id from your IT team.'),
  'calendar-removed': () => msg('That calendar has been removed.'),
  'tab-unreachable': () => msg('The calendar’s tab could not be reached. Open it and try again.'),
  'file-older': ({ name }) =>
    msg(str`This is an older copy of ${name}, which was kept. To go back to it, remove that first.`),
  'tabs-unreadable': ({ detail }) => msg(str`Your calendar tabs could not be checked: ${detail}`),
  'subscriptions-unreadable': ({ detail }) => msg(str`Your calendar addresses and files could not be read: ${detail}`),
  'times-not-saved': ({ detail }) => msg(str`Meeting times could not be kept for a restart: ${detail}`),
  // Storage, the journal and usage
  'storage-repaired': () =>
    msg('Something saved on this computer was damaged, and has been reset. Please check your settings.'),
  'settings-lost': () =>
    msg('The browser has lost your settings, so they are back at their defaults. Please check them.'),
  'database-lost': () =>
    msg(
      'The browser has lost some of what was saved here. Please check your calendars, and any model key or companion of your own, in the settings.',
    ),
  'journal-damaged': () =>
    msg('Part of your journal was damaged or lost. If you have an export, import it to restore that part.'),
  'secret-lost': () => msg('A saved calendar or model key was damaged or lost. Please check them in the settings.'),
  'migration-unfinished': () =>
    msg(
      'What you saved before the update could not all be opened. Nothing was deleted, and it will be tried again when the browser restarts.',
    ),
  'storage-unreadable': ({ detail }) => msg(str`What is saved on this computer could not be checked: ${detail}`),
  'disk-full': () => msg('This computer’s disk may be full. Nudges go on, but may repeat after a restart.'),
  'journal-off': () => msg('Switch the journal on in the settings before importing into it.'),
  'journal-full': () => msg('The journal could not be written, because this computer’s disk is full.'),
  'journal-unwritable': ({ detail }) => msg(str`The journal could not be written: ${detail}`),
  'import-too-large': () => msg('This file is larger than 50 MB, the limit for a journal import.'),
  'import-empty': () => msg('This file is empty.'),
  'import-not-utf8': () => msg('Some characters in this file cannot be read. Export it again, or save it as UTF-8.'),
  'import-broken-json': () => msg('This file is not valid JSON. It may have been cut short or edited.'),
  'import-not-json': () => msg('This file is not JSON. Choose the JSON export: a CSV export cannot be imported.'),
  'import-not-journal': () => msg('This file is not a journal exported from Warm-Up.'),
  'import-newer-format': ({ format }) =>
    msg(str`This journal has format ${format}, which this version cannot read. Update the extension.`),
  'import-bad-record': ({ list, number, field }) =>
    msg(str`In this file’s “${list}”, number ${number} has no valid “${field}”.`),
  'usage-unreadable': ({ detail }) => msg(str`The usage records could not be read: ${detail}`),
  // The model
  'model-off': () => msg('The model is switched off.'),
  'model-locked': () => msg('Your firm has locked the warm-up.'),
  'model-incomplete': () => msg('The model’s address and name have not been set.'),
  'model-not-allowed': () => msg('The browser has not been allowed to reach the model.'),
  'model-key-lost': () => msg('The saved key could not be decrypted. Enter it again.'),
  'model-too-slow': ({ seconds, limit }) =>
    msg(
      str`The model is too slow: it took ${formatNumber(seconds, { minimumFractionDigits: 1, maximumFractionDigits: 1 })} seconds, and has about ${limit} when you skip the breathing. A model that was still loading may be quicker if you test again.`,
    ),
  'model-failed': (failure) => describeServiceFailure('model', failure),
  'model-refused': ({ reason }) => describeRefusedClosing(reason),
  'model-unreadable': ({ detail }) => msg(str`The model’s settings could not be read: ${detail}`),
};

export const describeFault = (fault: Fault): string => (SENTENCES[fault.code] as (fault: Fault) => string)(fault);

/** The sentence for anything that was thrown. */
export const describeError = (error: unknown): string => describeFault(faultOf(error));

/** Why the journal could not take a run, while that run waits. */
export const describeHeldRun = (fault: Fault | undefined): string | undefined =>
  fault && `${describeFault(fault)} ${msg('Your warm-up is held, and will be tried again.')}`;
