import { transformSync } from 'esbuild';
import type { Plugin } from 'rollup';
import ts from 'typescript';

/** Stands for a binding while its template is minified. In CSS it must pass for a declaration. */
const HOLES = { css: '--hole:0', html: '\0' };

function minifyCss(source: string): string {
  const code = source.replaceAll(HOLES.css, `${HOLES.css};`);
  return transformSync(code, { loader: 'css', minify: true }).code.trim();
}

/** Runs of white space shrink to one space, not to none, so that text still reads as it does unminified. */
const minifyHtml = (source: string): string => source.replace(/\s+/g, ' ').replace(/ (\/?>)/g, '$1');

/** Minifies the text of every `css` and `html` tagged template in a module. */
export function minifyTemplatesIn(code: string): string {
  const file = ts.createSourceFile('module.js', code, ts.ScriptTarget.Latest, true);
  const edits: { node: ts.Node; text: string }[] = [];

  function visit(node: ts.Node): void {
    ts.forEachChild(node, visit);
    if (!ts.isTaggedTemplateExpression(node)) return;
    const tag = node.tag.getText();
    if (tag !== 'css' && tag !== 'html') return;
    const { template } = node;
    const literals = ts.isTemplateExpression(template)
      ? [template.head, ...template.templateSpans.map((span) => span.literal)]
      : [template];
    const joined = literals.map((literal) => literal.text).join(HOLES[tag]);
    const texts = (tag === 'css' ? minifyCss(joined) : minifyHtml(joined)).split(HOLES[tag]);
    if (texts.length !== literals.length) throw new Error(`Minifying lost a binding of: ${node.getText()}`);
    for (const [index, literal] of literals.entries()) {
      const escaped = texts[index]?.replace(/\\|`|\$\{/g, '\\$&');
      edits.push({ node: literal, text: `${index ? '}' : '`'}${escaped}${index < texts.length - 1 ? '${' : '`'}` });
    }
  }

  visit(file);
  return edits
    .sort((a, b) => b.node.getStart() - a.node.getStart())
    .reduce((result, { node, text }) => result.slice(0, node.getStart()) + text + result.slice(node.end), code);
}

export const minifyTemplates = (): Plugin => ({
  name: 'minify-templates',
  transform: (code, id) =>
    id.includes('node_modules') || !/(?:css|html)`/.test(code) ? null : minifyTemplatesIn(code),
});
