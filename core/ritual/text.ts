const SHOWN_LIMIT = 280;
// Spaces, controls, zero-width characters and the blank Braille cell.
const VISIBLE = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]/u;

export const isBlank = (text: string): boolean => !VISIBLE.test(text);

export const capitalise = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** Text as it is shown: up to 280 characters, cut at a grapheme with an ellipsis. */
export function clip(text: string): string {
  if (text.length <= SHOWN_LIMIT) return text;
  let count = 0;
  let cut = 0;
  for (const { index } of new Intl.Segmenter().segment(text)) {
    if (++count === SHOWN_LIMIT) cut = index;
    if (count > SHOWN_LIMIT) return `${text.slice(0, cut).trimEnd()}…`;
  }
  return text;
}

/** Splits a line at its placeholders: the odd items are their names. */
export const splitLine = (line: string): string[] => line.split(/\{(\w+)\}/);

export type Values = Record<string, string | number | undefined>;

/** Fills a line's placeholders once, so that braces in a value stay text. */
export const fill = (line: string, values: Values): string =>
  splitLine(line)
    .map((piece, index) => (index % 2 ? values[piece] : piece))
    .join('');

export const paragraphsOf = (line: string): string[] => line.split('\n\n');
