// Keeps the saved sign-in alive, without showing anything.
import { browser } from 'wxt/browser';
import { CalendarError, failureOf } from '../../../../core/calendar/failure.js';
import { type Account, type AccountSetup, hasShared } from '../../../../core/calendar/graph/account.js';
import { isSameApp, type MicrosoftApp } from '../../../../core/calendar/graph/app.js';
import { SIGN_IN_ENDED } from '../../../../core/calendar/graph/failures.js';
import { type Access, fetchOwner } from '../../../../core/calendar/graph/requests.js';
import type { Tokens } from '../../../../core/calendar/graph/sign-in.js';
import type { Settings } from '../../../../core/settings/settings.js';
import { MINUTE } from '../../../../core/time.js';
import { savedSubscriptions, saveSubscription } from '../../../storage/subscriptions.js';
import { currentSettings } from '../../settings/settings.js';
import { signInWindow } from './sign-in-window.js';

/** The firm's or the advisor's own app, or else the one that the publisher built in. */
export function appInUse({ microsoftClientId, microsoftTenant, microsoftCloud }: Settings): MicrosoftApp | undefined {
  if (microsoftClientId) return { clientId: microsoftClientId, tenant: microsoftTenant, cloud: microsoftCloud };
  const clientId = import.meta.env.WXT_MICROSOFT_CLIENT_ID;
  const tenant = microsoftTenant || (import.meta.env.WXT_MICROSOFT_TENANT ?? '');
  return clientId ? { clientId, tenant, cloud: microsoftCloud } : undefined;
}

export const accountSetup = (settings: Settings): AccountSetup | undefined =>
  settings.readMicrosoft ? { app: appInUse(settings), redirectUrl: browser.identity.getRedirectURL() } : undefined;

const RENEW_EARLY = 2 * MINUTE;

export const savedAccount = async (): Promise<Account | undefined> =>
  (await savedSubscriptions()).find((each) => each.kind === 'microsoft');

/** Tokens are saved in the middle of a reading, and must not bring back an account that was signed out meanwhile. */
export const withAccountLock = async (use: () => Promise<void>): Promise<void> =>
  await navigator.locks.request('account', use);

/**
 * Tries each way while the last was refused. Being offline, or a lack of consent, is the same for all of them. Of
 * several refusals, one that gives a cause is reported before one that does not.
 */
async function firstAccepted<Result>(...ways: (() => Promise<Result>)[]): Promise<Result> {
  let refusal = SIGN_IN_ENDED;
  for (const way of ways) {
    try {
      return await way();
    } catch (error) {
      const failure = failureOf(error);
      if (failure.remedy !== 'sign-in' || failure.code === 'consent') throw error;
      if (failure.code !== 'sign-in-ended') refusal = failure;
    }
  }
  throw new CalendarError(refusal);
}

/** The browser may be signed in to somebody else by now, whose calendar must not be read in this one's place. */
async function signInSilently({ app, ownerEmail, extraCalendars }: Account, hint?: string): Promise<Tokens> {
  const { signIn } = await import('../../../../core/calendar/graph/sign-in.js');
  const tokens = await signIn(app, signInWindow(false), {
    prompt: 'none',
    hint,
    readsShared: hasShared(extraCalendars),
  });
  const owner = await fetchOwner({ app, token: tokens.access, isTokenNew: true });
  if (owner !== ownerEmail) throw new CalendarError(SIGN_IN_ENDED);
  return tokens;
}

/** A refresh token ends 24 hours after its sign-in. A mail address is not always the name that signs in. */
async function renew(account: Account): Promise<string> {
  const { refreshTokens } = await import('../../../../core/calendar/graph/sign-in.js');
  const { refresh } = account.tokens;
  const tokens = await firstAccepted(
    ...(refresh ? [() => refreshTokens(account.app, refresh)] : []),
    () => signInSilently(account, account.ownerEmail),
    () => signInSilently(account),
  );
  await withAccountLock(async () => {
    if (await savedAccount()) await saveSubscription({ ...account, tokens });
  });
  return tokens.access;
}

/** Asks Graph with the saved token, or with a new one if that has ended. Throws a `CalendarError`. */
export async function withAccess<Result>(account: Account, ask: (access: Access) => Promise<Result>): Promise<Result> {
  const { app, tokens } = account;
  const wanted = appInUse(await currentSettings());
  if (!wanted || !isSameApp(app, wanted)) throw new CalendarError(SIGN_IN_ENDED);
  return firstAccepted(
    ...(Date.now() < tokens.expiresAt - RENEW_EARLY
      ? [() => ask({ app, token: tokens.access, isTokenNew: false })]
      : []),
    async () => ask({ app, token: await renew(account), isTokenNew: true }),
  );
}
