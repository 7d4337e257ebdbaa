import type { Meeting } from '../calendar/types.js';
import { type Entry, slotOf, union } from './entry.js';
import { groupBy } from '../group-by.js';

const formerSlots = ({ meeting, formerStarts }: Entry): string[] =>
  formerStarts.map((start) => slotOf({ ...meeting, start }));

/**
 * A meeting that moved before a second calendar first showed it is held twice, once under each calendar's id.
 * When this calendar reaches a time that the other has had, the two are known to be one.
 */
export function joinDuplicates(entries: Entry[], meetings: Meeting[], calendar: string): Entry[] {
  const own = groupBy(entries, ({ ids }) => (ids[calendar] ? [ids[calendar]] : []));
  const foreign = groupBy(
    entries.filter(({ ids }) => !(calendar in ids)),
    (entry) => [slotOf(entry.meeting), ...formerSlots(entry)],
  );
  const replacements = new Map<Entry, Entry[]>();
  for (const meeting of meetings) {
    const behind = own.get(meeting.id)?.[0];
    const ahead = foreign.get(slotOf(meeting))?.find((entry) => !replacements.has(entry));
    if (!behind || !ahead || behind.meeting.start === meeting.start) continue;
    replacements.set(behind, []).set(ahead, [
      {
        ...ahead,
        ids: { ...behind.ids, ...ahead.ids },
        series: union(ahead.series, behind.series),
        claims: { ...behind.claims, ...ahead.claims },
        formerStarts: union([...behind.formerStarts, behind.meeting.start], ahead.formerStarts),
      },
    ]);
  }
  return entries.flatMap((entry) => replacements.get(entry) ?? entry);
}

/** Pairs one reading's meetings with known entries: by id, else by title and start. No entry is used twice. */
export function matchEntries(entries: Entry[], meetings: Meeting[], calendar: string): Map<Meeting, Entry> {
  const liveFirst = entries.toSorted((a, b) => Number(a.gone) - Number(b.gone));
  const byId = groupBy(liveFirst, (entry) => Object.values(entry.ids));
  const bySlot = groupBy(liveFirst, ({ meeting }) => [slotOf(meeting)]);
  // A calendar that has not named the meeting before may still show it where it used to be.
  const byFormerSlot = groupBy(
    liveFirst.filter((entry) => !(calendar in entry.ids)),
    formerSlots,
  );

  const matches = new Map<Meeting, Entry>();
  const taken = new Set<Entry>();
  const pairBy = (candidatesFor: (meeting: Meeting) => Entry[] | undefined): void => {
    for (const meeting of meetings.filter((each) => !matches.has(each))) {
      const entry = candidatesFor(meeting)?.find((candidate) => !taken.has(candidate));
      if (!entry) continue;
      matches.set(meeting, entry);
      taken.add(entry);
    }
  };
  pairBy(({ id }) => byId.get(id));
  pairBy((meeting) => bySlot.get(slotOf(meeting)));
  pairBy((meeting) => byFormerSlot.get(slotOf(meeting)));
  return matches;
}
