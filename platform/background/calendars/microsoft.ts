// Reads the calendar of the account that is signed in, and keeps that sign-in alive without showing anything.
import { type MicrosoftAccount, weekAround } from '../../../core/agenda/feeds.js';
import { isSameApp } from '../../../core/calendar/graph/app.js';
import { MicrosoftError, NEEDS_CONSENT, needsSignIn, SIGN_IN_AGAIN } from '../../../core/calendar/graph/failures.js';
import { readGraphEvents } from '../../../core/calendar/graph/read-graph-events.js';
import { fetchEvents, fetchOwner } from '../../../core/calendar/graph/requests.js';
import { refreshTokens, signIn, type Tokens } from '../../../core/calendar/graph/sign-in.js';
import type { Reading } from '../../../core/calendar/types.js';
import { userZone } from '../../../core/calendar/zone.js';
import { MINUTE } from '../../../core/time.js';
import { currentSettings } from '../settings/settings.js';
import { microsoftApp } from './microsoft-app.js';
import { signInWindow } from './sign-in-window.js';

const RENEW_EARLY = 2 * MINUTE;

/** Tries each way while the last was refused. Being offline, or a lack of consent, is the same for all of them. */
async function firstAccepted<Result>(...ways: (() => Promise<Result>)[]): Promise<Result> {
  for (const way of ways) {
    try {
      return await way();
    } catch (error) {
      if (!(error instanceof MicrosoftError) || !needsSignIn(error.failure) || error.failure === NEEDS_CONSENT)
        throw error;
      if (way === ways.at(-1)) throw error;
    }
  }
  throw new MicrosoftError(SIGN_IN_AGAIN);
}

/** The browser may be signed in to somebody else by now, whose calendar must not be read in this one's place. */
async function signInSilently({ app, ownerEmail }: MicrosoftAccount, hint?: string): Promise<Tokens> {
  const tokens = await signIn(app, signInWindow(false), { prompt: 'none', hint });
  if ((await fetchOwner(app, tokens.access)) !== ownerEmail) throw new MicrosoftError(SIGN_IN_AGAIN);
  return tokens;
}

/** A refresh token ends 24 hours after its sign-in. A mail address is not always the name that signs in. */
async function renew(account: MicrosoftAccount, onRenewed: (tokens: Tokens) => void): Promise<string> {
  const { refresh } = account.tokens;
  const tokens = await firstAccepted(
    ...(refresh ? [() => refreshTokens(account.app, refresh)] : []),
    () => signInSilently(account, account.ownerEmail),
    () => signInSilently(account),
  );
  onRenewed(tokens);
  return tokens.access;
}

/** Throws a `MicrosoftError`. */
export async function readAccount(account: MicrosoftAccount, onRenewed: (tokens: Tokens) => void): Promise<Reading> {
  const { app, tokens, ownerEmail } = account;
  const wanted = microsoftApp(await currentSettings());
  if (!wanted || !isSameApp(app, wanted)) throw new MicrosoftError(SIGN_IN_AGAIN);
  const week = weekAround(Date.now());
  const events = await firstAccepted(
    ...(Date.now() < tokens.expiresAt - RENEW_EARLY ? [() => fetchEvents(app, tokens.access, week)] : []),
    async () => fetchEvents(app, await renew(account, onRenewed), week),
  );
  return readGraphEvents(events, { ...week, timeZone: userZone(), ownerEmail });
}
