import { describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { DAY, HOUR, SECOND, toIso } from '../../../../../core/time.js';
import { GRAPH, graphEvent, GraphStandIn, OWNER } from '../../../../support/graph-events.js';
import { at } from '../../../../support/meetings.js';
import { Laptop, REDIRECT_URL } from '../laptop.js';

const APP = { microsoftClientId: '0a1b2c3d-1111-4222-8333-444455556666', microsoftTenant: 'firm.example' };
const review = graphEvent('Harlow annual review', at('10:00'));
const onPage = { id: 'page-id', title: review.subject, start: at('10:00'), end: at('11:00') };

/** Microsoft's two hosts and the browser's sign-in window. The browser tests have a real OpenID server. */
class Microsoft extends GraphStandIn {
  events = [review];
  requests = [];
  windows = [];
  /** The answers to a sign-in in a window, and to a silent one. */
  visibly = 'code=1';
  silently = 'code=1';
  /** Gives another answer to a request, if it likes. */
  intercept = () => undefined;

  constructor() {
    super();
    fakeBrowser.identity.launchWebAuthFlow = async ({ url, interactive }) => {
      const { searchParams } = new URL(url);
      this.windows.push({ url, interactive });
      return `${REDIRECT_URL}?${interactive ? this.visibly : this.silently}&state=${searchParams.get('state')}`;
    };
    vi.stubGlobal('fetch', async (address, { headers }) => {
      const url = new URL(address);
      this.requests.push({ url, at: Date.now() });
      const tokens = { token_type: 'Bearer', access_token: 'secret-a', refresh_token: 'secret-r', expires_in: 3600 };
      const readsShared = this.windows.some((window) => window.url.includes('Read.Shared'));
      const usual = () =>
        url.pathname.endsWith('/token') ? Response.json(tokens) : this.answer(url, headers.Prefer, readsShared);
      return (await this.intercept(url)) ?? usual();
    });
  }

  /** When the calendar's first page was asked for. */
  reads = () =>
    this.requests
      .filter(({ url }) => url.pathname.endsWith('calendarView') && !url.searchParams.has('$skip'))
      .map(({ at }) => toIso(at).slice(11, 19));

  refuseRefresh(error_description) {
    this.intercept = ({ pathname }) => {
      const isRefresh = pathname.endsWith('/token') && this.windows.length === 1;
      return isRefresh ? Response.json({ error: 'invalid_grant', error_description }, { status: 400 }) : undefined;
    };
  }
}

async function signedIn(now = at('09:00'), policy = APP) {
  const laptop = await Laptop.start(now, { policy });
  const microsoft = new Microsoft();
  await laptop.send('signIn');
  return { laptop, microsoft };
}

const titles = async (laptop) => (await laptop.overview()).meetings.map(({ title }) => title);
const trouble = async (laptop) => (await laptop.overview()).calendars[0].failure?.code;
const stored = async () => [...navigator.storage.folder('calendars').values()].map((text) => JSON.parse(text));

test('with no sign-in nothing is asked, and with no app or against the policy there is none', async () => {
  const laptop = await Laptop.start(at('09:00'));
  const microsoft = new Microsoft();
  await expect(laptop.send('signIn')).rejects.toThrow('application id');
  await laptop.send('changeSettings', APP);
  await laptop.runUntil(at('12:00'));
  expect([microsoft.requests, microsoft.windows]).toEqual([[], []]);
  await expect(signedIn(at('09:00'), { ...APP, readMicrosoft: false })).rejects.toThrow('switched off');
});

test('a publisher’s app is used, and a firm that forbids feeds can still sign in', async () => {
  vi.stubEnv('WXT_MICROSOFT_CLIENT_ID', 'built-in');
  const { laptop, microsoft } = await signedIn(at('09:00'), { readFeeds: false });
  vi.stubEnv('WXT_MICROSOFT_CLIENT_ID', '');
  expect(microsoft.windows[0].url).toContain('/organizations/oauth2/v2.0/authorize?client_id=built-in&');
  expect(await titles(laptop)).toEqual([review.subject]);
});

test('a government cloud’s tokens stay in it, even once the settings name another', async () => {
  const { laptop, microsoft } = await signedIn(at('09:00'), { ...APP, microsoftCloud: 'dod' });
  const { searchParams } = new URL(microsoft.windows[0].url);
  expect(searchParams.get('scope')).toBe('https://dod-graph.microsoft.us/Calendars.ReadBasic offline_access');
  // The stand-in's next link leads to the global cloud.
  expect(await trouble(laptop)).toBe('unreadable');
  await laptop.send('changeSettings', { microsoftCloud: 'global' });
  await laptop.send('refreshCalendars');
  expect(await trouble(laptop)).toBe('sign-in-ended');
  const hosts = new Set(microsoft.requests.map(({ url }) => url.host));
  expect([...hosts]).toEqual(['login.microsoftonline.us', 'dod-graph.microsoft.us']);
});

test('it is read often at work, once more before a nudge, and slowly at rest', async () => {
  const { laptop, microsoft } = await signedIn(at('09:46'));
  await laptop.runUntil(at('09:58'));
  expect(microsoft.reads()).toEqual(['09:46:00', '09:49:00', '09:52:00', '09:54:15', '09:57:15']);
  expect(laptop.times()).toEqual(['09:55']);
  const early = await signedIn(at('07:10'));
  await early.laptop.runUntil(at('08:04'));
  expect(early.microsoft.reads()).toEqual(['07:10:00', '07:40:00', '08:00:00', '08:03:00']);
});

test('a meeting deleted a minute before its nudge gets none, whatever a tab still shows', async () => {
  const { laptop, microsoft } = await signedIn(at('09:53'));
  await laptop.showPage([onPage]);
  expect(await titles(laptop)).toEqual([review.subject]);
  microsoft.events = [];
  await laptop.runUntil(at('09:54') + 30 * SECOND);
  await laptop.showPage([onPage]);
  await laptop.showPage([onPage], { pageId: 'reloaded from its cache' });
  await laptop.runUntil(at('10:05'));
  expect([await titles(laptop), laptop.times()]).toEqual([[], []]);
});

test('a move that a tab sees first is accepted', async () => {
  const { laptop } = await signedIn();
  await laptop.showPage([onPage]);
  await laptop.showPage([{ ...onPage, start: at('14:00'), end: at('15:00') }]);
  expect((await laptop.overview()).meetings).toMatchObject([{ start: toIso(at('14:00')) }]);
});

test('an Outlook page that is no longer opened raises no warning once signed in', async () => {
  const laptop = await Laptop.start(at('09:00'), { policy: APP, stored: { pagesSeen: ['Outlook'] } });
  const microsoft = new Microsoft();
  expect(await laptop.badge()).toBe('!');
  await Promise.all([laptop.send('signIn'), laptop.send('signIn')]);
  expect([await laptop.badge(), microsoft.windows.length]).toEqual(['', 1]);
});

test('a slow answer does not delay the nudge', async () => {
  const { laptop, microsoft } = await signedIn(at('09:53'));
  const answers = [];
  microsoft.intercept = () => new Promise((answer) => answers.push(answer));
  vi.setSystemTime(at('09:54') + 15 * SECOND);
  await fakeBrowser.alarms.onAlarm.trigger({ name: 'calendar microsoft' });
  while (answers.length === 0) await new Promise(setImmediate);
  vi.setSystemTime(at('09:55'));
  await fakeBrowser.alarms.onAlarm.trigger({ name: 'nudge' });
  await new Promise((shown) => (laptop.onNotification = shown));
  expect(laptop.times()).toEqual(['09:55']);
  microsoft.intercept = () => undefined;
  answers[0]();
  await laptop.settle();
});

test('Retry-After is obeyed, even before a nudge or when asked, and half a week deletes nothing', async () => {
  const { laptop, microsoft } = await signedIn(at('09:45'));
  const busy = () => new Response('', { status: 429, headers: { 'Retry-After': '599.5' } });
  microsoft.intercept = ({ searchParams }) => (searchParams.has('$skip') ? busy() : undefined);
  await laptop.runUntil(at('09:50'));
  microsoft.intercept = () => undefined;
  await laptop.send('refreshCalendars');
  expect(await trouble(laptop)).toBe('busy');
  await laptop.runUntil(at('09:59'));
  expect([microsoft.reads(), laptop.times()]).toEqual([['09:45:00', '09:48:00', '09:57:59'], ['09:55']]);
  expect(await trouble(laptop)).toBeUndefined();
});

test('being offline with an expired token is no reason to sign in again', async () => {
  const { laptop, microsoft } = await signedIn(at('08:00'));
  microsoft.intercept = () => Promise.reject(new TypeError('Failed to fetch'));
  await laptop.restart(at('09:50'));
  await laptop.runUntil(at('09:56'));
  expect([await trouble(laptop), laptop.times()]).toEqual(['offline', ['09:55']]);
  microsoft.intercept = () => undefined;
  await laptop.runUntil(at('10:10'));
  expect([await titles(laptop), microsoft.windows.length]).toEqual([[review.subject], 1]);
});

test('after 24 hours it signs in silently, but never as somebody else', async () => {
  for (const [owner, shown] of [
    [OWNER, review.subject],
    ['sam@firm.example', ''],
  ]) {
    const { laptop, microsoft } = await signedIn(at('08:00') - DAY);
    microsoft.refuseRefresh('AADSTS700084: The refresh token has expired.');
    microsoft.owner = owner;
    await laptop.restart(at('09:00'));
    expect([await titles(laptop), microsoft.windows[1].interactive]).toEqual([[shown], false]);
  }
});

test('when that fails too, the remembered times go on nudging, and reconnecting signs in again', async () => {
  const { laptop, microsoft } = await signedIn(at('08:00') - DAY);
  microsoft.refuseRefresh('AADSTS700084: The refresh token has expired.');
  microsoft.silently = 'error=login_required';
  await laptop.restart(at('09:50'));
  expect([await trouble(laptop), await laptop.badge()]).toEqual(['sign-in-ended', '!']);
  await laptop.runUntil(at('09:58'));
  expect(laptop.shown.filter(({ id }) => id.startsWith('nudge-'))).toMatchObject([{ at: at('09:55') }]);
  expect(microsoft.windows.filter(({ interactive }) => interactive)).toHaveLength(1);
  await laptop.send('reconnectCalendar', 'microsoft');
  expect([await titles(laptop), await trouble(laptop)]).toEqual([[review.subject], undefined]);
});

test('revoked consent is named', async () => {
  const { laptop, microsoft } = await signedIn(at('09:00') - 2 * HOUR);
  microsoft.refuseRefresh('AADSTS65001: The user or administrator has not consented.');
  await laptop.wakeAt(at('09:00'));
  expect(await trouble(laptop)).toBe('consent');
});

test('tokens are kept encrypted, and signing out removes everything', async () => {
  const { laptop, microsoft } = await signedIn();
  const everything = async () =>
    JSON.stringify([await stored(), await laptop.disk(), await fakeBrowser.storage.session.get()]);
  expect(await everything()).not.toContain('secret-');
  const remove = vi.spyOn(fakeBrowser.permissions, 'remove');
  await laptop.send('removeCalendar', 'microsoft');
  expect(await everything()).not.toMatch(/harlow|dana|T10:00/i);
  expect([await stored(), remove.mock.calls]).toEqual([[], [[{ origins: [`${GRAPH}/*`] }]]]);
  const asked = microsoft.requests.length;
  await laptop.runUntil(at('12:00'));
  expect([microsoft.requests.length, laptop.times()]).toEqual([asked, []]);
});

test.each([
  ['interaction_required', 'AADSTS53000'],
  ['invalid_grant', 'AADSTS53003'],
  ['access_denied', 'AADSTS530032'],
])('Conditional Access is named with its code, from %s %s', async (error, code) => {
  const { laptop, microsoft } = await signedIn(at('09:00') - 2 * HOUR);
  const refusal = () => Response.json({ error, error_description: `${code}: Dana’s device…` }, { status: 400 });
  microsoft.intercept = ({ pathname }) => (pathname.endsWith('/token') ? refusal() : undefined);
  // The silent sign-ins that follow give no cause, and must not hide this one.
  microsoft.silently = 'error=login_required';
  await laptop.wakeAt(at('09:00'));
  const [{ failure }] = (await laptop.overview()).calendars;
  expect(failure).toEqual({ remedy: 'sign-in', code: 'conditional-access', detail: code });
});

test.each([
  [401, {}, 'guest-account'],
  [401, { 'WWW-Authenticate': 'Bearer error="insufficient_claims"' }, 'conditional-access'],
  [404, {}, 'no-mailbox'],
])('a %i %j for a new token is %s, at a sign-in or later', async (status, headers, code) => {
  const { laptop, microsoft } = await signedIn();
  microsoft.intercept = ({ origin }) => (origin === GRAPH ? new Response('', { status, headers }) : undefined);
  await laptop.send('refreshCalendars');
  expect([await trouble(laptop), (await laptop.send('signIn')).code]).toEqual([code, code]);
});

describe('the account’s other calendars', () => {
  const scopes = ({ windows }) => windows.map(({ url }) => new URL(url).searchParams.get('scope').includes('Shared'));

  async function withOthers() {
    const { laptop, microsoft } = await signedIn();
    microsoft.calendars = [
      { id: 'AAMk/1=', name: 'Clients', owner: OWNER, events: [graphEvent('Voss review', at('12:00'))] },
      { id: 'AAMk/2=', name: 'Sam Ito', owner: 'Sam@firm.example', events: [graphEvent('Ito review', at('14:00'))] },
    ];
    return { laptop, microsoft, listed: (await laptop.send('listAccountCalendars')).calendars };
  }

  test('are read once ticked, and only a shared one asks for the wider permission', async () => {
    const { laptop, microsoft, listed } = await withOthers();
    expect(listed.map(({ sharedBy }) => sharedBy)).toEqual([undefined, 'sam@firm.example']);
    await laptop.send('chooseAccountCalendars', [listed[0]]);
    expect([await titles(laptop), scopes(microsoft)]).toEqual([[review.subject, 'Voss review'], [false]]);
    await laptop.send('chooseAccountCalendars', listed);
    await laptop.restart();
    const { meetings } = await laptop.overview();
    expect([new Set(meetings.map(({ calendarId }) => calendarId)).size, scopes(microsoft)]).toEqual([3, [false, true]]);
    expect(JSON.stringify(await laptop.disk())).not.toMatch(/Clients|sam@/i);
    await laptop.send('chooseAccountCalendars', []);
    expect(await titles(laptop)).toEqual([review.subject]);
  });

  test('a refusal of that permission leaves the sign-in as it was', async () => {
    const { laptop, microsoft, listed } = await withOthers();
    microsoft.visibly = 'error=consent_required';
    expect((await laptop.send('chooseAccountCalendars', listed)).code).toBe('consent');
    expect([(await laptop.send('listAccountCalendars')).ticked, await trouble(laptop)]).toEqual([[], undefined]);
  });

  test('one that has gone costs only itself, says so, and can be unticked', async () => {
    const { laptop, microsoft, listed } = await withOthers();
    await laptop.send('chooseAccountCalendars', listed);
    microsoft.calendars.pop();
    await laptop.send('refreshCalendars');
    expect(await titles(laptop)).toEqual([review.subject, 'Voss review']);
    expect((await laptop.overview()).calendars[0].problems).toEqual([{ code: 'calendar-refused' }]);
    expect((await laptop.send('listAccountCalendars')).calendars).toEqual(listed);
  });
});
