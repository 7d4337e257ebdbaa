import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import weights from '../../../../../core/agenda/kinds/weights.json';
import { readAdvisors, trainingAdvisors } from '../../../../../scripts/kinds/examples.js';
import { train } from '../../../../../scripts/kinds/train.js';
import { sharedCase } from '../../../../support/shared-cases.js';

test('the committed weights are those that `npm run train:kinds` writes', { timeout: 60_000 }, () => {
  expect(weights).toEqual(JSON.parse(train(trainingAdvisors())));
});

test('no title that is measured on is trained on, whatever its case or punctuation', () => {
  const plain = (title) =>
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(' ');
  const titlesOf = (advisors) => advisors.flatMap(({ weeks }) => weeks.flat()).map(({ title }) => title);
  const own = (name) => resolve(import.meta.dirname, '../../../../fixtures/kinds', name);
  const measured = titlesOf(readAdvisors(own('held-out-advisors.txt')));
  for (const path of [
    ...['days.json', 'held-out-days.json', 'held-out-titles.json'].map(own),
    ...['days.json', 'titles.json', 'weeks.json'].map(sharedCase).filter(Boolean),
  ])
    JSON.parse(readFileSync(path, 'utf8'), (key, value) => (key === 'title' && measured.push(value), value));
  const forbidden = new Set(measured.map(plain).filter(Boolean));
  expect(titlesOf(trainingAdvisors()).filter((title) => forbidden.has(plain(title)))).toEqual([]);
});
