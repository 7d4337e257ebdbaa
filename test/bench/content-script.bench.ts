// What the built content script adds to a calendar that never keeps still, against the same page at a host it is not in.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, MINUTE, SECOND } from '../../core/time.js';
import { startOfDay, toWall } from '../../core/calendar/zone.js';
import { READ_AGAIN } from '../../platform/messaging/messages.js';
import { CALENDAR_PAGES } from '../support/calendar-markup.js';
import { expect, Extension, ZONE } from '../support/extension.js';
import { report } from './support/index.js';

/** As long as the longest rest between readings, so that one falls within it. */
const MEASURE_FOR = 30 * SECOND;
const WARM_UP = 8 * SECOND;
const REQUESTS = 5;
const SIZES = [
  { events: 200, percentAtMost: 1 },
  { events: 2000, percentAtMost: 3 },
];

/** Twenty times a second: a clock ticks, and an event is redrawn as it was. */
const KEEP_CHANGING = `{
  const clock = document.body.appendChild(document.createElement('p'));
  let ticks = 0;
  globalThis.changing = setInterval(() => {
    clock.textContent = ticks++;
    const event = document.querySelector('[data-eventchip],[data-calitemid]');
    event.replaceWith(event.cloneNode(true));
  }, 50);
}`;

function weekOf(events: number) {
  const sunday = startOfDay(Date.now(), ZONE, -new Date(toWall(Date.now(), ZONE)).getUTCDay());
  return Array.from({ length: events }, (_, index) => {
    const start = sunday + Math.floor((index * 6.9 * DAY) / events / MINUTE) * MINUTE;
    const place = `https://zoom.us/j/${index}`;
    return { id: `event${index}`, title: `Review ${index}, trusts`, start, end: start + 30 * MINUTE, place };
  });
}

/** Opens a changing page. Its main thread's processor time, unlike elapsed time, is not stretched by a busy machine. */
async function openChanging(extension: Extension, url: string, html: string) {
  // Drawing would cost far more than the script, and vary by more too.
  const page = await extension.visit(url, html.replace('</head>', '<style>body{display:none}</style></head>'));
  await page.evaluate(KEEP_CHANGING);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const threadTime = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value * SECOND;
  };
  const costOf = async (job: () => Promise<unknown>) => {
    const before = await threadTime();
    await job();
    return (await threadTime()) - before;
  };
  return { page, costOf };
}

const folder = mkdtempSync(join(tmpdir(), 'warmup-'));
const extension = new Extension(folder);
await extension.launch();
await extension.call(() =>
  chrome.runtime.onMessage.addListener(({ command }) => {
    if (command === 'reportPage') globalThis.reportedAt = Date.now();
  }),
);
const readAt = () => extension.call(() => globalThis.reportedAt ?? 0);
try {
  for (const { name, url, write } of CALENDAR_PAGES) {
    for (const { events, percentAtMost } of SIZES) {
      const openedAt = Date.now();
      const html = write({ meetings: weekOf(events), zone: ZONE, date: openedAt });
      const without = await openChanging(extension, 'https://unread.example/calendar/', html);
      const watched = await openChanging(extension, url, html);
      await expect.poll(readAt, { timeout: 60 * SECOND }).toBeGreaterThan(openedAt);
      await sleep(WARM_UP);
      const [base, total] = await Promise.all([without, watched].map(({ costOf }) => costOf(() => sleep(MEASURE_FOR))));
      const subject = `${name}, ${events} events`;
      report(`${subject} changing 20 times a second, added % of a core`, (100 * (total - base)) / MEASURE_FOR, {
        atMost: percentAtMost,
      });

      await watched.page.evaluate('clearInterval(changing)');
      const askToRead = async () => {
        const before = await readAt();
        await extension.call(
          async ([address, message]) =>
            chrome.tabs.sendMessage((await chrome.tabs.query({ url: address }))[0].id, message),
          [url, READ_AGAIN],
        );
        await expect.poll(readAt, { timeout: 60 * SECOND, intervals: [50] }).toBeGreaterThan(before);
      };
      await askToRead();
      const cost = await watched.costOf(async () => {
        for (let request = 0; request < REQUESTS; request++) await askToRead();
      });
      report(`${subject} at rest, processor ms to answer the worker`, cost / REQUESTS);
      await Promise.all([without.page.close(), watched.page.close()]);
    }
  }
} finally {
  await extension.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
