// Fictional meetings, placed around the present so that the sample never looks abandoned.

interface SampleMeeting {
  title: string;
  start: Date;
  end: Date;
}

const MINUTE = 60_000;
const QUARTER_HOUR = 15 * MINUTE;
const MEETING_LENGTH = 45 * MINUTE;

const DIARY: [daysFromToday: number, hour: number, title: string][] = [
  [-9, 11, 'Lindqvist portfolio review'],
  [-6, 14, 'Abara college planning'],
  [-4, 10, 'Castellan insurance review'],
  [-3, 13, 'Nakamura first meeting'],
  [-2, 9, 'Whitlock retirement income'],
  [-2, 15, 'Team planning'],
  [-1, 11, 'Duarte tax planning'],
  [0, 11, 'Okafor first meeting'],
  [0, 14, 'Estate planning call'],
  [0, 16, 'Fenwick check-in'],
  [1, 10, 'Raman business sale'],
  [2, 13, 'Bellamy trust review'],
  [3, 9, 'Sorensen annual review'],
  [4, 15, 'Okafor follow-up'],
  [7, 11, 'Marchetti charitable giving'],
  [12, 14, 'Whitlock check-in'],
];

/** The sample client's meeting: on the first quarter hour that leaves time to warm up. */
export function nextMeeting(now: Date): SampleMeeting {
  const start = Math.ceil((now.getTime() + 5 * MINUTE) / QUARTER_HOUR) * QUARTER_HOUR;
  return meetingAt(new Date(start), 'Harlow annual review');
}

export function meetingsAround(now: Date): SampleMeeting[] {
  const next = nextMeeting(now);
  const others = DIARY.map(([days, hour, title]) =>
    meetingAt(new Date(now.getFullYear(), now.getMonth(), now.getDate() + days, hour), title),
  );
  return [next, ...others.filter(({ start, end }) => end <= next.start || start >= next.end)];
}

function meetingAt(start: Date, title: string): SampleMeeting {
  return { title, start, end: new Date(start.getTime() + MEETING_LENGTH) };
}
