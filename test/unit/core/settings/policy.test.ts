import { expect, test } from 'vitest';
import { effectiveSettings, unknownPolicy } from '../../../../core/settings/policy.js';
import { readPolicy } from '../../../../core/settings/read-policy.js';
import { DEFAULT_SETTINGS } from '../../../../core/settings/settings.js';

const EAGER = {
  journal: true,
  answerHistory: true,
  model: 'endpoint',
  modelUrl: 'https://mine.example/v1',
  usage: true,
  leadMinutes: 2,
};
const ALL_OFF = {
  nudge: false,
  readPages: false,
  readFeeds: false,
  journal: false,
  answerHistory: false,
  model: 'off',
  usage: false,
};
const under = (raw, chosen = EAGER) => effectiveSettings(chosen, readPolicy(raw));

test('with no policy, the defaults and the advisor decide', () => {
  expect(under({})).toEqual({ ...DEFAULT_SETTINGS, ...EAGER });
});

test('rounds chosen for another pattern are cut to what this one allows', () => {
  expect([under({}, { rounds: 9 }).rounds, under({}, { rounds: 9, pattern: 'box' }).rounds]).toEqual([4, 9]);
});

test('a value is a default until it is locked', () => {
  expect(under({ leadMinutes: 10 }, {}).leadMinutes).toBe(10);
  expect(under({ leadMinutes: 10 }).leadMinutes).toBe(2);
  expect(under({ leadMinutes: 10, locked: ['leadMinutes'] }).leadMinutes).toBe(10);
});

test.each([
  [{}, true],
  [{ answerHistory: false }, true],
  [{ journal: true, locked: ['journal'] }, true],
  [{ answerHistory: false, carryIntention: true, locked: ['answerHistory'] }, false],
  [{ journal: false, locked: ['journal'] }, false],
  [{ locked: ['answerHistory'] }, false],
  [{ locked: ['answerHistroy'] }, false],
])('under %j an intention may be carried: %s', (raw, isAllowed) => {
  expect(under(raw, { carryIntention: true }).carryIntention).toBe(isAllowed);
  expect(readPolicy(raw).locked.includes('carryIntention')).toBe(!isAllowed);
});

test('answer history can be locked off, alone or with the journal, and never on', () => {
  expect(under({ answerHistory: false, locked: ['answerHistory'] })).toMatchObject({
    journal: true,
    answerHistory: false,
  });
  expect(under({ journal: false, locked: ['journal'] }).answerHistory).toBe(false);
  const forcing = { journal: true, answerHistory: true, locked: ['journal', 'answerHistory'] };
  expect(under(forcing, {}).answerHistory).toBe(false);
  expect(readPolicy(forcing).problems).toEqual(['answerHistory can be locked off, but never switched on.']);
});

test('locking a service locks the address that the firm gave it', () => {
  expect(under({ model: 'endpoint', modelUrl: 'https://firm.example/v1', locked: ['model'] }).modelUrl).toBe(
    'https://firm.example/v1',
  );
});

test.each([
  [{ model: 'of' }, 'model must be', { model: 'off', usage: true }],
  [
    { usage: true, usageEndpoint: 'http://collector.example' },
    'usageEndpoint must be an https:',
    { usage: false, journal: true },
  ],
  [{ journal: 'no' }, 'journal must be boolean', { journal: false }],
  [{ locked: ['readFeeds'] }, 'readFeeds is locked, but its value is missing', { readFeeds: false, readPages: true }],
  [{ leadMinutes: 60 }, 'leadMinutes must be a whole number from 1 to 15', { leadMinutes: 2, nudge: true }],
  [{ locked: ['jurnal'] }, '“jurnal” is not a setting', ALL_OFF],
  [{ locked: 'journal' }, 'locked must be a list', ALL_OFF],
  [{ colour: 'red' }, 'colour is not a known key', EAGER],
  [{ feedAddresses: ['ftp://secret'] }, 'feedAddresses, entry 1:', EAGER],
])('%j is shown by name, and errs toward off', (raw, problem, settings) => {
  expect(readPolicy(raw).problems).toEqual([expect.stringContaining(problem)]);
  expect(under(raw)).toMatchObject(settings);
});

test('a policy that has not arrived forbids everything, and deletes nothing', () => {
  expect(effectiveSettings({ ...EAGER, retentionDays: 30 }, unknownPolicy())).toMatchObject({
    ...ALL_OFF,
    retentionDays: 0,
  });
});

test('a switch may be 0 or 1, as the registry gives it, and a number stays a number', () => {
  const { values, problems } = readPolicy({ journal: 0, sound: 1, leadMinutes: 1, locked: ['journal'] });
  expect(problems).toEqual([]);
  expect(values).toMatchObject({ journal: false, sound: true, leadMinutes: 1, carryIntention: false });
  expect(readPolicy({ journal: 2, model: 0 }).problems).toHaveLength(2);
});
