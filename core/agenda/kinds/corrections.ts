import { comparableTitle, type KnownMeeting } from '../entry.js';
import { fingerprint } from '../../fingerprint.js';
import type { CorrectionScope } from './kind.js';

export interface Correction {
  isClientMeeting: boolean;
  scope: CorrectionScope;
}

type Named = Pick<KnownMeeting, 'id' | 'aliases' | 'series' | 'title'>;

/** The narrower scope comes first, and wins. */
const CORRECTIONS: Correction[] = [
  { scope: 'series', isClientMeeting: true },
  { scope: 'series', isClientMeeting: false },
  { scope: 'title', isClientMeeting: true },
  { scope: 'title', isClientMeeting: false },
];

/** Stored marks are hashes of these very strings, so their form cannot change. */
export function marksFor({ series, title }: Named, { scope, isClientMeeting }: Correction): string[] {
  const names = scope === 'series' ? series : [comparableTitle(title)];
  return names.map((name) => fingerprint(`${isClientMeeting ? 'client ' : ''}${scope} ${name}`));
}

/** Stored marks may name one occurrence on Outlook's page as a series of its own, so they are read by its ids too. */
const marksRead = (meeting: Named, correction: Correction): string[] =>
  marksFor({ ...meeting, series: [...meeting.series, meeting.id, ...(meeting.aliases ?? [])] }, correction);

/** What the advisor has said of this meeting, if anything. */
export function correctionOf(meeting: Named, marks: ReadonlySet<string>): Correction | undefined {
  if (marks.size === 0) return undefined;
  return CORRECTIONS.find((correction) => marksRead(meeting, correction).some((mark) => marks.has(mark)));
}

/** A meeting known by several ids has a mark for each. They count as one while it is among `meetings`. */
export function countCorrections(marks: string[], meetings: Named[]): number {
  const counted = new Set(marks);
  for (const meeting of meetings.filter(({ series }) => counted.size > 1 && series.length > 1)) {
    for (const correction of CORRECTIONS) {
      const [, ...repeats] = new Set(marksFor(meeting, correction).filter((mark) => counted.has(mark)));
      for (const mark of repeats) counted.delete(mark);
    }
  }
  return counted.size;
}

/** The marks once the advisor has corrected a meeting. Null takes their correction of that scope away. */
export function withCorrection(
  marks: string[],
  meeting: Named,
  { isClientMeeting, scope }: { isClientMeeting: boolean | null; scope: CorrectionScope },
): string[] {
  // An earlier word on the series would hide a new one on the title.
  const replacesBoth = scope === 'title' && isClientMeeting !== null;
  const outdated = CORRECTIONS.filter((earlier) => replacesBoth || earlier.scope === scope).flatMap((earlier) =>
    marksRead(meeting, earlier),
  );
  const kept = marks.filter((mark) => !outdated.includes(mark));
  return isClientMeeting === null ? kept : [...kept, ...marksFor(meeting, { isClientMeeting, scope })];
}
