// The journal's figures and results, in words.
import { msg, str } from '@lit/localize';
import { isCompleted, type JournalEntry, type StepName, wholeSeconds } from '../../../core/journal/entry.js';
import type { ImportResult } from '../../../core/journal/importing.js';
import type { Month } from '../../../core/journal/month.js';
import { forCount, formatNumber } from '../../../core/translation/formats.js';
import { describeFault } from '../shared/fault-sentences.js';

export const leftAt = (): Record<StepName, string> => ({
  WELCOME: msg('Left at the welcome'),
  QUESTION_1: msg('Left at the first question'),
  QUESTION_2: msg('Left at the second question'),
  QUESTION_3: msg('Left at the third question'),
  BREATHING_OFFER: msg('Left at the breathing offer'),
  BREATHING_EXERCISE: msg('Left at the breathing'),
});

export function durationText(ms: number): string {
  const seconds = wholeSeconds(ms);
  return seconds < 60 ? `${seconds} s` : msg(str`${Math.floor(seconds / 60)} min ${seconds % 60} s`);
}

/** Only all is 100%, and only none is 0%. */
export function percentText(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  const shown = part > 0 && part < whole ? Math.min(99, Math.max(1, percent)) : percent;
  return formatNumber(shown / 100, { style: 'percent' });
}

export function describeOutcome(entry: JournalEntry): string {
  const { status, abandonedAt, didBreathe, durationMs, pace } = entry;
  if (status === 'declined') return msg('Not right now');
  if (status === 'abandoned') return leftAt()[abandonedAt ?? 'WELCOME'];
  if (!isCompleted(entry)) return leftAt().BREATHING_EXERCISE;
  const duration = durationText(durationMs);
  if (pace === 'breath') return msg(str`Took one breath in ${duration}`);
  return didBreathe ? msg(str`Completed with breathing in ${duration}`) : msg(str`Completed in ${duration}`);
}

function describeWarmUps({ warmUps, meetings, warmedUp }: Month): string {
  if (warmedUp > 0 && warmedUp < meetings)
    return msg(str`This month you warmed up before ${warmedUp} of ${meetings} client meetings.`);
  if (warmedUp === 1) return msg('This month you warmed up before your one client meeting.');
  if (warmedUp === 2) return msg('This month you warmed up before both client meetings.');
  if (warmedUp > 2) return msg(str`This month you warmed up before all ${meetings} client meetings.`);
  if (warmUps === 1) return msg('This month you warmed up once.');
  if (warmUps > 1) return msg(str`This month you warmed up ${warmUps} times.`);
  if (meetings === 1) return msg('This month you had one client meeting.');
  return meetings > 1 ? msg(str`This month you had ${meetings} client meetings.`) : msg('No warm-ups yet this month.');
}

/** It never says that none was kept: there is no judgement. */
function describeIntentions({ kept, partly }: Month): string[] {
  if (kept > 0)
    return [kept === 1 ? msg('You kept your intention once.') : msg(str`You kept your intention ${kept} times.`)];
  if (partly === 0) return [];
  return [
    partly === 1
      ? msg('You partly kept your intention once.')
      : msg(str`You partly kept your intention ${partly} times.`),
  ];
}

export const describeMonth = (month: Month): string => [describeWarmUps(month), ...describeIntentions(month)].join(' ');

export function describeImport(result: ImportResult, areAnswersLocked: boolean): string {
  const { total, added, duplicates, tooOld, answersLeftOut, stoppedBy } = result;
  if (stoppedBy) {
    const here = added + duplicates;
    const progress = msg(
      str`The import stopped with ${formatNumber(here)} of ${formatNumber(total)} entries in the journal. Import the file again to add the rest.`,
    );
    return `${here > 0 ? progress : msg('No entries were imported.')} ${describeFault(stoppedBy)}`;
  }
  const whyNoAnswers = areAnswersLocked
    ? msg('Answers were left out, as your firm has set.')
    : msg(
        'Answers were left out. To keep them, switch on “Also keep my answers” in the settings, and import the file again.',
      );
  return [
    forCount(added, msg(str`Imported ${added} entry.`), msg(str`Imported ${formatNumber(added)} entries.`)),
    duplicates &&
      forCount(duplicates, msg('1 was already here.'), msg(str`${formatNumber(duplicates)} were already here.`)),
    tooOld &&
      forCount(
        tooOld,
        msg('1 was older than you keep entries for.'),
        msg(str`${formatNumber(tooOld)} were older than you keep entries for.`),
      ),
    answersLeftOut && whyNoAnswers,
  ]
    .filter(Boolean)
    .join(' ');
}
