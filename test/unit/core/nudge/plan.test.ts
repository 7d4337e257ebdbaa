import { describe, expect, test } from 'vitest';
import { restOfDay } from '../../../../core/agenda/timing.js';
import { fingerprint } from '../../../../core/fingerprint.js';
import { answer, canSnooze, planNudges, snooze } from '../../../../core/nudge/plan.js';
import { badgeText, nudgeText } from '../../../../core/nudge/notification-text.js';
import { DEFAULT_SETTINGS } from '../../../../core/settings/settings.js';
import { DAY, toIso } from '../../../../core/time.js';
import { at, meeting } from '../../../support/meetings.js';

const ten = meeting('10:00', { id: 'review', title: 'Harlow review' });

const remembered = (each) => ({
  ...each,
  id: 'time',
  title: '',
  remembered: true,
  rememberedKey: fingerprint(each.id),
});

const situation = (time, meetings = [ten], { settings, ...rest } = {}) => ({
  meetings,
  settings: { ...DEFAULT_SETTINGS, ...settings },
  ledger: {},
  pausedUntil: 0,
  now: at(time),
  timeZone: 'UTC',
  ...rest,
});
const plan = (...given) => planNudges(situation(...given));
const words = ({ nudge }) => Object.values(nudgeText(nudge, { name: 'Lydia' }, 'UTC')).join(' ');

/** When the last of these meetings is to be nudged, as the agenda shows it in the morning. */
const momentOf = (meetings, settings) =>
  toIso(plan('06:00', meetings, { settings }).meetings.at(-1).nudgeAt).slice(11, 16);
const other = (kind, time, minutes, extra) => meeting(time, { kind, minutes, ...extra });

describe('a meeting on its own', () => {
  test('waits until the lead, then shows the badge and one notification', () => {
    expect(plan('09:00')).toMatchObject({ badge: undefined, nudge: undefined, wakeAt: at('09:55') });
    expect(plan('09:00', [ten], { settings: { leadMinutes: 15 } }).wakeAt).toBe(at('09:45'));
    const first = plan('09:55');
    expect(first).toMatchObject({ badge: ten, nudge: { meeting: ten, runLength: 1 }, wakeAt: at('09:56') });
    const later = plan('09:56', [ten], { ledger: first.ledger });
    expect(later).toMatchObject({ badge: ten, nudge: undefined, notificationsToKeep: [ten] });
    expect(later.meetings[0].nudgeAt).toBeUndefined();
  });

  test('a moment that was missed comes at once, until two minutes after the start', () => {
    expect(plan('09:59:59').nudge).toMatchObject({ meeting: ten, occasion: 'ahead' });
    expect(plan('10:01:59').nudge).toMatchObject({ meeting: ten, occasion: 'late' });
    expect(plan('10:02')).toMatchObject({
      badge: undefined,
      nudge: undefined,
      notificationsToKeep: [],
      wakeAt: undefined,
    });
  });

  test('is not nudged again under another id or title, or after a move of a minute; after a real move it is', () => {
    const { ledger } = plan('09:57');
    expect(plan('09:58', [remembered(ten)], { ledger }).nudge).toBeUndefined();
    expect(plan('09:58', [{ ...ten, id: 'from a feed' }], { ledger }).nudge).toBeUndefined();
    expect(plan('09:58', [meeting('10:01', { id: 'review' })], { ledger }).nudge).toBeUndefined();
    expect(plan('10:55', [meeting('11:00', { id: 'review' })], { ledger }).nudge).toBeDefined();
  });

  test('the ledger holds no title or id, and expires', () => {
    const { ledger } = plan('09:55');
    expect(JSON.stringify(ledger)).not.toMatch(/harlow|review/i);
    const first = plan('09:55', [], { ledger, now: at('10:00') + 2 * DAY });
    expect(plan('09:55', [], { ledger: first.ledger, now: at('10:45') + 2 * DAY }).ledger).toEqual({});
  });

  test('a nudge given by a clock that ran a day ahead does not silence the real one', () => {
    const corrected = plan('08:00', [ten], { ledger: plan('09:55').ledger });
    expect(plan('09:55', [ten], { ledger: corrected.ledger }).nudge).toBeDefined();
  });

  test.each([-DAY, 3 * DAY, 400 * DAY])('a clock wrong by %d ms for a moment repeats no nudge', (error) => {
    const behind = plan('09:55', [ten], { ledger: plan('09:55').ledger, now: at('09:56') + error });
    expect(plan('09:57', [ten], { ledger: behind.ledger }).nudge).toBeUndefined();
  });

  test('nor does it when the laptop then sleeps until just before', () => {
    const corrected = plan('09:56', [ten], { ledger: plan('09:55').ledger, now: at('09:56') - DAY });
    const woken = plan('09:50', [ten], { ledger: corrected.ledger });
    expect(plan('09:55:01', [ten], { ledger: woken.ledger }).nudge).toBeDefined();
  });

  test('a snooze is not lengthened by a clock that is set back', () => {
    const { ledger } = plan('09:55', [ten], { ledger: snooze(situation('10:15'), ten.id) });
    expect(plan('09:56', [ten], { ledger }).nudge).toBeDefined();
  });

  test('is quiet when off, no client, paused or out of hours', () => {
    expect(plan('09:55', [ten], { settings: { nudge: false } }).badge).toBeUndefined();
    for (const kind of ['call', 'travel', 'own']) expect(plan('09:55', [{ ...ten, kind }]).badge).toBeUndefined();
    expect(plan('09:55', [ten], { pausedUntil: at('09:57') })).toMatchObject({ badge: undefined, wakeAt: at('09:57') });
    expect(plan('09:00', [ten], { pausedUntil: at('11:00') }).meetings[0].nudgeAt).toBeUndefined();
    expect(plan('09:55', [ten], { settings: { workingHoursOnly: true, workStart: '12:00' } }).badge).toBeUndefined();
  });
});

describe('the moment', () => {
  test.each([
    ['prep until the start', [other('own', '09:30', 30)], '09:55'],
    ['a client until the start', [other('client', '09:00', 60)], '10:00'],
    ['a call that ends in the lead', [other('call', '09:30', 28)], '09:58'],
    ['a call that ends as the lead begins', [other('call', '09:30', 25)], '09:55'],
    ['a call that runs past the start', [other('call', '09:30', 60)], '10:00'],
    ['a call, and one that begins meanwhile', [other('call', '09:30', 26), other('call', '09:56', 3)], '09:59'],
    ['a call that begins after the moment', [other('call', '09:57', 3)], '09:55'],
    ['a call of two hours', [other('call', '08:00', 120)], '10:00'],
    ['a longer one', [other('call', '08:00', 121)], '09:55'],
    ['one shown as Free', [other('call', '09:30', 60, { free: true })], '09:55'],
    ['one that may have gone', [other('client', '09:30', 30, { mayBeGone: true })], '09:55'],
    ['a drive', [other('travel', '09:35', 25)], '09:30'],
    ['a drive that ends 15 minutes before', [other('travel', '09:15', 30)], '09:10'],
    ['a drive that ends 16 minutes before', [other('travel', '09:14', 30)], '09:55'],
    ['a drive of 90 minutes', [other('travel', '08:30', 90)], '08:25'],
    ['a longer journey', [other('travel', '08:29', 91)], '09:55'],
    ['a client, then a drive', [other('client', '08:30', 60), other('travel', '09:30', 30)], '09:30'],
    ['a drive to the client before', [other('travel', '09:15', 30), other('client', '09:45', 10)], '09:55'],
  ])('after %s', (_, before, expected) => expect(momentOf([...before, ten])).toBe(expected));

  test('a setting says not to wait, and travel still moves it', () => {
    const settings = { notifyDuringMeetings: true };
    expect(momentOf([other('client', '09:00', 60), ten], settings)).toBe('09:55');
    expect(momentOf([other('client', '08:30', 60), other('travel', '09:30', 30), ten], settings)).toBe('09:25');
  });

  test('before travel it says so, and the travel’s row does too', () => {
    const meetings = [other('travel', '09:35', 25), ten];
    expect(plan('09:00', meetings).meetings).toMatchObject([{ movesNudge: true }, { dueAt: at('09:30') }]);
    expect(words(plan('09:30', meetings))).toContain('before you set off');
  });

  test('only a nudge before travel gives the place, and only with the title', () => {
    const visit = { ...ten, place: '12 Elm St' };
    const meetings = [other('travel', '09:35', 25), visit];
    const settings = { titleInNotification: true };
    expect(words(plan('09:30', meetings, { settings }))).toContain('12 Elm St');
    expect(words(plan('09:30', meetings))).not.toContain('Elm');
    expect(words(plan('09:55', [visit], { settings }))).not.toContain('Elm');
    expect(plan('09:30', meetings).meetings.at(-1).followsTravel).toBe(true);
  });
});

describe('straight after another meeting', () => {
  const meetings = [other('call', '09:00', 60), ten];
  const settings = { titleInNotification: true };

  test('shows the badge meanwhile, and may come until five minutes past the start', () => {
    expect(plan('09:55', meetings)).toMatchObject({ badge: ten, nudge: undefined });
    expect(plan('10:04', meetings)).toMatchObject({ nudge: { occasion: 'back-to-back' }, wakeAt: at('10:05') });
    expect(plan('10:05', meetings).badge).toBeUndefined();
    expect(restOfDay(plan('10:04', meetings).meetings, at('10:04'), 'UTC').next.id).toBe(ten.id);
  });

  test('has no title, whatever the settings; nor has any nudge while a screen may be shared', () => {
    expect(words(plan('10:00', meetings, { settings }))).toMatch(/^Your meeting at 10:00.*one breath/s);
    expect(words(plan('09:55', [other('call', '09:00', 46), ten], { settings }))).not.toContain('Harlow');
    expect(words(plan('09:55', [other('call', '06:00', 300), ten], { settings }))).not.toContain('Harlow');
    expect(words(plan('09:55', [other('call', '09:00', 45), ten], { settings }))).toContain('Harlow');
  });

  test('a call that is about to start takes a notification with a title off the screen', () => {
    const day = [other('call', '09:59', 1), ten];
    const { ledger } = plan('09:55', day, { settings });
    expect(plan('09:56', day, { settings, ledger }).notificationsToKeep).toEqual([ten]);
    expect(plan('09:57', day, { settings, ledger })).toMatchObject({ notificationsToKeep: [], nudge: undefined });
  });

  test('a practice meeting is nudged whatever else is so', () => {
    const practice = meeting('10:00', { minutes: 0, practice: true });
    expect(plan('09:55', [meetings[0], practice], { pausedUntil: at('12:00') }).nudge.meeting).toBe(practice);
  });
});

describe('a snooze returns in a minute', () => {
  test.each([
    ['from the notification', [ten], '09:55:20', '09:56:20'],
    ['50 seconds before the start', [ten], '09:59:10', '10:00:10'],
    ['at the last moment', [ten], '10:01:50', '10:02:50'],
    ['from the popup during a meeting', [other('call', '09:00', 60), ten], '09:57', '09:58'],
  ])('%s', (_, meetings, time, back) => {
    const ledger = snooze(situation(time, meetings, { ledger: plan(time, meetings).ledger }), ten.id);
    const meanwhile = plan(time, meetings, { ledger });
    expect(meanwhile).toMatchObject({ nudge: undefined, notificationsToKeep: [] });
    expect(meanwhile.meetings.at(-1).nudgeAt).toBe(at(back));
    const again = plan(back, meetings, { ledger });
    expect(again.nudge.meeting).toBe(ten);
    expect(plan(back, meetings, { ledger: again.ledger })).toMatchObject({
      nudge: undefined,
      notificationsToKeep: [ten],
    });
  });

  test('and is offered only around the nudge', () => {
    const offered = (time) => canSnooze(plan(time).meetings[0], at(time));
    expect(['09:00', '09:48', '09:59:59', '10:05'].map(offered)).toEqual([false, true, true, false]);
  });
});

describe('a warm-up', () => {
  const after = (time, meetings, id) => answer(situation(time, meetings), id);

  test('shortly before makes the nudge needless; one hours before does not', () => {
    expect(plan('09:55', [ten], { ledger: after('09:50', [ten], ten.id) }).badge).toBeUndefined();
    expect(plan('09:55', [ten], { ledger: after('07:00', [ten], ten.id) }).nudge).toBeDefined();
  });

  test('before setting off counts, however long the drive', () => {
    const meetings = [other('travel', '09:00', 60), ten];
    expect(plan('08:57', meetings, { ledger: after('08:56', meetings, ten.id) }).badge).toBeUndefined();
  });

  test('for no meeting in particular answers the one about to start, and only that one', () => {
    const meetings = [other('client', '09:00', 30), ten, meeting('10:04')];
    const planned = plan('09:53', meetings, { ledger: after('09:53', meetings) });
    expect(planned.meetings.map(({ warmedUp }) => warmedUp)).toEqual([undefined, true, undefined]);
  });
});

describe('what is noted follows the meeting', () => {
  const eleven = meeting('11:00', { id: 'other', title: 'Okafor review' });
  const movedTo = (time, each) => meeting(time, { id: each.id, title: each.title });
  const warmedUp = ({ meetings }) => meetings.map((each) => Boolean(each.warmedUp));

  test.each([
    ['their own titles', ten, eleven],
    ['one title', ten, { ...eleven, title: ten.title }],
  ])('two meetings with %s are swapped after a warm-up', (_, first, second) => {
    let ledger = answer(situation('09:50', [first, second]), first.id);
    // A calendar is changed one meeting at a time.
    if (first.title !== second.title) ({ ledger } = plan('09:51', [first, movedTo('10:00', second)], { ledger }));
    const swapped = [movedTo('10:00', second), movedTo('11:00', first)];
    const planned = plan('09:55', swapped, { ledger });
    expect([planned.nudge.meeting.id, warmedUp(planned)]).toEqual([second.id, [false, false]]);
    expect(plan('10:55', swapped, { ledger: planned.ledger }).nudge.meeting.id).toBe(first.id);
  });

  test('a meeting booked in the place of a cancelled one has its own nudge', () => {
    expect(plan('09:57', [movedTo('10:00', eleven)], { ledger: plan('09:55').ledger }).nudge).toBeDefined();
  });

  test.each(['09:59', '10:01', '10:10'])('a move to %s keeps the nudge and the warm-up', (time) => {
    const moved = [movedTo(time, ten)];
    const planned = plan('09:56', moved, { ledger: plan('09:55').ledger });
    expect(planned).toMatchObject({ nudge: undefined, badge: moved[0], moved: [{ meeting: moved[0] }] });
    expect(plan(time, moved, { ledger: planned.ledger })).toMatchObject({ nudge: undefined, moved: [] });
    expect(warmedUp(plan('09:56', moved, { ledger: answer(situation('09:46'), ten.id) }))).toEqual([true]);
  });

  test('through two restarts, with another source between them', () => {
    const fromFeed = { ...ten, id: 'from a feed' };
    const { ledger } = plan('09:56', [fromFeed], { ledger: plan('09:55').ledger });
    expect(plan('09:57', [remembered(fromFeed)], { ledger }).nudge).toBeUndefined();
  });

  test('a released ledger, which knew the start alone, repeats nothing', () => {
    const ledger = { [fingerprint(`notified at ${ten.start}`)]: at('09:55') };
    for (const row of [ten, { ...remembered(ten), rememberedKey: undefined }])
      expect(plan('09:57', [row], { ledger }).nudge).toBeUndefined();
  });
});

test('a nudge for a meeting that may be gone says so', () => {
  expect(words(plan('09:55', [{ ...ten, mayBeGone: true }]))).toContain('may have been moved or cancelled');
});

test('two meetings at one time share a notification', () => {
  const meetings = [ten, meeting('10:00', { title: 'Other' })];
  expect(plan('09:56', meetings, { ledger: plan('09:55', meetings).ledger }).nudge).toBeUndefined();
});

test('two that fall due together at different times each get their own', () => {
  const meetings = [ten, meeting('10:01')];
  const first = plan('09:58', meetings);
  expect(first.wakeAt).toBe(at('09:58'));
  expect(plan('09:58', meetings, { ledger: first.ledger }).nudge.meeting).toBe(meetings[1]);
});

test('only the first of a back-to-back run says that it is one, and no title shows unasked', () => {
  const run = [ten, meeting('10:30'), meeting('11:05'), meeting('13:00')];
  expect(words(plan('09:55', run))).toContain('The first of 3 meetings back to back.');
  expect(words(plan('10:25', run, { settings: { notifyDuringMeetings: true } }))).not.toContain('back to back');
  expect(words(plan('09:55', run))).not.toContain('Harlow');
  expect(['09:55', '09:59:30', '10:01'].map((time) => badgeText(ten, at(time)))).toEqual(['5m', '1m', 'now']);
});

test.each([
  ['an override', 'Review \u202eevil', 'Review evil at 10:00'],
  ['right-to-left letters', 'פגישה', '\u2068פגישה\u2069 at 10:00'],
])('a title with %s leaves the time the right way round', (_, title, expected) => {
  expect(words(plan('09:55', [{ ...ten, title }], { settings: { titleInNotification: true } }))).toContain(expected);
});
