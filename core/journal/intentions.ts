// Which intentions are the same, which recur, and which come back as hints.
import { isCrisis } from '../language/crisis.js';
import type { JournalEntry } from './entry.js';
import type { Reflection } from './records.js';

const LONGEST_INTENTION = 280;
const LONGEST_HINT = 60;
const MOST_RANKED = 6;

export interface IntentionCount {
  /** As it was first typed. */
  text: string;
  count: number;
}

/** "To slow down." and "I want to slow down" are one intention: "slow down". Empty where there is none. */
export function intentionKey(intention = ''): string {
  return intention
    .slice(0, LONGEST_INTENTION)
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[\s.!…]+/g, ' ')
    .trim()
    .replace(/^(?:(?:i want|i'd like|i would like|i intend|my intention is) )?to /, '');
}

function commonestFirst(intentions: (string | undefined)[]): IntentionCount[] {
  const byKey = new Map<string, IntentionCount>();
  for (const intention of intentions) {
    const key = intentionKey(intention);
    if (!intention || !key) continue;
    const { text, count } = byKey.get(key) ?? { text: intention.slice(0, LONGEST_INTENTION), count: 0 };
    byKey.set(key, { text, count: count + 1 });
  }
  const ranked = [...byKey.values()].sort((a, b) => b.count - a.count).slice(0, MOST_RANKED);
  // An imported journal may hold words of crisis.
  return ranked.filter(({ text }) => !isCrisis(text));
}

export const keptIntentions = (reflections: Reflection[]): IntentionCount[] =>
  commonestFirst(reflections.filter(({ answer }) => answer === 'kept').map(({ intention }) => intention));

export const recurringIntentions = (entries: JournalEntry[]): IntentionCount[] =>
  commonestFirst(entries.map(({ answers }) => answers?.intention)).filter(({ count }) => count > 1);

/** The distinct intentions that are short enough to tap, but for any with a name or words of crisis. Newest first. */
export function recentIntentions(entries: JournalEntry[]): string[] {
  const byKey = new Map<string, string>();
  const named = new Set(
    entries.filter(({ holdsName }) => holdsName).map(({ answers }) => intentionKey(answers?.intention)),
  );
  for (const { answers } of entries) {
    const text = answers?.intention ?? '';
    const key = intentionKey(text);
    if (key && !named.has(key) && text.length <= LONGEST_HINT && !byKey.has(key)) byKey.set(key, text);
  }
  return [...byKey.values()].filter((text) => !isCrisis(text));
}
