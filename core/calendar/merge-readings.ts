import type { Reading } from './types.js';

/** Readings of one span as one. It is covered only if each of them covers it. */
export function mergeReadings(readings: Reading[]): Reading {
  const byId = new Map(readings.flatMap(({ meetings }) => meetings).map((meeting) => [meeting.id, meeting]));
  return {
    meetings: [...byId.values()],
    withdrawn: readings.flatMap(({ withdrawn = [] }) => withdrawn),
    covered: readings.every(({ covered }) => covered.length > 0) ? (readings[0]?.covered ?? []) : [],
    changedAt: Math.max(0, ...readings.map(({ changedAt = 0 }) => changedAt)),
    problems: readings.flatMap(({ problems }) => problems),
  };
}
