// Classifies a busy week, and fits as many answers as are kept. The titles are the training set's.
import { classify } from '../../core/agenda/kinds/classify.js';
import { learn } from '../../core/agenda/kinds/learn.js';
import { answersOn, keyedHash, MOST_ANSWERS } from '../../core/agenda/kinds/teach.js';
import { DEFAULT_SETTINGS } from '../../core/settings/settings.js';
import { trainingAdvisors } from '../../scripts/kinds/examples.js';
import { medianTimes, report } from './support/index.js';

const KEY = 'a key for the bench';
const events = trainingAdvisors().flatMap(({ weeks }) => weeks.flat());
const week = events
  .filter((_, index) => index % 40 === 0)
  .slice(0, 100)
  .map((event, index) => ({ ...event, id: `${index}`, series: [`${index}`], calendars: [] }));

const started = performance.now();
classify(week, DEFAULT_SETTINGS, []);
report(
  `Classifying ${week.length} events for the first time, with the weights to read, ms`,
  performance.now() - started,
);

const hash = keyedHash(KEY);
const all = events.flatMap((event) =>
  answersOn([event], { source: 'checked', isClient: event.kind === 'client' }, hash),
);
const answers = [...new Map(all.map((answer) => [answer.event, answer])).values()].slice(0, MOST_ANSWERS);
const learned = learn(answers, KEY);

const times = await medianTimes({
  classifying: () => classify(week, DEFAULT_SETTINGS, [], learned),
  fitting: () => learn(answers, KEY),
});
report(`Classifying ${week.length} events with the advisor's weights, ms`, times.classifying, { atMost: 50 });
report(`Fitting ${answers.length} answers, ms`, times.fitting, { atMost: 50 });
