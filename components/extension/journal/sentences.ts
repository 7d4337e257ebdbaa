// The journal's figures and results, in words.
import { isCompleted, type JournalEntry, type StepName, wholeSeconds } from '../../../core/journal/entry.js';
import type { ImportResult } from '../../../core/journal/importing.js';
import type { Month } from '../../../core/journal/month.js';
import { describeFault } from '../shared/fault-sentences.js';

export const LEFT_AT: Record<StepName, string> = {
  WELCOME: 'Left at the welcome',
  QUESTION_1: 'Left at the first question',
  QUESTION_2: 'Left at the second question',
  QUESTION_3: 'Left at the third question',
  BREATHING_OFFER: 'Left at the breathing offer',
  BREATHING_EXERCISE: 'Left at the breathing',
};

export function durationText(ms: number): string {
  const seconds = wholeSeconds(ms);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** Only all is 100%, and only none is 0%. */
export function percentText(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  return `${part > 0 && part < whole ? Math.min(99, Math.max(1, percent)) : percent}%`;
}

export function describeOutcome(entry: JournalEntry): string {
  const { status, abandonedAt, didBreathe, durationMs, pace } = entry;
  if (status === 'declined') return 'Not right now';
  if (status === 'abandoned') return LEFT_AT[abandonedAt ?? 'WELCOME'];
  if (!isCompleted(entry)) return LEFT_AT.BREATHING_EXERCISE;
  const duration = durationText(durationMs);
  if (pace === 'breath') return `Took one breath in ${duration}`;
  return didBreathe ? `Completed with breathing in ${duration}` : `Completed in ${duration}`;
}

function describeWarmUps({ warmUps, meetings, warmedUp }: Month): string {
  if (warmedUp > 0 && warmedUp < meetings)
    return `This month you warmed up before ${warmedUp} of ${meetings} client meetings.`;
  if (warmedUp === 1) return 'This month you warmed up before your one client meeting.';
  if (warmedUp === 2) return 'This month you warmed up before both client meetings.';
  if (warmedUp > 2) return `This month you warmed up before all ${meetings} client meetings.`;
  if (warmUps === 1) return 'This month you warmed up once.';
  if (warmUps > 1) return `This month you warmed up ${warmUps} times.`;
  if (meetings === 1) return 'This month you had one client meeting.';
  return meetings > 1 ? `This month you had ${meetings} client meetings.` : 'No warm-ups yet this month.';
}

/** It never says that none was kept: there is no judgement. */
function describeIntentions({ kept, partly }: Month): string[] {
  if (kept > 0) return [kept === 1 ? 'You kept your intention once.' : `You kept your intention ${kept} times.`];
  if (partly === 0) return [];
  return [partly === 1 ? 'You partly kept your intention once.' : `You partly kept your intention ${partly} times.`];
}

export const describeMonth = (month: Month): string => [describeWarmUps(month), ...describeIntentions(month)].join(' ');

/** The sentence for one, or for several with "#" as their number. */
const counted = (count: number, one: string, several: string): string =>
  count === 1 ? one : several.replace('#', count.toLocaleString());

export function describeImport(result: ImportResult, areAnswersLocked: boolean): string {
  const { total, added, duplicates, tooOld, answersLeftOut, stoppedBy } = result;
  if (stoppedBy) {
    const here = added + duplicates;
    const progress = `The import stopped with ${here.toLocaleString()} of ${total.toLocaleString()} entries in the journal. Import the file again to add the rest.`;
    return `${here > 0 ? progress : 'No entries were imported.'} ${describeFault(stoppedBy)}`;
  }
  const whyNoAnswers = areAnswersLocked
    ? 'Answers were left out, as your firm has set.'
    : 'Answers were left out. To keep them, switch on “Also keep my answers” in the settings, and import the file again.';
  return [
    counted(added, 'Imported 1 entry.', 'Imported # entries.'),
    duplicates && counted(duplicates, '1 was already here.', '# were already here.'),
    tooOld && counted(tooOld, '1 was older than you keep entries for.', '# were older than you keep entries for.'),
    answersLeftOut && whyNoAnswers,
  ]
    .filter(Boolean)
    .join(' ');
}
