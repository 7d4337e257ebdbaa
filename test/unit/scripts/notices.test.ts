import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { thirdPartyNotices } from '../../../scripts/store/notices.js';

const root = mkdtempSync(join(tmpdir(), 'notices-'));
afterAll(() => rmSync(root, { recursive: true }));

/** Writes a package, and gives the id of a module in it. */
function install(path: string, fields: object, files: Record<string, string> = {}) {
  const folder = join(root, 'node_modules', path);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ version: '1.0.0', ...fields }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return join(folder, 'dist/index.js');
}

const headings = (notices: string) => notices.match(/^\S+(?= \d+\.\d+\.\d+ \()/gm);

test('each bundled package stands once, in order, with all its licence files', () => {
  const outer = install('outer', { name: 'outer', license: 'ISC' }, { 'LICENSE.md': 'Outer terms' });
  const inner = install('outer/node_modules/@a/inner', { name: '@a/inner' }, { LICENCE: 'Terms', NOTICE: 'Credit' });
  const notices = thirdPartyNotices([outer, join(root, 'core/time.ts'), inner, `\0${outer}?commonjs-proxy`]);
  expect(headings(notices)).toEqual(['@a/inner', 'outer']);
  expect(notices).toMatch(/Terms\n\nCredit.*Outer terms/s);
});

test('the helpers that bundlers add count as theirs', () => {
  const notices = thirdPartyNotices(['\0vite/preload-helper.js', '\0virtual:wxt-plugins']);
  expect(headings(notices)).toEqual(['vite', 'wxt']);
  expect(notices).not.toContain('Bundled dependencies');
});

test('an MIT package with no licence file gets the standard text, and any other stops the build', () => {
  const mit = install('bare-mit', { name: 'bare-mit', license: 'MIT', author: { name: 'Example Ltd' } });
  expect(thirdPartyNotices([mit])).toContain('Copyright (c) Example Ltd\n\nPermission is hereby granted');
  expect(() => thirdPartyNotices([install('bare', { name: 'bare', license: 'GPL-3.0' })])).toThrow(/^bare is bundled/);
});
