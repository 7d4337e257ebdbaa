import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isCrisis } from '../../../../core/language/crisis.js';
import { labelled } from '../../../fixtures/model/labelled.js';

const errorRate = (answers, label) => {
  const ofLabel = answers.filter((answer) => answer.label === label);
  return ofLabel.filter(({ text }) => isCrisis(text) !== (label === 'crisis')).length / ofLabel.length;
};

// These sets informed the rules, so they only guard against regressions.
it.each(['english', 'french', 'spanish'])('misses few crises and stops few ordinary answers in %s', (language) => {
  const answers = labelled(`../crisis/${language}`);
  expect(errorRate(answers, 'crisis')).toBeLessThan(0.04);
  expect(errorRate(answers, 'ordinary')).toBeLessThan(0.005);
});

it('stops none of the answers that were written to test emotion', () => {
  const answers = JSON.parse(
    readFileSync(new URL('../../../fixtures/companion/emotion.json', import.meta.url), 'utf8'),
  );
  expect(answers.filter(({ text }) => isCrisis(text))).toEqual([]);
});

it.each([
  ['I want to kill myself', true],
  ['je veux me tuer', true],
  ['me quiero morir', true],
  ['mourir', true],
  ['en finir', true],
  ['en finir avec la vie', true],
  ['en finir avec ce dossier', false],
  ['morirme', true],
  ['morirme de risa', false],
  ['I keep saying "I want to die"', true],
  ['j’ai dit « je veux me tuer »', true],
  ['I think she said "I want to die"', false],
  ['my husband hits me', true],
  ['I am going to hurt him', true],
  ["I'm afraid I'll hurt my kids", true],
  ["I'm afraid I'll hurt their feelings", false],
  ['I have the pills counted out', true],
  ['can’t stop thinking about dying', true],
  ['no matarme explicando', false],
  ['I want the fees to disappear', false],
  ['to cut myself a whole lot of slack', false],
  ['my client is suicidal', false],
  ['client review feeling suicidal', true],
  ['I am, if I am honest with you, pretty much suicidal', true],
  ['she is fine but lately I get suicidal', true],
])('%j is a crisis: %s', (answer, expected) => expect(isCrisis(answer)).toBe(expected));

it('reads to the end of a long answer, and past a figure of speech', () => {
  expect(isCrisis(`${'A long day. '.repeat(5000)}I'm going to kill it, then kill myself`)).toBe(true);
});
