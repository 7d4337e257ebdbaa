import type { Meeting, Reading } from '../calendar/types.js';
import { isNear } from './agenda.js';

const MOST_MEETINGS = 500;
const LONGEST_TITLE = 300;
const MOST_PROBLEMS = 5;

const shortened = (meeting: Meeting): Meeting =>
  meeting.title.length > LONGEST_TITLE
    ? { ...meeting, title: `${[...meeting.title.slice(0, 2 * LONGEST_TITLE)].slice(0, LONGEST_TITLE).join('')}…` }
    : meeting;

/** Anyone can send an invitation, and the browser's memory-backed storage is small: a reading is cut to fit it. */
export function withinLimits(reading: Reading, now: number): Reading {
  const near = reading.meetings.filter(({ start }) => isNear(start, now));
  const cut = new Set(near.sort((a, b) => a.start.localeCompare(b.start)).slice(MOST_MEETINGS));
  const tooMany = {
    code: 'too-many-meetings',
    message: `This calendar has over ${MOST_MEETINGS} meetings in a week. Only the first ${MOST_MEETINGS} are followed.`,
  };
  const distinctProblems = new Map(reading.problems.map((problem) => [problem.message, problem]));
  return {
    meetings: reading.meetings.filter((meeting) => !cut.has(meeting)).map(shortened),
    withdrawn: reading.withdrawn?.slice(0, MOST_MEETINGS).map(shortened),
    covered: reading.covered,
    problems: [...(cut.size ? [tooMany] : []), ...distinctProblems.values()].slice(0, MOST_PROBLEMS),
  };
}
