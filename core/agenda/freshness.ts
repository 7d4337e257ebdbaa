// Whether a calendar has been read lately enough, and for the right date, to be relied on.
import * as v from 'valibot';
import type { PageReading, Span } from '../calendar/types.js';
import { startOfDay, toWall } from '../calendar/zone.js';
import { DAY, toIso } from '../time.js';

export const FreshnessSchema = v.object({
  readAt: v.number(),
  /** In order, and apart from each other. */
  periods: v.array(v.object({ from: v.number(), to: v.number() })),
});

export type Freshness = v.InferOutput<typeof FreshnessSchema>;

/** A reading keeps a calendar fresh for a day, on the dates that it showed. */
export function afterReading(before: Freshness | undefined, days: Span[], now: number): Freshness {
  const gained = days.map(({ from, to }) => ({ from: Date.parse(from), to: Math.min(Date.parse(to), now + DAY) }));
  const current = [...(before?.periods ?? []), ...gained].filter(({ from, to }) => from < to && now < to);
  const periods: Freshness['periods'] = [];
  for (const { from, to } of current.sort((a, b) => a.from - b.from)) {
    const last = periods.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else periods.push({ from, to });
  }
  return { readAt: now, periods };
}

export const isFresh = (freshness: Freshness | undefined, now: number): boolean =>
  freshness?.periods.some(({ from, to }) => from <= now && now < to) ?? false;

/** The dates that a page has shown. One that dates only its events is taken to show the whole of their weeks. */
export function daysRead({ shown, covered }: PageReading, timeZone: string): Span[] {
  if (!shown?.mayShowMore) return [...covered, ...(shown?.days ?? [])];
  const sunday = (instant: number, weeks: number): string =>
    toIso(startOfDay(instant, timeZone, 7 * weeks - new Date(toWall(instant, timeZone)).getUTCDay()));
  return shown.days.map(({ from, to }) => ({ from: sunday(Date.parse(from), 0), to: sunday(Date.parse(to) - 1, 1) }));
}
