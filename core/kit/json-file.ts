// JSON that a person has edited. JSON.parse would keep only the last of a repeated key, and names no line or key.
import { printParseErrorCode, visit } from 'jsonc-parser';
import { isGarbled } from '../text-file.js';

/** No policy or definition comes near it, and code that walks a value would run out of stack far beyond it. */
const DEEPEST_NESTING = 32;
const LONGEST_KEY_SHOWN = 80;
/** What a macOS profile cannot hold. Tabs and line breaks are text. */
const CONTROL_CHARACTER = /[^\P{Cc}\t\n\r]|[\p{Cs}\uFFFE\uFFFF]/gu;

const SYNTAX_HINTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing.',
  ColonExpected: 'A colon is missing.',
  PropertyNameExpected: 'A key in double quotes is missing, or there is a comma too many.',
  ValueExpected: 'A value is missing, or there is a comma too many.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'There is more after the last }. Put every key in one object.',
  InvalidCommentToken: 'JSON has no comments.',
  InvalidCharacter: 'The text holds a control character, such as a tab.',
  InvalidEscapeCharacter: 'A backslash must be written twice.',
  UnexpectedEndOfString: 'The text has no closing quote on its line.',
  InvalidSymbol: 'Keys and text need straight double quotes, and true and false are in lower case.',
};

export interface JsonFile {
  value: unknown;
  /** The line of a key, given as a dotted path, or else of the nearest key that holds it. */
  lineOf(path: string): number;
}

const codePointOf = (character: string): string =>
  `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;

/** Throws a TypeError that names the line and the key. */
export function readJsonFile(fileText: string): JsonFile {
  if (isGarbled(fileText)) throw new TypeError('Some of its characters cannot be read. Save it as UTF-8.');
  const text = fileText.replace(/^\uFEFF+/, '').trimEnd();
  if (!text) throw new TypeError('It is empty.');
  const lines = new Map<string, number>();
  /** For each object or list that is open, the lines of its keys. */
  const open: Map<string, number>[] = [];
  let path = '';

  function refuse(lineIndex: number, problem: (key: string) => string): never {
    const key = path.slice(0, LONGEST_KEY_SHOWN).replace(CONTROL_CHARACTER, codePointOf);
    throw new TypeError(`Line ${lineIndex + 1}: ${problem(key || 'the file')}`);
  }

  function refuseControlCharacter(value: unknown, lineIndex: number): void {
    const [found] = (typeof value === 'string' && value.match(CONTROL_CHARACTER)) || [];
    if (found) refuse(lineIndex, (key) => `${key} holds the control character ${codePointOf(found)}. Remove it.`);
  }

  function begin(_offset: number, _length: number, lineIndex: number): void {
    if (open.push(new Map()) > DEEPEST_NESTING)
      refuse(lineIndex, (key) => `${key} is nested more than ${DEEPEST_NESTING} levels deep.`);
  }

  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(name, _offset, _length, lineIndex, _column, parents) {
        path = [...parents(), name].join('.');
        refuseControlCharacter(name, lineIndex);
        const first = open.at(-1)?.get(name);
        if (first) refuse(lineIndex, (key) => `${key} is given twice, first on line ${first}. Join the two into one.`);
        open.at(-1)?.set(name, lineIndex + 1);
        lines.set(path, lineIndex + 1);
      },
      onLiteralValue: (value, _offset, _length, lineIndex) => refuseControlCharacter(value, lineIndex),
      onError(code, _offset, _length, lineIndex) {
        const hint = SYNTAX_HINTS[printParseErrorCode(code)] ?? '';
        refuse(lineIndex, (key) => `it is not valid JSON${path && ` at or after ${key}`}. ${hint}`.trim());
      },
    },
    { disallowComments: true },
  );

  const lineOf = (key: string): number => lines.get(key) ?? (key ? lineOf(key.replace(/\.?[^.]*$/, '')) : 1);
  return { value: JSON.parse(text), lineOf };
}
