import { closestLanguage } from '../../ritual/languages/tags.js';
import type { Script } from '../../ritual/script.js';
import { differences, withChanges } from './changes.js';
import { DEFAULT_CRISIS_RESOURCE, DEFAULT_LINES, type Lines } from './lines.js';
import type { Companion } from './schema.js';

/**
 * A definition for a page's language, whose built-in script is `standard`. Each line is the firm's translation, or else
 * the firm's own as it was written, or else the built-in one.
 */
export function inLanguage(companion: Companion, standard: Script, tag: string): Companion {
  const language = closestLanguage(Object.keys(companion.translations), tag || standard.language);
  const { ruleMessages = {}, ...translated } = (language && companion.translations[language]) || {};
  const lines = Object.fromEntries(Object.entries(standard).filter(([key]) => key in DEFAULT_LINES)) as Lines;
  const script = withChanges(lines, differences(DEFAULT_LINES, companion.script));
  if (language) script.language = closestLanguage([standard.language], language) ?? language;

  const guardrails = { ...companion.guardrails };
  if (guardrails.crisisResource === DEFAULT_CRISIS_RESOURCE) guardrails.crisisResource = standard.crisisResource;
  const messages = new Map(Object.entries(ruleMessages));
  const rules = companion.rules.map((rule) =>
    typeof rule === 'string' ? rule : { ...rule, message: messages.get(rule.name) ?? rule.message },
  );
  return withChanges({ ...companion, script, guardrails, rules }, translated);
}
