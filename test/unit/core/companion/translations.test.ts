import { expect, onTestFinished, test, vi } from 'vitest';
import { ownPart } from '../../../../core/companion/definition/changes.js';
import { placeholdersIn, textsIn } from '../../../../core/companion/definition/lines.js';
import { parseCompanion } from '../../../../core/companion/definition/parse.js';
import { inLanguage } from '../../../../core/companion/definition/translations.js';
import { summaryOf } from '../../../../core/companion/summary.js';
import { voiceOf } from '../../../../core/companion/voice.js';
import { setLanguage } from '../../../../core/translation/current-language.js';
import french from '../../../../core/ritual/languages/french.js';
import spanish from '../../../../core/ritual/languages/spanish.js';
import { defaultScript } from '../../../../core/ritual/script.js';

test.each([french, spanish])('$language fills what English fills, and has as many rounds', (script) => {
  const lines = new Map(textsIn(script));
  // The closings need no verb that agrees with the client.
  const needed = (line) => new Set(placeholdersIn(line.toLowerCase()).filter((name) => name !== 'is'));
  for (const [path, line] of textsIn({ ...defaultScript, hints: undefined })) {
    expect(needed(lines.get(path)), path).toEqual(needed(line));
  }
});

test.each([
  [{ français: {} }, 'translations.français must be a language code'],
  [{ fr: { script: { farewel: 'Au revoir' } } }, 'translations.fr.script.farewel'],
  [{ fr: { script: { closingA: 'Allez-y.' } } }, 'translations.fr.script.closingA must use one of'],
  [{ fr: { script: { crisis: 'Stop.' } } }, 'translations.fr.script.crisis must use {resource}'],
  [{ fr: { guardrails: { notice: '' } } }, 'translations.fr.guardrails.notice must not be empty'],
  [{ fr: { ruleMessages: { Numbers: 'Non.' } } }, 'translations.fr.ruleMessages.Numbers is the name of no rule'],
])('%j is refused', (translations, message) => {
  expect(() => parseCompanion({ translations })).toThrow(message);
});

test('a translation is stored as it was given, with no English filled in', () => {
  const given = { version: 1, translations: { fr: { script: { questions: { intention: 'Votre cap?' } } } } };
  expect(ownPart(parseCompanion(given))).toEqual(given);
  expect(inLanguage(parseCompanion(given), french, 'fr-CA').script.questions).toEqual({
    ...french.questions,
    intention: 'Votre cap?',
  });
});

test('a definition that is itself in another language keeps it on an English page', () => {
  const { script } = inLanguage(parseCompanion({ script: { language: 'pt', ready: 'Sim' } }), defaultScript, 'en');
  expect([script.language, script.ready]).toEqual(['pt', 'Sim']);
});

test('the voice outside the ritual follows the language, and the firm’s own words', async () => {
  vi.stubGlobal('window', new EventTarget());
  const load = async (language) => (await import(`../../../../public/messages/${language}.json`)).default;
  onTestFinished(() => setLanguage('en', load));
  async function voice(definition, language) {
    await setLanguage(language, load);
    const summary = summaryOf(parseCompanion({ modules: { warmth: true }, ...definition }));
    return voiceOf(summary, { accomplishments: 0, blockers: 0, timeOfDay: 'morning' });
  }
  expect((await voice({}, 'fr')).weekly).toBe('0 préparation cette semaine.');
  const own = {
    warmth: { factual: { weekly: '{count} so far.' } },
    translations: { 'es-MX': { warmth: { factual: { weekly: 'Llevas {count}.' } } } },
  };
  expect((await voice(own, 'en')).weekly).toBe('0 warm-ups so far.');
  expect((await voice(own, 'es')).weekly).toBe('Llevas 0 preparaciones.');
  expect(await voice(own, 'fr')).toMatchObject({
    weekly: '0 warm-ups so far.',
    nudges: ['Prenez un moment avec Lydia avant d’entrer.', expect.any(String)],
  });
});
