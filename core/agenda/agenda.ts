import type { Meeting, Span } from '../calendar/types.js';
import { isSameData } from '../same-data.js';
import { agrees, shouldAcceptUpdate, meaningOfAbsence } from './disagreements.js';
import {
  type Agenda,
  type Claim,
  type Entry,
  isTab,
  type KnownMeeting,
  slotOf,
  type Source,
  type SourceReading,
  TRUST,
  type Trust,
  union,
  type SourceView,
} from './entry.js';
import { joinDuplicates, matchEntries } from './match.js';
import { isNear } from './window.js';

/** Every page load is a new source, so the oldest are forgotten. */
const TABS_REMEMBERED = 24;
const FORMER_STARTS_REMEMBERED = 8;

const claimOf = ({ title, start, end }: Meeting, layout?: string): Claim => ({ title, start, end, layout });

const seriesOf = ({ id, seriesId }: Meeting): string => seriesId ?? id;

/** What an entry notes of the reading that changed it. */
type Stamp = Pick<Entry, 'trust' | 'revision' | 'seenAt'>;

function newEntry(meeting: Meeting, claim: Claim, source: Source, stamp: Stamp): Entry {
  return {
    meeting,
    gone: !claim,
    ids: { [source.calendar]: meeting.id },
    series: [seriesOf(meeting)],
    claims: { [source.id]: claim },
    formerStarts: claim ? [] : [meeting.start],
    ...stamp,
  };
}

/** Drops the details that the new reading replaces. A page shows less than a feed, so it drops none of a feed’s. */
function withoutOutdatedFacts({ meeting, ids }: Entry, source: Source): Meeting {
  const { id, seriesId, title, start, end, joinUrl } = meeting;
  if (Object.keys(ids).length === 1) return { id, seriesId, title, start, end };
  return isTab(source) ? meeting : { id, seriesId, title, start, end, joinUrl };
}

/** Takes the title and times of `seen` if it is newer, and always what only its source knows, such as a join link. */
function withDetails(entry: Entry, seen: Meeting, source: Source, isNewer: boolean): Meeting {
  const known = withoutOutdatedFacts(entry, source);
  const { id, title, start } = known;
  if (!isNewer) return { ...known, ...seen, id, title, start, end: known.end ?? seen.end };
  return { ...known, ...seen, id, end: seen.end ?? (seen.start === start ? known.end : null) };
}

/** Takes in what a source says of one entry. `seen` is null when it says that the meeting is gone. */
function mergeClaim(entry: Entry, seen: Meeting | null, source: Source, stamp: Stamp, reading: SourceReading): Entry {
  const claim = seen && claimOf(seen, reading.shown?.layout);
  const claimed = { ...entry, claims: { ...entry.claims, [source.id]: claim } };

  if (agrees(entry, claim)) {
    const earlier = entry.claims[source.id];
    const changed = earlier ? earlier.title !== seen?.title || earlier.end !== seen.end : false;
    const meeting = seen ? withDetails(entry, seen, source, changed || source.trust >= entry.trust) : entry.meeting;
    return { ...claimed, meeting, trust: Math.max(entry.trust, source.trust) as Trust };
  }
  if (!shouldAcceptUpdate(entry, claim, source, reading.changedAt)) return claimed;
  return {
    ...claimed,
    meeting: seen ? withDetails(entry, seen, source, true) : entry.meeting,
    gone: !seen,
    formerStarts: union(entry.formerStarts, [entry.meeting.start]).slice(-FORMER_STARTS_REMEMBERED),
    ...stamp,
  };
}

function viewsAfter({ views }: Agenda, source: Source, covered: Span[], revision: number): SourceView[] {
  const earlier = views.find((view) => view.source === source.id);
  const unchanged = earlier && (covered.length === 0 || isSameData(earlier.covered, covered));
  const view = unchanged ? earlier : { source: source.id, isTab: isTab(source), covered, since: revision };
  const latestFirst = [view, ...views.filter((other) => other !== earlier)];
  const forgotten = latestFirst.filter((each) => each.isTab).slice(TABS_REMEMBERED);
  return latestFirst.filter((each) => !forgotten.includes(each));
}

/** The agenda once a source has been read. */
export function withReading(agenda: Agenda, reading: SourceReading, source: Source, now: number): Agenda {
  const revision = agenda.revision + 1;
  const views = viewsAfter(agenda, source, reading.covered, revision);
  const layout = reading.shown?.layout;
  const stamp = { trust: source.trust, revision, seenAt: source.trust >= TRUST.visibleTab ? now : undefined };

  const live = new Set(reading.meetings);
  const liveIds = new Set(reading.meetings.map(({ id }) => id));
  const listed = [...live, ...(reading.withdrawn ?? []).filter(({ id }) => !liveIds.has(id))];
  const joined = joinDuplicates(agenda.entries, listed, source.calendar);
  const matches = matchEntries(joined, listed, source.calendar);
  const listedAs = new Map([...matches].map(([meeting, entry]) => [entry, meeting]));

  const known = joined.map((entry): Entry => {
    const meeting = listedAs.get(entry);
    if (!meeting) {
      const meaning = meaningOfAbsence(entry, source, reading, views[0]?.since ?? revision);
      if (meaning === 'gone') return mergeClaim(entry, null, source, stamp, reading);
      return meaning === 'may-be-gone' ? { ...entry, mayBeGone: true } : entry;
    }
    const named = {
      ...entry,
      mayBeGone: undefined,
      ids: { ...entry.ids, [source.calendar]: meeting.id },
      series: union(entry.series, [seriesOf(meeting)]),
    };
    return mergeClaim(named, live.has(meeting) ? meeting : null, source, stamp, reading);
  });
  const added = listed
    .filter((meeting) => !matches.has(meeting) && isNear(meeting.start, now))
    .map((meeting) => newEntry(meeting, live.has(meeting) ? claimOf(meeting, layout) : null, source, stamp));

  const remembered = new Set(views.map((each) => each.source));
  const entries = [...known, ...added]
    .filter((entry) => !isOver(entry, source, now))
    .map((entry) => ({
      ...entry,
      claims: only(entry.claims, (id) => remembered.has(id)),
    }));
  return { revision, views, entries };
}

function only<Value>(record: Record<string, Value>, keep: (key: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keep(key)));
}

/**
 * An entry stays while any time it has had is near: a late source may still show it there. Only a calendar that knows it
 * ends it, since only that one can bring it back if the clock was wrong.
 */
const isOver = ({ meeting, formerStarts, ids }: Entry, source: Source, now: number): boolean =>
  source.calendar in ids && ![meeting.start, ...formerStarts].some((start) => isNear(start, now));

/** Forgets calendars that were removed or switched off, and the meetings that only they knew. */
export function withoutCalendars(agenda: Agenda, isRemoved: (calendar: string) => boolean): Agenda {
  const entries = agenda.entries.flatMap((entry) => {
    const ids = only(entry.ids, (calendar) => !isRemoved(calendar));
    const remaining = Object.keys(ids).length;
    if (remaining === Object.keys(entry.ids).length) return [entry];
    // The removed calendar may have overruled the others, so their next readings are all accepted.
    return remaining ? [{ ...entry, ids, claims: {}, formerStarts: [], trust: TRUST.feed }] : [];
  });
  return { ...agenda, entries, views: agenda.views.filter((view) => view.isTab || !isRemoved(view.source)) };
}

/** Marks the meetings that only this calendar knows. */
export const withMeetingsInDoubt = (agenda: Agenda, calendar: string): Agenda => ({
  ...agenda,
  entries: agenda.entries.map((entry) =>
    Object.keys(entry.ids).every((each) => each === calendar) ? { ...entry, mayBeGone: true } : entry,
  ),
});

/** The meetings that have not gone, soonest first. Copies with one title and start count as one. */
export function meetingsOf({ entries }: Agenda, now: number): KnownMeeting[] {
  const current = entries.filter(({ gone, meeting }) => !gone && isNear(meeting.start, now));
  const bySlot = new Map<string, KnownMeeting>();
  for (const { meeting, series, ids, mayBeGone } of current) {
    const slot = slotOf(meeting);
    const copy = bySlot.get(slot);
    bySlot.set(slot, {
      ...meeting,
      ...copy,
      series: union(copy?.series ?? [], series),
      aliases: union(copy?.aliases ?? [], Object.values(ids)).filter((id) => id !== (copy ?? meeting).id),
      calendars: union(copy?.calendars ?? [], Object.keys(ids)),
      mayBeGone: copy ? copy.mayBeGone && mayBeGone : mayBeGone,
    });
  }
  return [...bySlot.values()].sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
}
