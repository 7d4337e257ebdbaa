// One advisor's five days: a true calendar, three imperfect views of it, and everything that a laptop goes through.
import { vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../../../core/time.js';
import { seededRandom } from '../../../../support/random.js';
import { PAST_EVENT } from '../../../../support/feed-server.js';
import { Laptop } from '../laptop.js';
import { snapshot, trueCalendar } from './calendar.js';
import { Judge } from './judge.js';

export const DAYS_IN_A_RUN = 5;
const ZONES = ['America/New_York', 'Europe/London', 'Asia/Kolkata', 'Australia/Lord_Howe', 'America/Los_Angeles'];
// Each of these runs holds a change of the clocks in one of those zones.
const FIRST_DAYS = ['2026-03-06', '2026-03-27', '2026-10-01', '2026-10-23', '2026-10-30'].map(Date.parse);
/** The nudge's own alarm must be enough, and the feed is read when the week says so. */
const SILENT_ALARMS = ['heartbeat', 'upkeep', 'calendar '];

export async function simulate(seed) {
  const random = seededRandom(seed);
  const begin = random.pick(FIRST_DAYS);
  const calendar = trueCalendar(random, begin, DAYS_IN_A_RUN);
  const settings = {
    leadMinutes: random.int(1, 15),
    notifyDuringMeetings: random.chance(0.3),
    workingHoursOnly: random.chance(0.3),
    titleInNotification: random.chance(0.5),
  };
  const judge = new Judge(calendar, settings);
  let zone = random.pick(ZONES);
  const laptop = await Laptop.start(begin, { zone, stored: { settings: { version: 1, chosen: settings } } });

  let skew = 0;
  let loads = 0;
  let wakesAt = 0;
  const trueTime = () => Date.now() - skew;
  const tabs = [{}, {}];
  const feed = { asOf: begin, outUntil: 0, isDue: false };

  function serveFeed() {
    if (trueTime() < feed.outUntil) return undefined;
    if (feed.isDue) feed.asOf = Math.max(feed.asOf, trueTime() - random.int(0, 3 * HOUR));
    // Only a reading that the week asked for brings news, so that what an alarm does is the alarm's doing.
    feed.isDue = false;
    const span = { from: Date.now() - DAY / 2, to: Date.now() + 7 * DAY };
    const meetings = snapshot(calendar, feed.asOf, span, 'feed');
    judge.sawReading(meetings, span, 'feed', false);
    return [PAST_EVENT, ...meetings];
  }
  const readFeed = () => ((feed.isDue = true), laptop.send('refreshCalendars'));

  async function readTab(tab) {
    if (!tab.pageId) return;
    if (tab.visible) tab.asOf = trueTime();
    const from = Math.floor(Date.now() / DAY) * DAY;
    const span = { from, to: from + 2 * DAY };
    const meetings = snapshot(calendar, tab.asOf, span, 'page');
    judge.sawReading(meetings, span, tab.pageId, tab.visible);
    await laptop.showPage(meetings, { ...tab, days: 2 });
  }
  const loadTab = (tab) => readTab(Object.assign(tab, { pageId: `load ${++loads}`, visible: true }));
  async function readVisibleTabs() {
    for (const tab of tabs.filter(({ visible }) => visible)) await readTab(tab);
  }
  async function restart() {
    judge.sawRestart();
    await laptop.restart();
    for (const tab of tabs) await (tab.pageId && random.chance(0.5) ? loadTab(tab) : (tab.pageId = undefined));
  }
  function setClock() {
    const now = trueTime();
    skew = random.int(-20 * MINUTE, 20 * MINUTE);
    return laptop.wakeAt(now + skew);
  }

  const happenings = [
    [8, readFeed],
    [2, () => loadTab(random.pick(tabs))],
    [1, () => (random.pick(tabs).pageId = undefined)],
    [4, () => readTab(Object.assign(random.pick(tabs), { visible: random.chance(0.4) }))],
    [2, () => readTab(random.pick(tabs))],
    [1, restart],
    [0.5, () => (feed.outUntil = trueTime() + random.int(HOUR, 8 * HOUR))],
    [1.5, () => (wakesAt = trueTime() + random.int(MINUTE, 4 * HOUR))],
    [1, setClock],
    [0.3, () => (vi.stubEnv('TZ', (zone = random.pick(ZONES))), laptop.wakeAt(Date.now()))],
  ];
  const anyTime = () => begin + random.int(0, DAYS_IN_A_RUN * DAY);
  const versions = calendar.filter(({ kind }) => kind === 'client').flatMap((event) => event.versions);
  const inspections = versions.flatMap(({ start }) =>
    start ? [start - judge.lead, start - random.int(SECOND, judge.lead), start] : [],
  );
  const events = [
    ...happenings.flatMap(([aDay, happen]) =>
      Array.from({ length: Math.round(aDay * DAYS_IN_A_RUN) }, () => [anyTime(), happen]),
    ),
    ...versions.map(({ at }) => [Math.max(at, begin), readVisibleTabs]),
    ...inspections.map((at) => [at, () => undefined]),
  ].sort(([a], [b]) => a - b);

  async function judged(isUnhindered, step) {
    // A notification is judged as it appears, by what had been shown to the laptop until then.
    laptop.onNotification = (notification) => judge.sawNotification(notification, isUnhindered);
    await step();
  }
  await judged(false, () => laptop.subscribe(serveFeed));
  for (const [at, happen] of events) {
    if (wakesAt > at) continue;
    if (wakesAt) await judged(false, () => laptop.wakeAt(wakesAt + skew).then(readVisibleTabs));
    wakesAt = 0;
    await judged(true, () => laptop.runUntil(at + skew, { except: SILENT_ALARMS }));
    await judged(false, happen);
    judge.inspect(Date.now(), await laptop.badge(), zone);
  }
  return judge;
}
