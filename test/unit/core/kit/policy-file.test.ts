import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { policyForms } from '../../../../core/kit/forms.js';
import {
  readCompanionFile,
  readPolicyFile,
  refuseLargePolicy,
  withCompanion,
} from '../../../../core/kit/policy-file.js';
import { decodeText } from '../../../../core/text-file.js';

const VALUES = { leadMinutes: 1, journal: false, sound: true, excludeWords: ['Zoë'], locked: ['journal'] };
const read = (document) => readPolicyFile(JSON.stringify(document));

test('0 and 1 become switches, which is all that Chrome accepts outside Windows', () => {
  expect(read({ ...VALUES, journal: 0, sound: 1 })).toEqual(VALUES);
});

test('a companion may be written as an object', () => {
  expect(read({ companion: { identity: { name: 'Maya' } } })).toEqual({ companion: '{"identity":{"name":"Maya"}}' });
});

test.each(['chrome/linux.json', 'chrome/admin-console.json', 'firefox/policies.json'])('%s is read back', (name) => {
  const forms = policyForms({ chrome: { id: 'a', updateUrl: 'https://firm.example/update.xml' }, values: VALUES });
  expect(readPolicyFile(decodeText(forms[name]))).toEqual(VALUES);
});

test.each(['utf8', 'utf16le'])('a file that Windows saved as %s reads like a clean one', (encoding) => {
  const text = `\uFEFF${JSON.stringify(VALUES, null, 2).replaceAll('\n', '\r\n')}`;
  expect(readPolicyFile(decodeText(Buffer.from(text, encoding)))).toEqual(VALUES);
});

test.each([
  ['{"leadMinutes": 4,}', /not valid JSON/],
  ['', /is empty/],
  ['[]', /must be a JSON object/],
  ['{"excludeWords": ["Zo\uFFFD"]}', /Save it as UTF-8/],
  ['{"3rdparty": {"extensions": {"a": {}, "b": {}}}}', /one extension/],
  [
    '{"leadMinutes": 90, "jurnal": 0}',
    /leadMinutes must be a whole number from 1 to 15.\nLine 1: jurnal is not a known key/,
  ],
  ['{"journal": 2}', /journal must be boolean/],
  ['{"locked": ["usage"]}', /usage is locked, but its value is missing/],
  ['{"companion": {"modules": {"crisis": "yes"}}}', /modules.crisis/],
  ['{"locked": [],\n"journal": 0,\n"locked": ["journal"]}', /^Line 3: locked is given twice, first on line 1/],
  ['{"journal": 0,\r\n"\\u006aournal": 1}', /^Line 2: journal is given twice/],
  ['{"journal": 0}\n{"locked": []}', /^Line 2: .* Put every key in one object/],
  ['{"journal": 0,\n"Locked": []}', /^Line 2: Locked is not a known key/],
  ['{"__proto__": {}}', /^Line 1: __proto__ is not a known key/],
  ['{"policies": {"3rdparty": {"Extensions": {"a.b": {\n"jurnal": 0}}}}}', /^Line 2: jurnal is not/],
  ['{"3rdparty": {"extensions": {"a": {}}},\n"locked": []}', /^Line 2: locked is outside "3rdparty"/],
  ['{"journal": {"Value": false, "locked": true}}', /journal must be boolean/],
  ['{"companion": {"identity": {\n"nmae": "Nia"}}}', /^Line 2: identity.nmae is not a known field/],
  [JSON.stringify({ companion: '{"rules": [], "rules": []}' }, null, 1), /^Line 2: companion .* rules is given twice/],
  ['{"excludeWords": ["a\\u0000"]}', /excludeWords holds the control character U\+0000/],
  ['{"modelName": "a\tb"}', /modelName. The text holds a control character/],
  [`{"workDays": ${'['.repeat(100_000)}`, /workDays is nested more than 32 levels/],
  ['{\n"usage": true}', /^Line 2: usage is on, but there is no usageEndpoint/],
  ['{"model": "endpoint", "modelUrl": "https://ai.firm.example/v1"}', /no modelName/],
  ['{"model": "endpoint", "modelName": "small"}', /no modelUrl/],
  ['{"workingHoursOnly": true, "workDays": []}', /workDays is empty/],
  [
    '{"readFeeds": false, "locked": ["readFeeds"], "feedAddresses": ["https://firm.example/a.ics"]}',
    /while readFeeds is locked off/,
  ],
  [
    '{"readPages": false, "locked": ["readPages"], "calendarSites": ["https://crm.firm.example"]}',
    /while readPages is locked off/,
  ],
  ['{"pattern": "4-7-8", "rounds": 9}', /rounds must be at most 4/],
  ['{"carryIntention": true, "journal": false, "locked": ["journal"]}', /carryIntention cannot be on/],
])('bad policy %# is refused, with its cause', (text, cause) => {
  expect(() => readPolicyFile(text)).toThrow(cause);
});

test('the deployment guide’s policy keeps every lock of the example that it starts from', () => {
  const page = (name) => readFileSync(new URL(`../../../../docs/firms/${name}`, import.meta.url), 'utf8');
  const example = readPolicyFile(page('example-policy.json'));
  expect(readPolicyFile(/```json([^`]+)/.exec(page('deploy.md'))[1])).toMatchObject({
    ...example,
    locked: [...example.locked, 'microsoftClientId', 'microsoftTenant'],
  });
});

test.each(['chrome/linux.json', 'chrome/admin-console.json', 'firefox/policies.json'])(
  'the studio finds the companion in %s',
  (name) => {
    const values = withCompanion(VALUES, { identity: { name: 'Nia' } });
    const forms = policyForms({ chrome: { id: 'a', updateUrl: 'https://firm.example/update.xml' }, values });
    expect(readCompanionFile(decodeText(forms[name])).identity.name).toBe('Nia');
  },
);

test.each([
  ['{"identity": {"name": "A",\n"name": "B"}}', /^Line 2: identity.name is given twice, first on line 1/],
  ['{"identity": {},\n"guardrials": {}}', /^Line 2: guardrials is not a known field/],
  ['{"identity": {"name": "A\\u001b"}}', /identity.name holds the control character U\+001B/],
  [`{"variables": ${'{"a":'.repeat(20_000)}`, /variables.a.* is nested more than/],
  ['[]', /must be a JSON object/],
])('bad definition %# is refused, with its cause', (text, cause) => {
  expect(() => readCompanionFile(text)).toThrow(cause);
});

test('a file over the limit is refused by its size', () => {
  expect(() => refuseLargePolicy(8 * 1024 ** 2)).not.toThrow();
  expect(() => refuseLargePolicy(8 * 1024 ** 2 + 1)).toThrow('limit of 8 MB');
});

test('adding a companion keeps the rest of the policy in force, and its locks', () => {
  const once = withCompanion(VALUES, { identity: { name: 'Nia' } });
  expect(withCompanion(once, {})).toEqual({ ...VALUES, companion: '{}', locked: ['journal', 'companion'] });
});
