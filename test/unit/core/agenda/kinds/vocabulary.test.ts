import { expect, test } from 'vitest';
import { phrasesIn, phrasesOf } from '../../../../../core/agenda/kinds/terms.js';
import { ENGLISH } from '../../../../../core/agenda/kinds/vocabulary/english.js';
import { FRENCH } from '../../../../../core/agenda/kinds/vocabulary/french.js';
import { SPANISH } from '../../../../../core/agenda/kinds/vocabulary/spanish.js';

test('no phrase means two things, in one language or across them', () => {
  const entries = [ENGLISH, FRENCH, SPANISH].flatMap((vocabulary) =>
    Object.entries(vocabulary).flatMap(([list, phrases]) => phrasesOf(phrases).map((phrase) => [phrase, list])),
  );
  const lists = new Map(entries);
  expect(entries.filter(([phrase, list]) => !phrase || lists.get(phrase) !== list)).toEqual([]);
});

test('every phrase is written so that a title can hold it', () => {
  const phrases = [ENGLISH, FRENCH, SPANISH].flatMap((vocabulary) => Object.values(vocabulary).flatMap(phrasesOf));
  const isFound = (phrase) => phrasesIn(phrase).length === 1 && phrasesIn(phrase)[0].term !== 'unlisted';
  expect(phrases.filter((phrase) => !isFound(phrase))).toEqual([]);
});
