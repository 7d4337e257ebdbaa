import { polledStatusOf } from '../../../../core/agenda/calendar-state.js';
import { TRUST } from '../../../../core/agenda/entry.js';
import type { Outcome } from '../../../../core/agenda/outcomes.js';
import { ofKind } from '../../../../core/agenda/subscriptions.js';
import { weekAround } from '../../../../core/agenda/window.js';
import { failureOf, NOT_ALLOWED } from '../../../../core/calendar/failure.js';
import { ACCOUNT, type Account } from '../../../../core/calendar/graph/account.js';
import { graphPattern } from '../../../../core/calendar/graph/app.js';
import { fetchReading } from '../../../../core/calendar/graph/requests.js';
import { userZone } from '../../../../core/calendar/zone.js';
import { OUTLOOK_PAGE_IDS } from '../../../../core/extension/calendar-hosts.js';
import { SENT_AT_SIGN_IN } from '../../../../core/network/data-kinds.js';
import { accountDueAt } from '../../../../core/nudge/account-reads.js';
import type { Settings } from '../../../../core/settings/settings.js';
import { removeSubscription } from '../../../storage/subscriptions.js';
import { maySend } from '../../settings/permissions.js';
import { type CalendarSource, type ListSources, lostSource } from '../source.js';
import { withAccess, withAccountLock } from './access.js';
import { signInVisibly } from './commands.js';

async function readAccount(account: Account): Promise<Outcome> {
  if (!(await maySend(SENT_AT_SIGN_IN))) return { failure: NOT_ALLOWED };
  const options = { ...weekAround(Date.now()), timeZone: userZone() };
  try {
    const { reading, isOneRefused } = await withAccess(account, (access) => fetchReading(access, account, options));
    const from = { id: account.id, calendar: account.id, trust: TRUST.account };
    return { reading, from, problem: isOneRefused && 'calendar-refused' };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

function accountSource(account: Account, hours: Settings): CalendarSource {
  const { id, name, app, ownerEmail } = account;
  return {
    id,
    hosts: [{ host: graphPattern(app), data: SENT_AT_SIGN_IN }],
    isPolled: true,
    standsInFor: OUTLOOK_PAGE_IDS,
    read: () => readAccount(account),
    nextReadAt: (state, nudgeTimes) => accountDueAt(state, { timeZone: userZone(), hours, nudgeTimes }),
    status: (state, now) => ({ id, kind: 'account', name, address: ownerEmail, ...polledStatusOf(state, now) }),
    reconnect: ({ failure }) => (failure?.remedy === 'sign-in' ? signInVisibly() : undefined),
    remove: () => withAccountLock(() => removeSubscription(id)),
  };
}

export const accountSources: ListSources = (settings, saved) =>
  (settings.readMicrosoft ? ofKind(saved, ACCOUNT.kind) : []).map((account) => {
    if (account.kind !== 'lost') return accountSource(account, settings);
    const lost = lostSource({ ...account, name: ACCOUNT.name }, 'account', { remedy: 'sign-in', code: 'sign-in-lost' });
    return { ...lost, reconnect: () => signInVisibly() };
  });
