import { msg, str } from '@lit/localize';
import type { CalendarProblem, ExtensionProblem } from '../../../../core/agenda/calendar-state.js';
import type { CalendarFailure } from '../../../../core/calendar/failure.js';
import { describeReaderProblem, refusalSentences } from './reader-sentences.js';

const FAILURES: Record<Exclude<CalendarFailure['code'], 'bad-calendar'>, (detail?: string) => string> = {
  offline: () => msg('The calendar’s server could not be reached. You may be offline.'),
  timeout: () => msg('The calendar’s server took too long to answer and timed out. It may be busy for now.'),
  busy: () => msg('The calendar’s server asked for fewer requests (429). This usually passes.'),
  server: (status) =>
    status
      ? msg(str`The calendar’s server reported an error (${status}). This usually passes.`)
      : msg('The sign-in service is busy. This usually passes.'),
  permission: () => msg('The browser has not been allowed to reach it.'),
  refused: (status) => msg(str`The calendar’s server refused the request (${status}).`),
  unreadable: () => msg('The server’s answer could not be read.'),

  redirect: () =>
    msg(
      'This address leads on to another site, which may be a sign-in page. Open it in a tab, and use the address at which it ends.',
    ),
  'login-page': () =>
    msg(
      'This is not a calendar. It looks like a sign-in page (HTML). Use the calendar’s secret or published ICS link, which needs no sign-in.',
    ),
  forbidden: () => msg('The server denied access (403). Check the password, and that the calendar is still shared.'),
  'not-found': (status) =>
    msg(str`The calendar was not found (${status}). Its address may have been reset: copy it again.`),
  'password-needed': () =>
    msg('This calendar needs a user name and password (401). Add them, or use its secret ICS link.'),
  'password-refused': () =>
    msg('The server refused the user name or password (401). Check them; some services need an app password.'),
  'password-method': (scheme) =>
    msg(str`This server uses ${scheme} sign-in, which is not supported. Use the calendar’s secret ICS link instead.`),
  emptied: () => msg('It has suddenly become empty. The meetings that it had are still nudged.'),
  lost: () => msg('What was saved of it on this computer is damaged or gone. Please add it again.'),

  'sign-in-ended': () => msg('Your sign-in has ended. Meetings that are already known are still nudged.'),
  'sign-in-lost': () => msg('Your saved sign-in is damaged or gone.'),
  'sign-in-unfinished': () =>
    msg(
      'The sign-in was not finished. If Microsoft asked for an administrator’s approval, or would not accept this browser or device, send its message and error code to your IT team.',
    ),
  'sign-in-refused': (code) =>
    code
      ? msg(str`Microsoft refused the sign-in (${code}). Please tell your IT team.`)
      : msg('Microsoft refused the sign-in. Please tell your IT team.'),
  consent: () => msg('It needs an administrator’s consent. Ask your IT team to grant it, then sign in again.'),
  'conditional-access': (code) =>
    msg(
      str`Your firm’s Conditional Access policy refused this browser or device (${code}). Give your IT team that code, and the note under “For your IT team” in the settings.`,
    ),
  'guest-account': () =>
    msg(
      'Microsoft accepted the sign-in, but gave no calendar for it. A guest account has none: sign in with the account that your own firm gave you.',
    ),
  'no-mailbox': () =>
    msg(
      'This account has no calendar in Microsoft 365 (404). If it is on your firm’s own Exchange server, publish it there and add its address, or import a file.',
    ),
};

export const describeFailure = (failure: CalendarFailure): string =>
  failure.code === 'bad-calendar' ? refusalSentences()[failure.refusal] : FAILURES[failure.code](failure.detail);

/** For a command that answers with a failure. `Screen.attempt` then shows it. */
export function throwIfFailed(failure: CalendarFailure | undefined): void {
  if (failure) throw new Error(describeFailure(failure));
}

const problems = (): Record<ExtensionProblem, string> => ({
  'too-many-meetings': msg('There are more events this week than can be followed, so only the soonest are.'),
  'nothing-ahead': msg(
    'This file has no meetings in the next seven days. It may be out of date, or the wrong calendar.',
  ),
  'no-events': msg('This calendar has no events on any date. It may be the wrong one.'),
  'calendar-refused': msg(
    'One of the calendars that you ticked cannot be read. It may have been deleted, or unshared.',
  ),
});

export const describeProblem = (problem: CalendarProblem): string =>
  'message' in problem ? describeReaderProblem(problem) : problems()[problem.code];
