// A working week in the built extension, with a restart in the middle of its densest morning.
import { MINUTE } from '../../../core/time.js';
import { redraw } from '../../support/advisor.js';
import { CALENDAR_PAGES } from '../../support/calendar-markup.js';
import { dayAndTime, DayPlayer, timeOn, workingWeek } from '../../support/days.js';
import { expect, LOOPBACK, test, ZONE } from '../../support/extension.js';
import { feedServer } from '../../support/feed-server.js';

const week = workingWeek();
test.setTimeout(180_000);

const pageOf = ({ url, write }, meetings) => [url, write({ meetings, zone: ZONE, date: timeOn(0, '12:00') })];
const nudgesFor = ({ shown }, { start }) => shown.filter(({ id }) => id === `nudge-${start}`);
const titled = async (extension) => (await extension.titles()).filter(Boolean).length;

/** `connect` brings the calendar up to date, and is not called for the rest of the day of the restart. */
async function playWeek(extension, connect, beforeRestart = () => undefined) {
  const player = new DayPlayer(extension);
  await player.setClock(timeOn(0, '06:00'));
  for (let day = 0; day < 5; day++) {
    await connect(day);
    await expect.poll(() => titled(extension)).toBe(week.filter(({ start }) => start > player.now).length);
    if (day === 0) {
      await player.runUntil(timeOn(0, '09:57') + 4 * MINUTE);
      await beforeRestart();
      await player.restart();
      expect(await titled(extension)).toBe(0);
    }
    await player.runUntil(timeOn(day + 1, '06:00'));
  }
  return player;
}

function judge(player, { mostOthers }) {
  const clients = week.filter(({ kind }) => kind === 'client');
  const others = week.filter(({ kind }) => kind !== 'client');
  expect(clients.filter((meeting) => nudgesFor(player, meeting).length !== 1)).toEqual([]);
  const mistimed = clients.filter((meeting) => nudgesFor(player, meeting)[0].at !== meeting.nudgeAt);
  const needless = others.filter((event) => nudgesFor(player, event).length > 0);
  const told = (events) => events.map(({ title, start }) => `${dayAndTime(start)} ${title}`).join('; ');
  expect(mistimed.length / clients.length, told(mistimed)).toBeLessThanOrEqual(0.1);
  expect(needless.length / others.length, told(needless)).toBeLessThanOrEqual(mostOthers);
  expect(player.shown.filter(({ title }) => !title.startsWith('Your meeting at'))).toEqual([]);
  console.log(`Mistimed: ${told(mistimed) || 'none'}. Needless: ${told(needless) || 'none'}.`);
}

test('from a feed, which is out of reach after the restart', async ({ extension }) => {
  const feed = await feedServer(week);
  await extension.grant(LOOPBACK);
  const connect = (day) => (
    (feed.status = 200),
    day ? extension.send('refreshCalendars') : extension.subscribe(feed.url)
  );
  judge(await playWeek(extension, connect, () => (feed.status = 503)), { mostOthers: 0.15 });
});

for (const calendar of CALENDAR_PAGES) {
  test(`from ${calendar.name}’s page, which is not opened again until the next morning`, async ({ extension }) => {
    let tab;
    async function connect() {
      await tab?.close();
      tab = await extension.visit(...pageOf(calendar, week));
    }
    judge(await playWeek(extension, connect), { mostOthers: 0.25 });
  });
}

test('a meeting deleted in Outlook goes, and one that a new load lacks may be gone', async ({ extension }) => {
  const outlook = CALENDAR_PAGES[1];
  const [first, second, third] = ['09:00', '10:00', '11:00'].map((time) => {
    const start = timeOn(0, time);
    return { id: `at ${time}`, title: `Annual review at ${time}`, start, end: start + 60 * MINUTE };
  });
  const rows = async () =>
    (await extension.overview()).meetings.map(({ mayBeGone, nudgeAt }) => [mayBeGone, dayAndTime(nudgeAt)]);
  await new DayPlayer(extension).setClock(timeOn(0, '06:00'));
  const tab = await extension.visit(...pageOf(outlook, [first, second, third]));
  await expect.poll(extension.titles).toHaveLength(3);

  await redraw(tab, pageOf(outlook, [second, third]));
  await expect.poll(rows, { timeout: 15_000 }).toEqual([
    [undefined, 'day 0 09:55'],
    [undefined, 'day 0 11:00'],
  ]);
  await extension.visit(...pageOf(outlook, [third]));
  await tab.close();
  await expect.poll(rows, { timeout: 15_000 }).toEqual([
    [true, 'day 0 09:55'],
    [undefined, 'day 0 10:55'],
  ]);
});

test('a discarded tab brings the badge, and reconnecting wakes it', async ({ extension }) => {
  const { url, write } = CALENDAR_PAGES[0];
  await extension.visit(url, write({ meetings: [], zone: ZONE, date: Date.now() }));
  await expect.poll(async () => (await extension.overview()).calendars).toHaveLength(1);
  await extension.probe.bringToFront();
  await extension.call(
    async (pattern) => chrome.tabs.discard((await chrome.tabs.query({ url: pattern }))[0].id),
    `${url}*`,
  );
  await extension.ring('upkeep');
  await expect.poll(extension.badge).toBe('!');

  await extension.send('reconnectCalendar', (await extension.overview()).calendars[0].id);
  await expect.poll(() => extension.call(async () => (await chrome.tabs.query({ discarded: true })).length)).toBe(0);
});

test('seven full feeds fit in memory, and the client meeting is nudged', async ({ extension }) => {
  await extension.grant(LOOPBACK);
  const player = new DayPlayer(extension);
  await player.setClock(timeOn(0, '06:00'));
  const description = `https://teams.microsoft.com/l/meetup-join/${'1a'.repeat(150)}`;
  for (let feed = 0; feed < 7; feed++) {
    const meetings = Array.from({ length: 500 }, (_, n) => {
      const start = timeOn(0, '07:00') + n * 15 * MINUTE;
      return {
        id: `${feed}-${n}-${'F'.repeat(112)}`,
        title: `Annual review ${feed} ${n}`,
        start,
        end: start + MINUTE,
        description,
      };
    });
    await extension.subscribe((await feedServer(meetings)).url);
  }
  await player.runUntil(timeOn(0, '06:56'));
  expect(player.shown.map(({ at }) => dayAndTime(at))).toEqual(['day 0 06:55']);
  expect(await extension.call(() => chrome.storage.session.getBytesInUse())).toBeLessThan(7 * 1024 * 1024);
});
