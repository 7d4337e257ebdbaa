import { companionOrFallback } from '../companion/definition/fallback.js';
import { withLinesFilled } from '../companion/definition/fill-lines.js';
import { isCrisis } from '../language/crisis.js';
import { findPhrase } from '../model/review/voice.js';

/** What is said instead of keeping an intention that was typed outside the ritual: the crisis message, or a firm's refusal. */
export function objectionTo(texts: string[], definition: object | undefined): string | undefined {
  const { script, rules } = withLinesFilled(companionOrFallback(definition).companion);
  if (texts.some(isCrisis)) return script.crisis;
  return rules
    .filter((rule) => typeof rule !== 'string')
    .find(({ effect, phrases }) => effect === 'refuse' && texts.some((text) => findPhrase(text, phrases) !== undefined))
    ?.message;
}
