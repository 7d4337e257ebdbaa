// A made-up language with no plain letter, and 40% longer than English. It exists only in a test's copy of the extension.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'playwright/test';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MARKED = 'áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';

const wordsIn = (text) => text.toLowerCase().match(/(?<!\p{L})[a-z]{3,}(?!\p{L})/gu) ?? [];
const DATES = Array.from({ length: 366 }, (_, day) => new Date(2024, 0, day + 1)).flatMap((date) =>
  ['short', 'long'].map((width) => date.toLocaleDateString('es', { weekday: width, month: width })),
);
const CATALOGUE = JSON.parse(readFileSync(new URL('../../public/messages/es.json', import.meta.url), 'utf8'));
/** `Intl` writes in Spanish, and the names of products are in the Spanish catalogue too. */
const SPANISH = new Set([...Object.values(CATALOGUE), ...DATES].flatMap(wordsIn));

function pseudo(message) {
  const marked = message.replace(/<[^>]+>|%s|\{\w+\}|[a-z]/gi, (part) =>
    part.length > 1 ? part : MARKED[PLAIN.indexOf(part)],
  );
  const extra = Math.ceil(message.replace(/<[^>]+>/g, '').length * 0.4);
  return marked + ' ẋýžáéí'.repeat(extra).slice(0, extra);
}

/** It stands in for Spanish, so Lydia's own lines and the dates are in Spanish. */
export async function usePseudoLanguage(extension) {
  const messages = Object.keys(CATALOGUE).map((message) => [message, pseudo(message)]);
  writeFileSync(join(extension.path, 'messages/es.json'), JSON.stringify(Object.fromEntries(messages)));
  await extension.send('changeSettings', { language: 'es' });
  return pseudo;
}

/** Runs in the page. What is in a closed menu or fold counts as text, and only what shows can be clipped. */
function inspect() {
  const elementsIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) =>
      // The element has languages and tests of its own.
      each.shadowRoot && each.localName !== 'warmup-agent' ? [each, ...elementsIn(each.shadowRoot)] : [each],
    );
  const parentOf = (element) => element.assignedSlot ?? element.parentElement ?? element.getRootNode().host;
  const texts = [document.title];
  const clipped = [];

  for (const element of elementsIn(document.body)) {
    if (element.closest('style, pre, kbd, #calendarTimeZone, #language')) continue;
    texts.push(
      ...['aria-label', 'aria-description', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
    );
    for (const node of [...element.childNodes].filter(
      ({ nodeType, data }) => nodeType === Node.TEXT_NODE && data.trim(),
    )) {
      texts.push(node.data);
      if (!element.checkVisibility() || element.closest('.unseen, select')) continue;
      const range = new Range();
      range.selectNode(node);
      const { left, right } = range.getBoundingClientRect();
      for (let box = element; box; box = parentOf(box)) {
        const holdsText =
          box.matches('html, button, a.primary, a.secondary') || getComputedStyle(box).overflowX !== 'visible';
        const edge = box.getBoundingClientRect();
        if (holdsText && (left < edge.left - 1 || right > edge.right + 1)) clipped.push(node.data.trim());
      }
    }
  }
  return { texts, clipped: [...new Set(clipped)] };
}

/** `given` are the words that the test itself put on the screen, in lower case. */
export async function expectTranslated(page, screen, given) {
  await page.bringToFront();
  const { texts, clipped } = await page.evaluate(inspect);
  const isStray = (word) => !SPANISH.has(word) && !given.includes(word);
  const withoutAddresses = (text) => text.replace(/\S*\w[./_]\w\S*/g, '');
  const strays = texts.filter((text) => wordsIn(withoutAddresses(text)).some(isStray));
  expect.soft([...new Set(strays)], `English in ${screen}`).toEqual([]);
  expect.soft(clipped, `Clipped in ${screen}`).toEqual([]);
}
