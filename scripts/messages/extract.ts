// Finds every msg() in the extension's source.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { DEFAULT_TIERS } from '../../core/companion/warmth.js';
import { ROOT } from '../project.js';

const FOLDERS = ['core', 'platform', 'components/extension'];
/** The English that is given to `translated()` in current-language.ts. */
const IN_DATA = Object.values(DEFAULT_TIERS).flatMap(({ nudges, weekly }) => [...nudges, weekly]);

/** As a catalogue has it, with `{0}` for the first value. Nothing if it is not written out in the call. */
function textOf(argument: ts.Node | undefined): string | undefined {
  const literal = argument && ts.isTaggedTemplateExpression(argument) ? argument.template : argument;
  if (!literal) return undefined;
  if (ts.isStringLiteralLike(literal)) return literal.text;
  if (literal === argument || !ts.isTemplateExpression(literal)) return undefined;
  return literal.head.text + literal.templateSpans.map((span, index) => `{${index}}${span.literal.text}`).join('');
}

/** Throws, naming the line, at a message that could not be translated. */
export function messagesIn(path: string, source: string): string[] {
  const file = ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true);
  const messages: string[] = [];

  function visit(node: ts.Node): void {
    if (ts.isCallExpression(node) && node.expression.getText() === 'msg') {
      const where = `${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
      const text = textOf(node.arguments[0]);
      if (!text) throw new Error(`${where}: msg() takes a string, or a str or html template.`);
      if (text.includes('\n')) throw new Error(`${where}: a message must be on one line.`);
      if (!ts.findAncestor(node, ts.isFunctionLike))
        throw new Error(`${where}: call msg() in a function, because the language is not known as a module loads.`);
      messages.push(text);
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return messages;
}

/** Each once, in the order of the source, so that a translator finds a screen's messages together. */
export function allMessages(): string[] {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const messages = paths
    .filter((path) => path.endsWith('.ts') && !path.endsWith('current-language.ts'))
    .map((path) => path.replaceAll('\\', '/'))
    .sort()
    .flatMap((path) => {
      const source = readFileSync(join(ROOT, path), 'utf8');
      return source.includes('msg(') ? messagesIn(path, source) : [];
    });
  return [...new Set([...messages, ...IN_DATA])];
}
