import type { Meeting, Reading, Span } from '../calendar/types.js';
import { DAY, HOUR } from '../time.js';
import { agrees, believes, missingMeansGone } from './belief.js';
import {
  type Agenda,
  type Claim,
  type Entry,
  type KnownMeeting,
  slotOf,
  type Source,
  TRUST,
  type Trust,
  union,
} from './entry.js';
import { joinTwins, matchEntries } from './match.js';

export const LOOK_AHEAD = 7 * DAY;
export const LOOK_BACK = 12 * HOUR;
/** Every page load is a new source, so the oldest are forgotten. */
const SOURCES_REMEMBERED = 24;
const FORMER_STARTS_REMEMBERED = 8;

export const isNear = (start: string, now: number): boolean =>
  Date.parse(start) > now - LOOK_BACK && Date.parse(start) < now + LOOK_AHEAD;

const claimOf = ({ title, start, end }: Meeting): Claim => ({ title, start, end });

const seriesOf = ({ id, seriesId }: Meeting): string => seriesId ?? id;

function newEntry(meeting: Meeting, claim: Claim, source: Source, revision: number): Entry {
  return {
    meeting,
    gone: !claim,
    ids: { [source.calendar]: meeting.id },
    series: [seriesOf(meeting)],
    claims: { [source.id]: claim },
    formerStarts: claim ? [] : [meeting.start],
    trust: source.trust,
    revision,
  };
}

/** Takes what is news in `seen`, and fills in what only this source knows, such as a feed's join link. */
function withDetails(known: Meeting, seen: Meeting, isNews: boolean): Meeting {
  if (!isNews) return { ...seen, ...known, end: known.end ?? seen.end };
  return { ...known, ...seen, id: known.id, end: seen.end ?? (seen.start === known.start ? known.end : null) };
}

/** Hears a source out on one entry. `seen` is null when it says that the meeting is gone. */
function hear(entry: Entry, seen: Meeting | null, source: Source, revision: number): Entry {
  const claim = seen && claimOf(seen);
  const heard = { ...entry, claims: { ...entry.claims, [source.id]: claim } };

  if (agrees(entry, claim)) {
    const earlier = entry.claims[source.id];
    const changed = earlier ? earlier.title !== seen?.title || earlier.end !== seen.end : false;
    const meeting = seen ? withDetails(entry.meeting, seen, changed || source.trust >= entry.trust) : entry.meeting;
    return { ...heard, meeting, trust: Math.max(entry.trust, source.trust) as Trust };
  }
  if (!believes(entry, claim, source)) return heard;
  return {
    ...heard,
    meeting: seen ? withDetails(entry.meeting, seen, true) : entry.meeting,
    gone: !seen,
    formerStarts: union(entry.formerStarts, [entry.meeting.start]).slice(-FORMER_STARTS_REMEMBERED),
    trust: source.trust,
    revision,
  };
}

function viewsAfter({ views }: Agenda, source: Source, covered: Span[], revision: number): Agenda['views'] {
  const earlier = views.find((view) => view.source === source.id);
  const unchanged = earlier && (covered.length === 0 || JSON.stringify(earlier.covered) === JSON.stringify(covered));
  const view = unchanged ? earlier : { source: source.id, covered, since: revision };
  return [view, ...views.filter((other) => other !== earlier)].slice(0, SOURCES_REMEMBERED);
}

/** The agenda once a source has been read. */
export function withReading(agenda: Agenda, reading: Reading, source: Source, now: number): Agenda {
  const revision = agenda.revision + 1;
  const views = viewsAfter(agenda, source, reading.covered, revision);
  const view = { covered: reading.covered, since: views[0]?.since ?? revision };

  const live = new Set(reading.meetings);
  const liveIds = new Set(reading.meetings.map(({ id }) => id));
  const listed = [...live, ...(reading.withdrawn ?? []).filter(({ id }) => !liveIds.has(id))];
  const joined = joinTwins(agenda.entries, listed, source.calendar);
  const matches = matchEntries(joined, listed, source.calendar);
  const listedAs = new Map([...matches].map(([meeting, entry]) => [entry, meeting]));

  const known = joined.map((entry) => {
    const meeting = listedAs.get(entry);
    if (!meeting) return missingMeansGone(entry, source, view) ? hear(entry, null, source, revision) : entry;
    const named = {
      ...entry,
      ids: { ...entry.ids, [source.calendar]: meeting.id },
      series: union(entry.series, [seriesOf(meeting)]),
    };
    return hear(named, live.has(meeting) ? meeting : null, source, revision);
  });
  const added = listed
    .filter((meeting) => !matches.has(meeting) && isNear(meeting.start, now))
    .map((meeting) => newEntry(meeting, live.has(meeting) ? claimOf(meeting) : null, source, revision));

  const remembered = new Set(views.map((each) => each.source));
  const entries = [...known, ...added].map((entry) => ({
    ...entry,
    claims: only(entry.claims, (id) => remembered.has(id)),
  }));
  return withoutPast({ revision, views, entries }, now);
}

function only<Value>(record: Record<string, Value>, keep: (key: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keep(key)));
}

/** An entry stays while any time it has had is ahead: a late source may still show it there. */
export function withoutPast(agenda: Agenda, now: number): Agenda {
  const matters = ({ meeting, formerStarts }: Entry): boolean =>
    [meeting.start, ...formerStarts].some((start) => isNear(start, now));
  return { ...agenda, entries: agenda.entries.filter(matters) };
}

/** Forgets calendars that were removed or switched off, and the meetings that only they knew. */
export function withoutCalendars(agenda: Agenda, isRemoved: (calendar: string) => boolean): Agenda {
  const entries = agenda.entries.flatMap((entry) => {
    const ids = only(entry.ids, (calendar) => !isRemoved(calendar));
    const remaining = Object.keys(ids).length;
    if (remaining === Object.keys(entry.ids).length) return [entry];
    // The removed calendar may have had the last word, so those that remain are heard afresh.
    return remaining ? [{ ...entry, ids, claims: {}, formerStarts: [], trust: TRUST.feed }] : [];
  });
  return { ...agenda, entries };
}

/** The meetings that stand, soonest first. Copies with one title and start count as one. */
export function meetingsOf({ entries }: Agenda, now: number): KnownMeeting[] {
  const standing = entries.filter(({ gone, meeting }) => !gone && isNear(meeting.start, now));
  const bySlot = new Map<string, KnownMeeting>();
  for (const { meeting, series } of standing) {
    const slot = slotOf(meeting);
    const twin = bySlot.get(slot);
    bySlot.set(slot, { ...meeting, ...twin, series: union(twin?.series ?? [], series) });
  }
  return [...bySlot.values()].sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
}
