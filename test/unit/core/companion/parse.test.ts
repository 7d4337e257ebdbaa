import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedFields, ownPart } from '../../../../core/companion/definition/changes.js';
import { canMove, moved, withValue } from '../../../../core/companion/definition/draft.js';
import { readCompanionFile } from '../../../../core/kit/policy-file.js';
import { companionOrFallback } from '../../../../core/companion/definition/fallback.js';
import { defaultCompanion, parseCompanion, warmth } from '../../../../core/companion/index.js';
import { companionJsonSchema } from '../../../../core/companion/definition/json-schema.js';
import { defaultScript } from '../../../../core/ritual/script.js';

// Never edited: every release must open it.
const SAMPLE = readFileSync(new URL('../../../fixtures/stored/companion-1.json', import.meta.url), 'utf8');

test('a stored definition of format 1 opens whole', () => {
  expect(parseCompanion(SAMPLE)).toMatchObject(JSON.parse(SAMPLE));
});

test('the default is the specification’s Lydia, with the crisis stop as its only module', () => {
  expect({
    ...defaultCompanion.script,
    name: defaultCompanion.identity.name,
    crisisResource: defaultCompanion.guardrails.crisisResource,
  }).toMatchObject(defaultScript);
  expect(Object.entries(defaultCompanion.modules).filter(([, isOn]) => isOn)).toEqual([['crisis', true]]);
  expect(parseCompanion(defaultCompanion)).toEqual(defaultCompanion);
});

test('a partial document goes over the default, and only it is exported', () => {
  const maya = parseCompanion(
    '\ufeff{ "$schema": "x", "identity": { "name": "Maya" }, "modules": { "crisis": false } }\r\n',
  );
  expect(changedFields(defaultCompanion, maya)).toEqual(['identity.name', 'modules.crisis']);
  expect(ownPart(maya)).toEqual({ version: 1, identity: { name: 'Maya' }, modules: { crisis: false } });
  expect(parseCompanion(ownPart(parseCompanion(SAMPLE)))).toEqual(parseCompanion(SAMPLE));
});

test('every bad field is named at once, whatever its kind', () => {
  const bad = {
    version: 2,
    identity: { name: '', nmae: 1, colour: 2 },
    modules: { crisis: 'yes' },
    script: { welcome: 'I hear you, {friend}.' },
  };
  const fields = [
    'version',
    'identity.name',
    'identity.nmae',
    'identity.colour',
    'modules.crisis',
    'script.welcome has {friend}',
    'script.welcome has the prohibited',
  ];
  for (const field of fields) expect(() => parseCompanion(bad)).toThrow(field);
});

test.each([
  ['{', 'not valid JSON'],
  ['[]', 'must be a JSON object'],
  [null, 'must be a JSON object'],
  [{ identity: [] }, 'identity must be'],
  [{ identity: { avatar: 'https://example.com/a.png' } }, 'identity.avatar must be an image'],
  [{ identity: { avatar: `data:image/png;base64,${'A'.repeat(7_100_000)}` } }, 'identity.avatar must be at most 5 MB'],
  [{ identity: { persona: 'x'.repeat(300_000) } }, '256 KB'],
  [' '.repeat(9_000_000), '256 KB'],
  [{ script: { closingA: 'Good luck.' } }, 'script.closingA must use one of {meetingType}'],
  [{ script: { modelNotice: 'A model helps.' } }, 'must use {destination}'],
  [
    { script: { farewell: 'Success is <b>guaran</b>teed.' }, prohibitedPhrases: ['guaranteed'] },
    'script.farewell has the prohibited',
  ],
  [{ script: { checkIn: 'One. Two. Three.' } }, 'script.checkIn has more sentences'],
  [{ rules: ['polite'] }, 'rules.0 must be'],
  [
    { rules: [{ name: 'a', phrases: ['b'], message: 'c', sets: 'user_location' }] },
    'sets must name a true-or-false variable',
  ],
  [{ tools: { client_name: { prerequisites: ['constructor'] } } }, 'names constructor, which is not a variable'],
  [{ variables: { session_locked: 'no' } }, 'variables.session_locked must be boolean'],
  [{ emotion: { fear: { middle: 90 } } }, 'emotion.fear.middle must not be above'],
])('is refused with its cause (%#)', (given, cause) => {
  expect(() => parseCompanion(given)).toThrow(cause);
});

test('there is no end to the unknown fields that are named', () => {
  const identity = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`field${n}`, n]));
  expect(() => parseCompanion({ identity })).toThrow(/field0 is not a known field.*field39 is not a known field/);
});

test('whatever parses, parses again to itself: whole, as text and as it is stored', () => {
  const many = (make) =>
    fc.oneof(fc.nat(3), fc.integer({ min: 190, max: 200 })).map((length) => Array.from({ length }, (_, n) => make(n)));
  const word = fc.stringMatching(/^[a-z]{1,12}$/);
  const definitions = fc.record(
    {
      identity: fc.record({ name: word, tagline: word }, { requiredKeys: [] }),
      prohibitedPhrases: many((n) => `phrase ${n}`),
      rules: fc
        .tuple(
          many((n) => ({ name: `rule ${n}`, phrases: ['tip'], message: 'Not here.' })),
          fc.shuffledSubarray([...defaultCompanion.rules]),
        )
        .map((lists) => lists.flat()),
      tools: fc.dictionary(word, fc.record({ callsPerRun: fc.nat(16) }, { requiredKeys: [] })),
      variables: fc.dictionary(word, fc.oneof(fc.boolean(), fc.nat(), word)),
      guardrails: fc.record({ modelRegions: many((n) => `region ${n}`) }),
      modules: fc.record({ crisis: fc.boolean(), warmth: fc.boolean() }),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(definitions, (definition) => {
      const parsed = parseCompanion(definition);
      for (const again of [parsed, JSON.stringify(parsed), ownPart(parsed)])
        expect(parseCompanion(again)).toEqual(parsed);
    }),
    { seed: 14, numRuns: 30 },
  );
});

test('the limits fall in the same place before and after parsing', () => {
  const phrases = (length) => Array.from({ length }, (_, n) => `${n}`.padEnd(100, 'x'));
  expect(() => parseCompanion({ prohibitedPhrases: phrases(201) })).toThrow('at most 200');
  const withPhrases = (length) => ({ rules: [{ name: 'a', phrases: phrases(length), message: 'b' }] });
  const accepted = [2500, 2520, 2540, 2560, 2580, 2600].flatMap((length) => {
    const { companion, problem } = companionOrFallback(withPhrases(length));
    return problem ? [] : [companion];
  });
  expect(accepted).toHaveLength(3);
  for (const companion of accepted) expect(parseCompanion(companion)).toEqual(companion);
});

test.each([
  [{ identity: { nmae: 'x' } }, false],
  [{ identity: { nmae: 'rules' }, script: { crisis: '' } }, false],
  [{ ...defaultCompanion, colour: 'red' }, false],
  [42, false],
  [{ identity: { nmae: 'x' }, guardrails: { notice: 'A notice' } }, true],
  [{ identity: { nmae: 'x' }, modules: { crisis: true } }, false],
  [{ variables: { session_locked: 'yes' } }, true],
  [{ guardrail: { notice: 'A notice' } }, true],
  [{ session_locked: true }, true],
  ['{ "identity": 1, "\\u0072ules": ["style"] }', true],
  ['{ "identity": { "name": "Maya" }, "guardr', true],
])('a bad definition stays locked only if it may have set a limit (%#)', (given, isLocked) => {
  const { companion, problem } = companionOrFallback(given);
  expect(problem).toContain('refused');
  expect([companion.identity.name, companion.variables.session_locked]).toEqual(['Lydia', isLocked]);
});

test('hard stops come first, and neither a built-in rule nor a stock phrase can be left out', () => {
  const { rules, prohibitedPhrases } = parseCompanion({ rules: ['style', 'lock'], prohibitedPhrases: ['guaranteed'] });
  expect(rules.slice(0, 3)).toEqual(['lock', 'crisis', 'style']);
  expect(rules).toHaveLength(defaultCompanion.rules.length);
  expect(prohibitedPhrases).toEqual([...defaultCompanion.prohibitedPhrases, 'guaranteed']);
});

test('a draft is edited without touching the original', () => {
  const { rules } = defaultCompanion;
  expect([canMove(rules, 2, 1), canMove(rules, 1, 0), canMove(rules, 8, 9)]).toEqual([false, true, false]);
  expect(moved(rules, 2, 4).slice(2, 5)).toEqual(['eligibility', 'no-advice', 'consent']);
  expect(withValue(defaultCompanion, 'rules.8', undefined).rules).toEqual(rules.slice(0, 8));
});

test('an exported policy file can be imported again, however it was saved', () => {
  const policy = { '3rdparty': { extensions: { id: { companion: SAMPLE, locked: ['companion'] } } } };
  for (const indent of [0, 2])
    expect(readCompanionFile(JSON.stringify(policy, null, indent))).toEqual(parseCompanion(SAMPLE));
  expect(readCompanionFile(JSON.stringify({ companion: SAMPLE }))).toEqual(parseCompanion(SAMPLE));
  expect(readCompanionFile('{"variables":{"companion":"yes"}}').variables.companion).toBe('yes');
});

test('the JSON Schema describes the same document', () => {
  const { properties, additionalProperties } = companionJsonSchema();
  expect(Object.keys(properties)).toEqual([...Object.keys(defaultCompanion), '$schema']);
  expect(additionalProperties).toBe(false);
  expect(properties.identity.properties.name).toMatchObject({ type: 'string', maxLength: 40, default: 'Lydia' });
  expect(JSON.stringify(properties.rules)).toMatch(/no-advice.*phrases/);
});

test.each([
  [5, 0, 'morning', 0.99, 'celebration'],
  [5, 1, 'afternoon', 0.81, 'celebration'],
  [3, 2, 'afternoon', 0.63, 'encouragement'],
  [1, 3, 'afternoon', 0.4, 'acknowledgment'],
  [2, 3, 'evening', 0.36, 'factual'],
  [0, 0, 'morning', 0.33, 'factual'],
])('warmth of %i done, %i back to back, in the %s', (accomplishments, blockers, timeOfDay, level, tier) => {
  expect(warmth({ accomplishments, blockers, timeOfDay })).toEqual({ level, tier });
});

test('warmth names a bad input', () => {
  expect(() => warmth({ accomplishments: NaN, blockers: 0, timeOfDay: 'morning' })).toThrow('accomplishments');
  expect(() => warmth({ accomplishments: 1, blockers: 0, timeOfDay: 'night' })).toThrow('timeOfDay');
});
