import { expect, test } from 'vitest';
import { meetingsOf, withReading } from '../../../../core/agenda/agenda.js';
import { EMPTY_AGENDA, TRUST } from '../../../../core/agenda/entry.js';
import {
  agendaOfMine,
  listedCalendars,
  onlyMine,
  withCalendarsNoted,
  withCalendarsSeen,
} from '../../../../core/agenda/page-calendars.js';
import { momentsIn } from '../../../../core/nudge/moments.js';

const NOW = Date.parse('2027-03-01T08:00Z');
const PAGE = 'page Outlook ';
const TAB = { id: 'tab', calendar: `${PAGE}account`, trust: TRUST.visibleTab };
const on = (calendarId, title, hour) => ({
  id: calendarId + title,
  calendarId,
  title,
  start: `2027-03-01T${hour}:00:00.000Z`,
  end: `2027-03-01T${hour + 1}:00:00.000Z`,
});
const reading = (meetings, rest = {}) => ({ meetings, covered: [], problems: [], ...rest });
const answered = (known, mine) =>
  known.map((each) => ({ ...each, isMine: mine.includes(each.id), decidedBy: 'advisor' }));

/** Each row's title, and the time of its nudge. */
function nudges(page, known, before = EMPTY_AGENDA) {
  const mine = agendaOfMine(withReading(before, page, TAB, NOW), known);
  const rows = withCalendarsNoted(
    meetingsOf(mine, NOW).map((row) => ({ ...row, kind: 'client' })),
    mine,
    known,
  );
  const momentOf = momentsIn(rows, { leadMinutes: 5, notifyDuringMeetings: false });
  return rows.map((row) => `${row.title} ${new Date(momentOf(row).at).toISOString().slice(11, 16)}`);
}

const overlaid = reading([on('lee', 'Ito', 10), on('dana', 'Harlow', 11), on('dana', 'Voss', 12)]);
const unanswered = withCalendarsSeen([], PAGE, overlaid);

test('one calendar is nothing to choose between', () => {
  expect(listedCalendars(withCalendarsSeen([], PAGE, reading([on('dana', 'Voss', 12)])), PAGE)).toEqual([]);
});

test('until the advisor answers, every calendar nudges and waits only for its own meetings', () => {
  expect(nudges(overlaid, unanswered)).toEqual(['Ito 09:55', 'Harlow 10:55', 'Voss 12:00']);
});

test('two calendars that are both the advisor’s wait for each other, and another’s is left out', () => {
  expect(nudges(overlaid, answered(unanswered, ['dana', 'lee']))).toEqual(['Ito 09:55', 'Harlow 11:00', 'Voss 12:00']);
  expect(nudges(overlaid, answered(unanswered, ['dana']))).toEqual(['Harlow 10:55', 'Voss 12:00']);
});

test('a meeting on both calendars is one row, and is the advisor’s', () => {
  const joint = reading([...overlaid.meetings, on('dana', 'Ito', 10)]);
  for (const known of [unanswered, answered(unanswered, ['dana'])])
    expect(nudges(joint, known)).toEqual(['Ito 09:55', 'Harlow 11:00', 'Voss 12:00']);
});

test('a meeting that the advisor’s feed has stays, though the page shows only a colleague’s copy', () => {
  const feed = { id: 'feed', calendar: 'feed', trust: TRUST.feed };
  const before = withReading(
    EMPTY_AGENDA,
    reading([on(undefined, 'Ito', 10)].map((each) => ({ ...each, id: 'uid' }))),
    feed,
    NOW,
  );
  expect(nudges(overlaid, answered(unanswered, ['dana']), before)[0]).toBe('Ito 09:55');
});

test('a colleague’s declined copy says nothing of the advisor’s', () => {
  const page = reading([], { withdrawn: [on('lee', 'Harlow', 11)] });
  expect(onlyMine(page, answered(unanswered, ['dana'])).withdrawn).toEqual([]);
});

test('a colleague’s Google calendar starts unticked, and only the first is asked about', () => {
  const showing = (id) =>
    reading([], { colleagueMeetings: [on(id, 'Ito', 10)], calendars: [{ id, owner: 'colleague' }] });
  const known = withCalendarsSeen([], PAGE, showing('lee'));
  expect(listedCalendars(known, PAGE)).toMatchObject([{ isMine: false, decidedBy: 'nobody' }]);
  expect(onlyMine(showing('lee'), known).meetings).toEqual([]);
  expect(onlyMine(showing('lee'), answered(known, ['lee'])).meetings).toMatchObject([{ title: 'Ito' }]);
  expect(withCalendarsSeen(answered(known, []), PAGE, showing('raj'))[1]).toMatchObject({
    isMine: false,
    decidedBy: 'page',
  });
});
