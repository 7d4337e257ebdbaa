// Brings each catalogue into line with the source: a new message gets an empty translation, and an unused one goes.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalogue } from '../core/translation/catalogue.js';
import { LANGUAGES } from '../core/translation/languages.js';
import { allMessages } from './messages/extract.js';
import { ROOT } from './project.js';

const messages = allMessages();

for (const language of LANGUAGES.filter((each) => each !== 'en')) {
  const name = `public/messages/${language}.json`;
  const path = join(ROOT, name);
  const before = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Catalogue) : {};
  const after = Object.fromEntries(messages.map((message) => [message, before[message] ?? '']));
  writeFileSync(path, `${JSON.stringify(after, null, 2)}\n`);

  for (const [message, translation] of Object.entries(before)) {
    if (translation && !(message in after)) console.log(`Removed "${message}": "${translation}"`);
  }
  console.log(`${name}: ${messages.filter((message) => !after[message]).length} of ${messages.length} to translate.`);
}
