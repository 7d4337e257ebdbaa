import type { Hint } from './script.js';
import { isBlank } from './text.js';

/** The host's suggestions for a question, without blanks, repeats, or what the script already offers. */
export function suggestionsFrom(texts: readonly (string | null | undefined)[], scripted: Hint[]): Hint[] {
  const seen = new Set(scripted.flatMap(({ label, answer = label }) => [label.toLowerCase(), answer.toLowerCase()]));
  return texts.flatMap((text) => {
    const label = text?.trim() ?? '';
    if (isBlank(label) || seen.has(label.toLowerCase())) return [];
    seen.add(label.toLowerCase());
    return { label };
  });
}
