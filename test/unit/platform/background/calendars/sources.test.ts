import { describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { DAY, HOUR, MINUTE, toIso } from '../../../../../core/time.js';
import { ics } from '../../../../support/feed-server.js';
import { at } from '../../../../support/meetings.js';
import { Laptop } from '../laptop.js';

const hour = (id, title, start) => ({ id, title, start, end: start + HOUR });
const review = hour('review', 'Harlow annual review', at('10:00'));
const lastYear = hour('old', 'Voss annual review', at('10:00') - 365 * DAY);

const statusOf = async (laptop) => (await laptop.overview()).calendars[0];
const meetingsOf = async (laptop) => (await laptop.overview()).meetings;
const nudges = (laptop) => laptop.shown.filter(({ id }) => id.startsWith('nudge'));
const warnings = (laptop) => laptop.shown.filter(({ id }) => id === 'calendar-unseen');

async function subscribed(now = at('09:00'), meetings = [review]) {
  const laptop = await Laptop.start(now);
  await laptop.subscribe(() => meetings);
  return laptop;
}

/** Answers every request so, and gives the times at which they came. */
function answerWith(respond) {
  const times = [];
  vi.stubGlobal('fetch', async (_, { headers, redirect }) => {
    if (redirect === 'follow') times.push(toIso(Date.now()).slice(11, 16));
    return respond(headers);
  });
  return times;
}

describe('an address', () => {
  const status = (code, headers) => () => new Response('', { status: code, headers });

  test.each([
    ['healthy', () => new Response(ics([lastYear])), ['09:10', '09:20', '09:30', '09:40', '09:50', '10:00']],
    ['offline', () => Promise.reject(new TypeError()), ['09:10', '09:11', '09:13', '09:17', '09:25', '09:35']],
    ['failing', status(500), ['09:10', '09:20', '09:40', '10:20', '11:20']],
    ['asking for two hours', status(429, { 'Retry-After': '7200' }), ['09:10', '11:10']],
    ['refusing the password', status(401), ['09:10']],
  ])('that is %s is asked at the right times', async (_, respond, expected) => {
    const laptop = await subscribed(at('09:00'), [lastYear]);
    const times = answerWith(respond);
    await laptop.runUntil(at('11:30'));
    expect(times.slice(0, 6)).toEqual(expected);
  });

  test('is down after three failures', async () => {
    const laptop = await subscribed();
    answerWith(status(500));
    await laptop.runUntil(at('09:25'));
    expect((await statusOf(laptop)).isDown).toBe(false);
    await laptop.runUntil(at('09:45'));
    expect((await statusOf(laptop)).isDown).toBe(true);
  });

  test('is read at once when the clock is set back', async () => {
    const laptop = await subscribed();
    const times = answerWith(() => new Response(ics([review])));
    await laptop.wakeAt(at('06:00'));
    expect(times).toEqual(['06:00']);
  });

  test('writes nothing for a reading that changes nothing, and nor does a page', async () => {
    const later = hour('later', 'Harlow annual review', at('16:00'));
    const laptop = await subscribed(at('09:00'), [later]);
    await laptop.showPage([later]);
    const written = await laptop.writesDuring(async () => {
      await laptop.runUntil(at('09:41'));
      await laptop.showPage([later]);
    });
    expect(written).toEqual([]);
    await laptop.runUntil(at('12:00'));
    expect(at('12:00') - (await laptop.overview()).calendars[1].readAt).toBeLessThan(HOUR);
  });

  test('that answers with a login page is asked again, and starts no sign-in', async () => {
    const laptop = await subscribed();
    const times = answerWith(() => new Response('<html><input type="password"></html>'));
    const signIn = (fakeBrowser.identity.launchWebAuthFlow = vi.fn());
    await laptop.send('refreshCalendars');
    const { id, failure } = await statusOf(laptop);
    expect(failure).toEqual({ code: 'login-page', remedy: 'try-again' });
    await laptop.send('reconnectCalendar', id);
    expect([times.length, signIn.mock.calls]).toEqual([2, []]);
  });

  test('takes a changed password, but not a wrong one', async () => {
    const laptop = await Laptop.start(at('09:00'));
    let password = 'old';
    answerWith((headers) => {
      const isRight = headers.get('Authorization') === `Basic ${btoa(`dana:${password}`)}`;
      return new Response(ics([review]), { status: isRight ? 200 : 401 });
    });
    await laptop.send('addFeed', { address: 'https://feeds.example/a.ics', username: 'dana', password });
    password = 'new';
    await laptop.runUntil(at('09:15'));
    const { id, failure } = await statusOf(laptop);
    expect(failure.remedy).toBe('enter-password');
    const enter = (typed) => laptop.send('setFeedPassword', { id, username: '', password: typed });
    expect([(await enter('wrong')).code, await enter('new')]).toEqual(['password-refused', undefined]);
    await laptop.restart();
    expect((await laptop.overview()).calendars).toMatchObject([{ id, readAt: Date.now() }]);
  });

  test('that is removed while a new password is being tried stays removed', async () => {
    const laptop = await subscribed();
    const { id } = await statusOf(laptop);
    answerWith(async () => {
      await fakeBrowser.runtime.onMessage.trigger(
        { command: 'removeCalendar', input: [id] },
        { url: `${location.protocol}//${location.host}/options.html` },
      );
      return new Response(ics([review]));
    });
    await expect(laptop.send('setFeedPassword', { id, username: 'dana', password: 'new' })).rejects.toThrow('removed');
    await laptop.settle();
    expect(await laptop.overview()).toMatchObject({ calendars: [], meetings: [] });
  });
});

describe('a feed that turns empty', () => {
  test('raises the alarm, and its meetings are nudged as perhaps gone until it recovers', async () => {
    const laptop = await subscribed();
    laptop.feed = () => [];
    await laptop.runUntil(at('09:15'));
    expect([(await statusOf(laptop)).failure.code, await laptop.badge()]).toEqual(['emptied', '!']);
    await laptop.runUntil(at('09:56'));
    expect([await meetingsOf(laptop), laptop.times()]).toMatchObject([[{ mayBeGone: true }], ['09:55']]);
    laptop.feed = () => [review];
    await laptop.runUntil(at('10:10'));
    expect([(await statusOf(laptop)).failure, (await meetingsOf(laptop))[0].mayBeGone]).toEqual([undefined, undefined]);
  });

  test('does not wipe the remembered times after a restart', async () => {
    const laptop = await subscribed();
    laptop.feed = () => [];
    await laptop.restart();
    expect([await meetingsOf(laptop), await laptop.badge()]).toMatchObject([[{ remembered: true }], '!']);
  });

  test('is accepted once the advisor says so', async () => {
    const laptop = await subscribed();
    laptop.feed = () => [];
    await laptop.send('refreshCalendars');
    await laptop.send('reconnectCalendar', (await statusOf(laptop)).id);
    expect([await meetingsOf(laptop), await laptop.badge()]).toEqual([[], '']);
    expect((await statusOf(laptop)).problems).toEqual([{ code: 'no-events' }]);
  });

  test('is not one whose week has merely cleared', async () => {
    const laptop = await subscribed();
    laptop.feed = () => [lastYear];
    await laptop.send('refreshCalendars');
    expect([await meetingsOf(laptop), await laptop.badge()]).toEqual([[], '']);
  });
});

describe('the daily warning', () => {
  const weekly = { ...lastYear, rule: 'FREQ=WEEKLY' };

  test.each([
    ['an old file beside a page that is not read', lastYear, ['Outlook'], 1],
    ['an old file that repeats, beside such a page', weekly, ['Outlook'], 1],
    ['an old file alone', lastYear, [], 1],
    ['a file alone, with meetings ahead', review, [], 0],
  ])('with %s', async (_, event, pagesSeen, count) => {
    const laptop = await Laptop.start(at('07:00'), { stored: { pagesSeen } });
    await laptop.send('addFile', { name: 'export.ics', texts: [ics([event])] });
    await laptop.runUntil(at('09:00'));
    expect(warnings(laptop)).toHaveLength(count);
  });
});

describe('remembered times', () => {
  async function afterRestart(meetings = [review]) {
    const laptop = await Laptop.start(at('08:30'));
    await laptop.showPage(meetings);
    await laptop.restart();
    return laptop;
  }

  test.each([DAY, 365 * DAY, -30 * DAY])('outlast starts with the clock %i ms ahead', async (ahead) => {
    const laptop = await afterRestart();
    await laptop.restart(at('08:40') + ahead);
    await laptop.showPage([]);
    await laptop.restart(at('08:50') + ahead);
    await laptop.restart(at('09:00'));
    await laptop.runUntil(at('10:00'));
    expect(nudges(laptop)).toMatchObject([{ at: at('09:55') }]);
  });

  test('leave the disk once they have been past for a day', async () => {
    const laptop = await afterRestart();
    await laptop.restart(at('09:00') + DAY);
    await laptop.restart(at('09:05') + 2 * DAY);
    expect((await laptop.disk()).memory.times).toEqual([]);
  });

  test('a row that is removed stays away when its calendar is read, unlike its neighbour', async () => {
    const meetings = [review, hour('next', 'Voss annual review', at('14:00'))];
    const laptop = await afterRestart(meetings);
    await laptop.send('removeMeeting', { meetingId: (await meetingsOf(laptop))[0].id, removed: true });
    await laptop.restart();
    await laptop.showPage(meetings);
    await laptop.runUntil(at('14:00'));
    expect(nudges(laptop)).toMatchObject([{ at: at('13:55') }]);
  });

  test('a meeting that is later booked into a removed row’s free slot is nudged', async () => {
    const laptop = await afterRestart();
    await laptop.send('removeMeeting', { meetingId: (await meetingsOf(laptop))[0].id, removed: true });
    await laptop.showPage([]);
    await laptop.runUntil(Date.now() + 10 * MINUTE);
    await laptop.showPage([hour('new', 'Voss annual review', at('10:00'))]);
    await laptop.runUntil(at('10:00'));
    expect(nudges(laptop)).toHaveLength(1);
  });
});
