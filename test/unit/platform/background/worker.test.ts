import { describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { unknownPolicy } from '../../../../core/settings/policy.js';
import { DAY, HOUR, MINUTE } from '../../../../core/time.js';
import { at } from '../../../support/meetings.js';
import { GOOGLE_URL } from '../../../support/calendar-markup.js';
import { PAST_EVENT } from '../../../support/feed-server.js';
import { entry } from '../../../support/journal-entries.js';
import { Laptop } from './laptop.js';

const event = (title, time, minutes = 60) => ({ id: title, title, start: at(time), end: at(time) + minutes * MINUTE });
const review = event('Harlow annual review', '10:00');
const day = [event('Dentist', '08:30', 30), review, event('Okafor annual review', '11:00')];
const EVENING_BEFORE = at('18:00') - DAY;
const QUICKLY = { except: ['heartbeat'] };

async function withPage(meetings, now = at('09:00'), options = {}) {
  const laptop = await Laptop.start(now, options);
  await laptop.showPage(meetings);
  return laptop;
}
const rows = async (laptop) => (await laptop.overview()).meetings.map(({ title, kind }) => `${kind} ${title}`.trim());

describe('after a restart with no tab', () => {
  test('nudges go on at the right moments, from a disk that names nobody', async () => {
    const laptop = await withPage(day, EVENING_BEFORE);
    expect(JSON.stringify(await laptop.disk())).not.toMatch(/harlow|okafor|dentist|dana|@|https/i);
    await laptop.restart(at('07:30'));
    expect([await rows(laptop), await laptop.badge()]).toEqual([['own', 'client', 'client'], '']);
    await laptop.runUntil(at('10:30'), QUICKLY);
    await laptop.restart();
    await laptop.runUntil(at('12:00'), QUICKLY);
    expect(laptop.times()).toEqual(['09:55', '11:00']);
  });

  test('a meeting’s place is on the agenda, and not on the disk', async () => {
    const laptop = await withPage([{ ...review, place: '14 Alder Lane' }]);
    expect((await laptop.overview()).meetings).toMatchObject([{ place: '14 Alder Lane' }]);
    expect(JSON.stringify(await laptop.disk())).not.toMatch(/alder/i);
  });

  test('a fresh reading replaces the times, and repeats no nudge', async () => {
    const laptop = await withPage(day, at('09:56'));
    await laptop.restart();
    await laptop.showPage([review], { isWhole: false });
    await laptop.runUntil(at('12:00'), QUICKLY);
    expect([await rows(laptop), laptop.times()]).toEqual([['client Harlow annual review'], ['09:56']]);
  });

  test('a tab that shows another week replaces nothing', async () => {
    const laptop = await withPage([review]);
    await laptop.restart();
    await laptop.showPage([], { from: at('09:00') + 7 * DAY });
    expect(await rows(laptop)).toEqual(['client']);
  });

  test('a feed that cannot be reached goes on nudging', async () => {
    const laptop = await Laptop.start(at('09:00'));
    await laptop.subscribe(() => [review]);
    laptop.feed = () => undefined;
    await laptop.restart();
    await laptop.runUntil(at('10:30'), QUICKLY);
    expect(laptop.times()).toEqual(['09:55']);
  });

  test.each([
    ['the advisor', (laptop) => laptop.send('changeSettings', { rememberTimes: false })],
    ['the firm', (laptop) => ((laptop.policy = { rememberTimes: false, locked: ['rememberTimes'] }), laptop.restart())],
  ])('switched off by %s, nothing stays on disk and the badge says that it is blind', async (_, switchOff) => {
    const laptop = await withPage([review]);
    await switchOff(laptop);
    expect((await laptop.disk()).memory.times).toEqual([]);
    await laptop.restart();
    expect([await rows(laptop), await laptop.badge()]).toEqual([[], '!']);
  });

  test('forgetting the page forgets its times', async () => {
    const laptop = await withPage([review]);
    await laptop.restart();
    await laptop.send('removeCalendar', 'page Google Calendar ');
    expect([await rows(laptop), (await laptop.disk()).memory]).toEqual([[], { times: [], freshness: {} }]);
  });

  test('the opt-in opens the calendar in one pinned background tab', async () => {
    const laptop = await withPage([review]);
    await laptop.restart();
    expect(laptop.tabs).toEqual([]);
    await laptop.send('changeSettings', { openCalendarAtStart: true });
    await laptop.restart();
    await laptop.restart();
    expect(laptop.tabs).toEqual([{ id: 1, url: 'https://calendar.google.com/', pinned: true, active: false }]);
  });
});

describe('a calendar that cannot be seen', () => {
  const stateOf = async (laptop) => [(await laptop.overview()).calendars[0].stale, await laptop.badge()];

  test('is stale a day after today’s date was read, whatever other week a tab shows', async () => {
    const laptop = await withPage([], at('09:00') - DAY);
    await laptop.wakeAt(at('08:59'));
    expect(await stateOf(laptop)).toEqual([undefined, '']);
    await laptop.wakeAt(at('09:01'));
    await laptop.showPage([], { from: at('09:00') + 7 * DAY });
    expect(await stateOf(laptop)).toEqual(['old', '!']);
    await laptop.showPage([]);
    expect(await stateOf(laptop)).toEqual([undefined, '']);
  });

  test.each(['discarded', 'frozen'])('is stale while its tab is %s, and one command wakes it', async (state) => {
    const laptop = await withPage([]);
    laptop.tabs.push({ id: 1, url: GOOGLE_URL, [state]: true });
    await laptop.send('refresh');
    expect(await stateOf(laptop)).toEqual(['asleep', '!']);
    await laptop.send('reconnectCalendar', (await laptop.overview()).calendars[0].id);
    expect(laptop.tabs).toEqual([expect.objectContaining({ id: 1, active: true })]);
  });

  test('is told once, at the first hour of each working day', async () => {
    const laptop = await withPage([], at('06:00') + 4 * DAY);
    await laptop.runUntil(at('12:00') + 7 * DAY);
    const warnings = laptop.shown.map(({ at, title }) => `${new Date(at).toUTCString().slice(0, 22)} ${title}`);
    expect(warnings).toEqual([
      'Mon, 19 Oct 2026 08:00 Your calendar cannot be seen',
      'Tue, 20 Oct 2026 08:00 Your calendar cannot be seen',
    ]);
    await laptop.showPage([]);
    expect(await laptop.onScreen()).toEqual([]);
  });

  test('a browser that starts late is given a minute to read it, and a second start repeats nothing', async () => {
    const laptop = await withPage([], at('12:00') - 4 * DAY);
    await laptop.restart(at('09:30'));
    await laptop.runUntil(at('10:00'));
    await laptop.restart();
    await laptop.runUntil(at('11:00'));
    expect(laptop.times()).toEqual(['09:31']);
  });

  test.each([
    ['fails', undefined, ['08:31']],
    ['answers', [PAST_EVENT], []],
  ])('an old feed that %s when the browser starts late', async (_, answer, warnings) => {
    const laptop = await Laptop.start(at('20:00') - 3 * DAY);
    await laptop.subscribe(() => [PAST_EVENT]);
    laptop.feed = () => answer;
    await laptop.restart(at('08:30'));
    await laptop.runUntil(at('08:40'));
    expect(laptop.times()).toEqual(warnings);
  });

  test('is not told while another is fresh, or to an advisor with no calendar', async () => {
    const alone = await Laptop.start(at('07:00'));
    await alone.runUntil(at('09:00'));
    expect(alone.shown).toEqual([]);
    const laptop = await withPage([], at('12:00') - 4 * DAY);
    await laptop.restart(at('07:00'));
    await laptop.subscribe(() => [PAST_EVENT]);
    await laptop.runUntil(at('09:00'));
    expect([laptop.shown, await laptop.badge()]).toEqual([[], '!']);
  });
});

test('a removed row stays removed after a restart, holds nothing back, and can be put back', async () => {
  const laptop = await withPage(day);
  await laptop.send('removeMeeting', { meetingId: review.id, removed: true });
  await laptop.restart();
  await laptop.showPage(day);
  await laptop.runUntil(at('10:56'), QUICKLY);
  expect(laptop.times()).toEqual(['10:55']);
  await laptop.send('removeMeeting', { meetingId: review.id, removed: false });
  expect(await rows(laptop)).toContain('client Harlow annual review');
});

describe('no other failure stops a nudge', () => {
  test.each([
    [{ settings: {} }, true],
    [{ settings: { version: 1, chosen: 7 } }, true],
    [{ pausedUntil: 'x' }, true],
    [{ sites: ['nonsense'] }, true],
    [{ marks: { a: 1 } }, true],
    [{ ledger: 'x', removals: [null], pagesSeen: 3, pageHosts: 'x', unrecorded: [{}], completedRuns: [] }, false],
    [{ memory: { times: [{ start: 'soon' }], freshness: { a: 1 } }, checkedDays: {} }, false],
  ])('damage on disk: %j', async (stored, isTold) => {
    const laptop = await withPage([review], at('09:50'), { stored });
    await laptop.runUntil(at('10:30'));
    expect(laptop.times()).toEqual(['09:55']);
    expect((await laptop.overview()).faults).toEqual(isTold ? [{ code: 'storage-repaired' }] : []);
  });

  test('a database that will not open costs only what it holds, and is told', async () => {
    const laptop = await withPage([review], at('09:50'));
    vi.spyOn(console, 'warn').mockImplementation(() => undefined);
    indexedDB.open = () => {
      throw new Error('The database is corrupt.');
    };
    await laptop.restart();
    await laptop.runUntil(at('09:56'));
    expect([laptop.times(), await laptop.badge()]).toEqual([['09:55'], '4m']);
    expect((await laptop.overview()).faults).toContainEqual({ code: 'database-lost' });
  });

  test('on a full disk a nudge comes once, and that is told', async () => {
    const laptop = await Laptop.start(at('09:50'));
    laptop.isDiskFull = true;
    await laptop.showPage([review]);
    await laptop.runUntil(at('10:30'));
    expect(laptop.times()).toEqual(['09:55']);
    expect((await laptop.overview()).faults).toContainEqual({ code: 'disk-full' });
  });

  test.each([DAY, -8 * DAY, 400 * DAY])('a clock wrong by %d ms for one wake erases nothing', async (error) => {
    const laptop = await withPage([review], at('07:00'));
    await laptop.wakeAt(at('07:10') + error);
    await laptop.wakeAt(at('07:11'));
    await laptop.restart();
    await laptop.runUntil(at('10:30'), QUICKLY);
    expect(laptop.times()).toEqual(['09:55']);
  });

  test('an event that repeats every minute does not hide the client meeting', async () => {
    const laptop = await Laptop.start(at('09:56'));
    const flood = { ...event('Stretch break', '00:00', 1), start: at('00:00') - DAY, end: at('00:01') - DAY };
    await laptop.subscribe(() => [{ ...flood, rule: 'FREQ=MINUTELY' }, review]);
    expect(await rows(laptop)).toContain('client Harlow annual review');
  });
});

describe('a clock that ran a day ahead', () => {
  test('does not make an hour’s pause last all day', async () => {
    const laptop = await withPage([review], at('08:00'));
    await laptop.restart(at('08:00') + DAY);
    await laptop.send('pauseUntil', Date.now() + HOUR);
    await laptop.restart(at('08:05'));
    await laptop.runUntil(at('10:30'), QUICKLY);
    expect([(await laptop.overview()).pausedUntil, laptop.times().at(-1)]).toEqual([at('09:05'), '09:55']);
  });

  test('does not use up the next day’s warning', async () => {
    const laptop = await withPage([], at('09:00'));
    await laptop.restart(at('08:30') + DAY);
    await laptop.restart(at('09:05'));
    await laptop.restart(at('10:00') + DAY);
    await laptop.runUntil(at('10:05') + DAY);
    expect(laptop.times()).toEqual(['10:01']);
  });

  test('does not erase the day’s intentions', async () => {
    const laptop = await withPage([review]);
    await laptop.send('changeSettings', { carryIntention: true });
    await laptop.send('carryIntentions', [{ meetingId: review.id, text: 'to listen', runId: 'run' }]);
    await laptop.wakeAt(at('09:01') + DAY);
    expect((await laptop.overview()).intentions).toEqual([]);
    await laptop.wakeAt(at('09:02'));
    expect((await laptop.overview()).intentions).toMatchObject([{ text: 'to listen' }]);
  });
});

test('a notification on screen is corrected when its meeting moves by a minute, and a dismissed one stays away', async () => {
  const laptop = await withPage([review], at('09:55'));
  await laptop.showPage([event(review.title, '10:01')]);
  expect(await laptop.onScreen()).toEqual([`nudge-${at('10:01')}`]);
  await laptop.dismiss();
  await laptop.showPage([event(review.title, '10:02')]);
  await laptop.runUntil(at('10:30'));
  expect(laptop.shown).toHaveLength(2);
});

describe('before a forced install’s policy arrives', () => {
  test.each([
    ['changeSettings', { journal: true }],
    ['changeSettings', { modelUrl: 'https://model.example/v1' }],
    ['saveCompanion', { version: 1, identity: { name: 'Maya' } }],
    ['setModelKey', 'secret'],
    ['addSite', 'https://crm.example/*'],
    ['signIn'],
  ])('%s %j is refused', async (...command) => {
    const laptop = await Laptop.start(at('09:00'), { isForced: true });
    await expect(laptop.send(...command)).rejects.toThrow('has not yet said what your firm allows');
  });

  test('no page is read and the screens wait, and then its locks hold', async () => {
    const laptop = await withPage([review], at('09:56'), { isForced: true });
    expect(await laptop.overview()).toMatchObject({ provisional: true, meetings: [] });
    await laptop.receivePolicy({ journal: false, locked: ['journal'] });
    await expect(laptop.send('changeSettings', { journal: true })).rejects.toThrow('Your firm has set journal');
    await laptop.showPage([review]);
    expect([(await laptop.overview()).provisional, laptop.times()]).toEqual([undefined, ['09:56']]);
  });

  test('a firm that has set none is waited for once, for half a minute', async () => {
    const laptop = await Laptop.start(at('09:00'), { isForced: true });
    await laptop.runUntil(at('09:00:30'));
    await laptop.send('changeSettings', { journal: true });
    await laptop.restart(at('09:01'));
    expect((await laptop.overview()).settings).toMatchObject({ journal: true, nudge: true });
  });
});

describe('an advisor’s own install, in a browser that is slow to read its policies', () => {
  function holdAnswer() {
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    const spy = vi.spyOn(fakeBrowser.storage.managed, 'get').mockReturnValue(answered);
    return (policy) => (spy.mockRestore(), answer(policy));
  }

  test('keeps the usage records that were waiting', async () => {
    const laptop = await withPage([review]);
    await laptop.send('changeSettings', { usage: true, usageEndpoint: 'https://otel.firm.example/' });
    await laptop.endRun(entry());
    const answer = holdAnswer();
    await laptop.restart();
    answer({});
    await vi.waitFor(async () => expect((await laptop.overview()).usage?.latest).toBeDefined());
  });

  test('nudges at once if it had none, but reads, fetches and keeps nothing that a first policy may forbid', async () => {
    const laptop = await withPage([review]);
    const feed = vi.fn(() => [review]);
    await laptop.subscribe(feed);
    await laptop.send('changeSettings', { journal: true });
    const answer = holdAnswer();
    feed.mockClear();
    await laptop.restart(at('09:56'));
    await laptop.showPage([review]);
    expect(laptop.times()).toEqual(['09:56']);
    expect(await laptop.overview()).toMatchObject({ meetings: [{ title: '' }], settings: { journal: false } });
    answer({ readFeeds: false, locked: ['readFeeds'] });
    await vi.waitFor(async () => expect((await laptop.overview()).settings.journal).toBe(true));
    expect(feed).not.toHaveBeenCalled();
    expect((await laptop.disk()).hadNoPolicy).toBe(false);
  });

  test('refuses nothing when the answer comes after the worker has stopped waiting', async () => {
    const laptop = await Laptop.start(at('09:00'));
    await fakeBrowser.storage.session.set({ policy: unknownPolicy() });
    await laptop.send('changeSettings', { journal: true });
    expect((await laptop.overview()).settings).toMatchObject({ journal: true, nudge: true });
  });
});

describe('at rest', () => {
  test('wakes with nothing due, and changes that alter nothing, write nothing', async () => {
    const laptop = await withPage([review], at('08:05'));
    await laptop.send('changeSettings', { leadMinutes: 4 });
    const writes = await laptop.writesDuring(async () => {
      await laptop.runUntil(at('09:50'));
      await laptop.send('changeSettings', { leadMinutes: 4 });
      await laptop.send('refresh');
    });
    expect([writes, laptop.wakeUps.includes('heartbeat')]).toEqual([[], true]);
  });

  test('the heartbeat brings a nudge whose own alarm is late', async () => {
    const laptop = await withPage([review], at('09:50:30'));
    await laptop.runUntil(at('09:58'), { except: ['nudge'] });
    expect(laptop.times()).toEqual(['09:55']);
  });

  test('the worker wakes under twice an hour through the night, and the morning’s nudge is on time', async () => {
    const laptop = await withPage([review], EVENING_BEFORE);
    await laptop.runUntil(EVENING_BEFORE + 13 * HOUR);
    expect(laptop.wakeUps.length).toBeLessThanOrEqual(2 * 13);
    await laptop.runUntil(at('10:30'));
    expect(laptop.times()).toEqual(['09:55']);
  });

  test('a nudge comes when the advisor is back from a sleep that held the alarms up', async () => {
    const laptop = await withPage([review], EVENING_BEFORE);
    await laptop.wakeAt(at('09:57'));
    expect(laptop.times()).toEqual(['09:57']);
  });
});
