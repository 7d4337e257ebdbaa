import { companionOrFallback } from '../companion/definition/fallback.js';
import { withLinesFilled } from '../companion/definition/fill-lines.js';
import { inLanguage } from '../companion/definition/translations.js';
import { isCrisis } from '../language/crisis.js';
import { findPhrase } from '../model/review/voice.js';
import { secondResource } from '../ritual/languages/crisis-resources.js';
import { loaderFor } from '../ritual/languages/loaders.js';
import { defaultScript } from '../ritual/script.js';

/**
 * What is said instead of keeping an intention that was typed outside the ritual: the crisis message, or a firm's refusal.
 * As in the ritual, the firm's rules do not read clients' names.
 */
export async function objectionTo(
  texts: string[],
  definition: object | undefined,
  language: string,
  names: string[] = [],
): Promise<string | undefined> {
  const standard = (await loaderFor(language)?.())?.default ?? defaultScript;
  const translated = inLanguage(companionOrFallback(definition).companion, standard, language);
  const { script, guardrails, rules } = withLinesFilled(translated);
  const flagged = [...texts, ...names].find(isCrisis);
  if (flagged) {
    const second = secondResource(guardrails.crisisResource, flagged);
    return second ? script.crisis.replace(guardrails.crisisResource, `$& ${second}`) : script.crisis;
  }
  return rules
    .filter((rule) => typeof rule !== 'string')
    .find(({ effect, phrases }) => effect === 'refuse' && texts.some((text) => findPhrase(text, phrases) !== undefined))
    ?.message;
}
