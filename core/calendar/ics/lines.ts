const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const TAB = 0x09;
const COLON = 0x3a;
const SEMICOLON = 0x3b;

export const unfold = (line: string): string => (line.includes('\n') ? line.replace(/\r?\n[ \t]?/g, '') : line);

/** A calendar pasted from a page or a template can be indented throughout, which would read as one long fold. */
function withoutIndent(text: string): string {
  const indent = /BEGIN:VCALENDAR\r?\n([ \t]+)/i.exec(text.slice(0, 200))?.[1];
  return indent ? text.replaceAll(`\n${indent}`, '\n') : text;
}

/** Where the line that begins at `start` ends, folds included. Blank lines between the folds do not end it. */
function endOfLine(text: string, start: number): number {
  for (let at = start; ;) {
    const end = text.indexOf('\n', at);
    if (end < 0) return text.length;
    let next = text.charCodeAt((at = end + 1));
    while (next === LF || next === CR) next = text.charCodeAt(++at);
    if (next !== SPACE && next !== TAB) return text.charCodeAt(end - 1) === CR ? end - 1 : end;
  }
}

function endOfName(text: string, start: number, end: number): number {
  let at = start;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === COLON || code === SEMICOLON) break;
  }
  return at;
}

/**
 * Calls `visit` with each line whose name is among `names`, and the rest of that line, still folded.
 * Most of a feed is never looked at again, so nothing is copied or unfolded here.
 */
export function forEachLine(source: string, names: string[], visit: (name: string, rest: string) => void): void {
  const text = withoutIndent(/\r(?!\n)/.test(source) ? source.replace(/\r\n?/g, '\n') : source);
  // Each spelling met so far, with the name it stands for, or '' for one that is not wanted.
  const spellings = new Map<string, string>();
  for (let start = Math.max(text.search(/\S/), 0); start < text.length;) {
    const end = endOfLine(text, start);
    const nameEnd = endOfName(text, start, end);
    const spelling = text.slice(start, nameEnd);
    let name = spellings.get(spelling);
    if (name === undefined) {
      const tidy = unfold(spelling).replace('ï»¿', '').trim().toUpperCase();
      name = names.find((wanted) => wanted === tidy) ?? '';
      if (spellings.size < 1000) spellings.set(spelling, name);
    }
    if (name && nameEnd < end) visit(name, text.slice(nameEnd, end));
    start = end + 1;
    while (text.charCodeAt(start) === LF || text.charCodeAt(start) === CR) start++;
  }
}
