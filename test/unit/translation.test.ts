import { readFileSync } from 'node:fs';
import { msg, str } from '@lit/localize';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { currentLanguage, setLanguage } from '../../core/translation/current-language.js';
import { forCount, formatList, formatUnit } from '../../core/translation/formats.js';
import { chooseLanguage, LANGUAGES } from '../../core/translation/languages.js';
import { allMessages, messagesIn } from '../../scripts/messages/extract.js';

const read = (path) => JSON.parse(readFileSync(new URL(`../../public/${path}`, import.meta.url), 'utf8'));
const fixedParts = (text) => (text.match(/\{\w+\}|<[^>]+>|%s/g) ?? []).sort();

describe.each(LANGUAGES.filter((language) => language !== 'en'))('the catalogue "%s"', (language) => {
  const catalogue = read(`messages/${language}.json`);

  test('has every message and no other (run `npm run messages`, then translate)', () => {
    const messages = allMessages();
    expect({
      missing: messages.filter((message) => !catalogue[message]),
      stale: Object.keys(catalogue).filter((message) => !messages.includes(message)),
    }).toEqual({ missing: [], stale: [] });
  });

  test('keeps each message’s values and markup', () => {
    for (const [english, translation] of Object.entries(catalogue).filter(([, text]) => text)) {
      expect(fixedParts(translation), english).toEqual(fixedParts(english));
    }
  });

  test('has the manifest’s words', () => {
    expect(Object.keys(read(`_locales/${language}/messages.json`))).toEqual(
      Object.keys(read('_locales/en/messages.json')),
    );
  });
});

test.each(LANGUAGES)('the description in "%s" is short enough for the stores', (language) => {
  expect(read(`_locales/${language}/messages.json`).description.message.length).toBeLessThanOrEqual(132);
});

test.each([
  ['const a = () => msg(label);', 'takes a string'],
  ['const a = () => msg(`At ${time}`);', 'takes a string'],
  ['const a = () => msg(html`One\n two`);', 'on one line'],
  ["const a = msg('Early');", 'in a function'],
])('%j cannot be translated, and is refused', (source, reason) => {
  expect(() => messagesIn('a.ts', source)).toThrow(new RegExp(`^a.ts:1: .*${reason}`));
});

test.each([
  ['auto', 'fr-CA', 'fr'],
  ['auto', 'es-419', 'es'],
  ['auto', 'de', 'en'],
  ['auto', 'fil', 'en'],
  ['en', 'fr', 'en'],
])('the setting "%s" in a browser in "%s" gives "%s"', (setting, browser, language) => {
  expect(chooseLanguage(setting, browser)).toBe(language);
});

describe('the current language', () => {
  const load = vi.fn(async () => ({ '{0} at {1}': 'À {1} : {0}', Later: '' }));
  vi.stubGlobal('window', new EventTarget());
  afterEach(() => setLanguage('en', load));

  test('in English, loads nothing', async () => {
    load.mockClear();
    await setLanguage('en', load);
    expect(load).not.toHaveBeenCalled();
  });

  test('may reorder values, and leaves an untranslated message in English', async () => {
    await setLanguage('fr', load);
    expect([msg(str`${'Ito'} at ${'9 h'}`), msg('Later')]).toEqual(['À 9 h : Ito', 'Later']);
  });

  test('governs plurals, lists and units', async () => {
    const sample = () => [forCount(0, 'one', 'other'), formatList(['a', 'b']), formatUnit(2, 'day').replace(/\s/, ' ')];
    expect(sample()).toEqual(['other', 'a and b', '2 days']);
    await setLanguage('fr', load);
    expect(sample()).toEqual(['one', 'a et b', '2 jours']);
  });

  test('stays as it was if a catalogue cannot be read', async () => {
    load.mockRejectedValueOnce(new Error('Gone'));
    await expect(setLanguage('es', load)).rejects.toThrow('Gone');
    expect(currentLanguage()).toBe('en');
  });
});
