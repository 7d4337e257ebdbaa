// Plays an advisor's weeks through the classifier, teaching it as they go.
import { answersOn, keyedHash, withAnswers } from '../../../../../core/agenda/kinds/teach.js';
import { classify } from '../../../../../core/agenda/kinds/classify.js';
import { learn } from '../../../../../core/agenda/kinds/learn.js';
import { DEFAULT_SETTINGS } from '../../../../../core/settings/settings.js';

const KEY = 'a key for tests';
const nudged = ({ given }) => (given === 'client' ? [{ source: 'nudged', isClient: true }] : []);

/** What each sort of advisor tells the extension of an event, in a week counted from 0. */
const HABITS = {
  'presses nothing': nudged,
  'checks two weeks': (event, week) =>
    week < 2 ? [{ source: 'checked', isClient: event.kind === 'client' }] : nudged(event),
  'only says no': (event) => [
    ...nudged(event),
    ...(event.given === 'client' && event.kind !== 'client' ? [{ source: 'corrected', isClient: false }] : []),
  ],
};

/** Each week's events, with the kind that they were `given` as the week began. */
export function playWeeks(weeks, habit) {
  const hash = keyedHash(KEY);
  let answers = [];
  return weeks.map((events, week) => {
    const meetings = events.map((event, index) => ({ ...event, series: [`${week} ${index}`] }));
    const results = classify(meetings, DEFAULT_SETTINGS, [], learn(answers, KEY)).map(({ kind, unsure }, index) => ({
      ...events[index],
      given: kind,
      unsure,
    }));
    const told = results.flatMap((event) =>
      HABITS[habit](event, week).flatMap((said) => answersOn([event], said, hash)),
    );
    answers = withAnswers(answers, told);
    return results;
  });
}
