import { posix } from 'node:path';
import { Marked, type Tokens } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

const withoutTags = (html: string): string => html.replace(/<[^>]+>/g, '');

/** A Markdown page as a page of the site. `path` is from the project's root, as in `docs/firms/usage.md`. */
export function renderDoc(path: string, markdown: string): string {
  const folder = posix.dirname(path);
  const marked = new Marked(gfmHeadingId(), {
    renderer: {
      // On a phone the heading row is hidden, and each cell shows the name of its column.
      table({ header, rows }) {
        const contentOf = ({ tokens }: Tokens.TableCell): string => this.parser.parseInline(tokens);
        const headings = header.map(contentOf);
        const cell = (each: Tokens.TableCell, column: number): string =>
          `<td data-column="${withoutTags(headings[column] ?? '')}">${contentOf(each)}</td>`;
        const head = headings.map((heading) => `<th>${heading}</th>`).join('');
        const body = rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`).join('\n');
        return `<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>\n`;
      },
      link(link) {
        if (URL.canParse(link.href) || link.href.startsWith('#')) return false;
        // Source files are only in a checkout, so a link to one keeps its words alone.
        if (!posix.join(folder, link.href).startsWith('docs/')) return this.parser.parseInline(link.tokens);
        link.href = link.href.replace(/\.md(?=#|$)/, '.html');
        return false;
      },
    },
  });
  const body = marked.parse(markdown, { async: false });
  const title = withoutTags(/<h1[^>]*>(.*)<\/h1>/.exec(body)?.[1] ?? 'Guide');
  const language = /\.([a-z]{2})\.md$/.exec(path)?.[1] ?? 'en';
  const root = posix.relative(folder, '.');
  return `<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'; form-action 'none'" />
    <title>${title} · Warm-Up</title>
    <link rel="icon" href="${root}/mark.svg" />
    <link rel="stylesheet" href="${root}/styles/base.css" />
    <link rel="stylesheet" href="${root}/styles/docs.css" />
  </head>
  <body>
    <nav><a href="${root}/index.html">Warm-Up</a></nav>
    <main>${body}</main>
  </body>
</html>
`;
}
