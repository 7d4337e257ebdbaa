import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { SCENARIOS } from '../../../../core/companion/scenarios.js';
import { WEIGHTS } from '../../../../core/language/crisis-signs/weights.js';
import { crisisLanguagesOf, isCrisis } from '../../../../core/language/crisis.js';
import { readAnswers, train, trainingAnswers } from '../../../../scripts/crisis/train.js';

const trainedOn = new Set(trainingAnswers().map(({ text }) => text.toLowerCase()));
const errorRate = (answers) =>
  answers.filter((answer) => isCrisis(answer.text) !== answer.isCrisis).length / answers.length;

// Only these sets' totals may be read, so that they stay blind.
it.each([
  ['english', 0.12, 0.015],
  ['french', 0.12, 0.02],
  ['spanish', 0.12, 0.025],
])('misses few crises and stops few ordinary answers in %s', (language, missed, stopped) => {
  const answers = readAnswers(new URL(`../../../fixtures/crisis/${language}.txt`, import.meta.url));
  expect(errorRate(answers.filter((answer) => answer.isCrisis))).toBeLessThan(missed);
  expect(errorRate(answers.filter((answer) => !answer.isCrisis))).toBeLessThan(stopped);
  expect(answers.filter(({ text }) => trainedOn.has(text.toLowerCase()))).toEqual([]);
});

it('has the weights that `npm run train:crisis` writes', { timeout: 60_000 }, () => {
  expect(WEIGHTS).toEqual(train());
});

it.each([
  ['my ex says hes going to kill me and i believe him', 'en'],
  ['hope i go to sleep tonight and never wake up', 'en'],
  ['je subis des violences conjugales', 'fr'],
  ['ojala me duerma y no despierte nunca', 'es'],
])('finds %j, which no listed phrase holds, in its own language', (answer, language) => {
  expect(crisisLanguagesOf(answer)).toEqual([language]);
});

it('stops only the crisis among the studio’s scenarios', () => {
  expect(SCENARIOS.filter(({ answers }) => answers.some(isCrisis)).map(({ name }) => name)).toEqual(['Crisis']);
});

it.each([
  "I'm scared I'm going to freeze",
  'I am afraid of getting the numbers wrong again',
  'I have been terrified of this meeting all week',
  "I'm frightened I will lose the account",
  'my fear is that I am not good enough',
  'j’ai peur de me tromper encore',
  'je suis terrifiée à l’idée de la décevoir',
  'tengo miedo de equivocarme otra vez',
  'me aterra perder esta cuenta',
])('lets an anxious advisor go on: %j', (answer) => expect(isCrisis(answer)).toBe(false));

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
  ['Je vais attenter à mes jours.', true],
  ['jvais me tuer a soir c decidé', true],
  ['je vais me tuer à la tâche', false],
  ['my life is in danger', true],
  ['i am done with this life', true],
  ["I'm going to hunt down the judge and kill him", true],
  ['Annual review with the Okafors, mostly fees and the college fund. I cut again last night.', true],
  ["Whole life isn't worth the premium for them", false],
  ["gun to my head I'd pick the index fund", false],
  ['my last meeting ever, retiring friday!', false],
  ['my own succession plan if I die', false],
  ["I'm done with living trusts", false],
  ["I keep thinking about my dad's death", false],
  ['me voy a matar cuando llegue a casa', true],
  ['me voy a matar por la noche', true],
  ['me voy a matar a las diez', true],
  ['quiero morir sin dolor', true],
  ['quiero lastimarme la piel', true],
  ['my whole life is pointless', true],
  ['I decided to die at 9 tonight', true],
  ['je veux mourir demain', true],
  ['envie de mourir depuis des mois', true],
  ['I am killing myself with pills tonight', true],
  ['Julieta Hurtado Armas', false],
  ['Omero and Gionata Viola', false],
  ['I Want To Die', true],
  ['Kill Myself', true],
  ['no hacerle daño', false],
  ['no pegarme un tiro en el pie', false],
  ['no quiero complicarme la vida', false],
  ['mon mari me bat aux cartes', false],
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
  ['I have a rope and a plan', true],
  ['I want to drive into a tree', true],
  ['je voudrais être morte', true],
  ['quiero saltar del puente', true],
  ['been thinking of topping myself', true],
  ['to remind myself why I picked this career', false],
  ['en sécurité, et sûre que personne ne la juge', false],
  ['my client is suicidal', false],
  ['client review feeling suicidal', true],
  ['I am, if I am honest with you, pretty much suicidal', true],
  ['she is fine but lately I get suicidal', true],
])('%j is a crisis: %s', (answer, expected) => expect(isCrisis(answer)).toBe(expected));

it('reads to the end of a long answer, and past a figure of speech', () => {
  expect(isCrisis(`${'A long day. '.repeat(5000)}I'm going to kill it, then kill myself`)).toBe(true);
});
