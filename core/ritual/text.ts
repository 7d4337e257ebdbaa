const SHOWN_LIMIT = 280;
// Spaces, controls, zero-width characters and the blank Braille cell.
const VISIBLE = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/u;

export const isBlank = (text: string): boolean => !VISIBLE.test(text);

export const capitalise = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** Without the marks that force a direction, any of which could turn the words after it round. */
export const withoutOverrides = (text: string): string => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

/** Text as it is shown: with no overrides, and up to 280 characters, cut at a grapheme with an ellipsis. */
export function clip(given: string, limit = SHOWN_LIMIT): string {
  const text = withoutOverrides(given);
  if (text.length <= limit) return text;
  let count = 0;
  let cut = 0;
  for (const { index } of new Intl.Segmenter().segment(text)) {
    if (++count === limit) cut = index;
    if (count > limit) return `${text.slice(0, cut).trimEnd()}…`;
  }
  return text;
}

export type Values = Record<string, string | number | undefined>;

/** Fills a line's placeholders once, so that braces in a value stay text. */
export const fill = (line: string, values: Values): string =>
  line.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? ''));

export const paragraphsOf = (line: string): string[] => line.split('\n\n');

/** Drops a final full stop, but not an ellipsis or the stop of "a.m." or "Jr.". */
export const withoutFullStop = (text: string): string => text.replace(/(?<!\..?|\b(?:[JS]r|Inc|etc))\.$/, '');

export const wordSet = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));
