import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { bundleClassicScript, bundleElement } from '../../../scripts/package/bundle.js';
import { minifyTemplatesIn } from '../../../scripts/package/minify-templates.js';

/** It is there to catch an accidental import. About 15 KiB is the crisis check, which must never fail to load. */
const BUDGET = 40 * 1024;

it('keeps a default ritual to one script of at most 40 KiB gzipped, with no bare imports', async () => {
  const files = await bundleElement();
  const [entry] = files;
  const names = files.map(({ fileName }) => fileName);
  expect(entry.fileName).toBe('warmup-agent.js');
  expect(entry.imports).toEqual([]);
  expect(gzipSync(entry.code).length).toBeLessThanOrEqual(BUDGET);
  expect(names).toEqual(expect.arrayContaining(files.flatMap((file) => [...file.imports, ...file.dynamicImports])));
});

it('writes the classic script in ASCII, so that it runs in a page of any encoding', async () => {
  const [{ code }] = await bundleClassicScript([]);
  expect(code.match(/\P{ASCII}/gu)).toBeNull();
});

it('minifies templates and keeps their bindings and the spaces between words', () => {
  const source =
    'html`<p\n  .a=${a}\n>one\n  ${html`<b>  \\` </b>`} two</p>`; css`p {\n  /* why */ top: 0px;\n ${b}\n}`';
  expect(minifyTemplatesIn(source)).toBe('html`<p .a=${a}>one ${html`<b> \\` </b>`} two</p>`; css`p{top:0;${b}}`');
});
