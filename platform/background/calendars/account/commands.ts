import { type CalendarFailure, failureOf } from '../../../../core/calendar/failure.js';
import { ACCOUNT, type Account, type ExtraCalendar, hasShared } from '../../../../core/calendar/graph/account.js';
import { fetchExtraCalendars, fetchOwner } from '../../../../core/calendar/graph/requests.js';
import type { Commands } from '../../../../core/extension/commands.js';
import { FaultError } from '../../../../core/faults.js';
import { saveSubscription } from '../../../storage/subscriptions.js';
import { currentSettings } from '../../settings/settings.js';
import { type Change, change, type Handlers, type Task, task } from '../../work.js';
import { readingTaskName } from '../source.js';
import { forgetSources, markUntried } from '../store.js';
import { appInUse, savedAccount, withAccess } from './access.js';
import { signInWindow } from './sign-in-window.js';

/** Whatever saves the account takes its turn with the readings, which save its tokens. */
const ACCOUNT_TASK = readingTaskName(ACCOUNT.id);

async function signedInAccount(): Promise<Account> {
  const account = await savedAccount();
  if (!account) throw new FaultError({ code: 'calendar-removed' });
  return account;
}

const saveAndRead = (account: Account): Change<undefined> =>
  change(async () => {
    const earlier = await savedAccount();
    if (earlier && earlier.ownerEmail !== account.ownerEmail) await forgetSources([account.id]);
    await saveSubscription(account);
    await markUntried(account.id);
    return undefined;
  });

async function askForAccount(ticked?: ExtraCalendar[]): Promise<Account | CalendarFailure> {
  const [settings, earlier] = await Promise.all([currentSettings(), savedAccount()]);
  const app = appInUse(settings);
  if (!settings.readMicrosoft) throw new FaultError({ code: 'sign-in-off' });
  if (!app) throw new FaultError({ code: 'sign-in-app-missing' });
  const [hint, extraCalendars] = [earlier?.ownerEmail, ticked ?? earlier?.extraCalendars];
  const whom = hint ? { hint } : { prompt: 'select_account' as const };
  try {
    const { signIn } = await import('../../../../core/calendar/graph/sign-in.js');
    const tokens = await signIn(app, signInWindow(true), { ...whom, readsShared: hasShared(extraCalendars) });
    const ownerEmail = await fetchOwner({ app, token: tokens.access, isTokenNew: true });
    return { ...ACCOUNT, app, ownerEmail, tokens, ...(ownerEmail === hint && { extraCalendars }) };
  } catch (error) {
    return failureOf(error);
  }
}

/** A second click joins the sign-in whose window is already open. */
let underWay: Promise<Account | CalendarFailure> | undefined;

export async function signInVisibly(ticked?: ExtraCalendar[]): Promise<CalendarFailure | Task<undefined>> {
  const result = await (underWay ??= askForAccount(ticked).finally(() => (underWay = undefined)));
  return 'remedy' in result ? result : task(ACCOUNT_TASK, () => saveAndRead(result));
}

export const accountCommands = {
  signIn: () => signInVisibly(),

  listAccountCalendars: () =>
    task(ACCOUNT_TASK, async () => {
      const account = await signedInAccount();
      const ticked = account.extraCalendars ?? [];
      try {
        const listed = await withAccess(account, (access) => fetchExtraCalendars(access, account.ownerEmail));
        // One that has gone stays in the list, so that it can be unticked.
        const gone = ticked.filter(({ id }) => !listed.some((calendar) => calendar.id === id));
        return { calendars: [...listed, ...gone], ticked: ticked.map(({ id }) => id) };
      } catch (error) {
        return { calendars: ticked, ticked: ticked.map(({ id }) => id), failure: failureOf(error) };
      }
    }),

  async chooseAccountCalendars(extraCalendars) {
    const needsWiderScope = hasShared(extraCalendars) && !hasShared((await signedInAccount()).extraCalendars);
    if (needsWiderScope) return signInVisibly(extraCalendars);
    return task(ACCOUNT_TASK, async () => saveAndRead({ ...(await signedInAccount()), extraCalendars }));
  },
} satisfies Partial<Handlers<Commands>>;
