import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { findChromium, OFFLINE_FLAGS } from '../../scripts/chromium.js';
import { GOOGLE_URL, googlePage, OUTLOOK_URL, outlookPage } from '../support/calendar-markup.js';
import { readerScript } from '../unit/core/calendar/page/bundle.js';
import { median, report } from './support/index.js';

const EVENTS = 200;
const RUNS = 21;
const zone = 'America/New_York';
const now = Date.parse('2026-10-11T04:00:00Z');

const meetings = Array.from({ length: EVENTS }, (_, index) => {
  const start = now + index * 45 * 60_000;
  const place = `https://zoom.us/j/${index}`;
  return { id: `event${index}`, title: `Review ${index}, trusts and gifting`, start, end: start + 30 * 60_000, place };
});

const script = readerScript();
report('calendar page reader, KiB minified and gzipped', gzipSync(script, { level: 9 }).length / 1024, { atMost: 16 });

const browser = await chromium.launch({ executablePath: findChromium(), args: OFFLINE_FLAGS });
try {
  for (const [name, write, url] of [
    ['Google', googlePage, GOOGLE_URL],
    ['Outlook', outlookPage, OUTLOOK_URL],
  ] as const) {
    const page = await browser.newPage();
    await page.setContent(write({ meetings, zone, date: now, now }));
    await page.addScriptTag({ content: script });
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    // Processor time of the page's main thread, which a busy machine does not stretch as it does elapsed time.
    const threadTime = async () => {
      const { metrics } = await session.send('Performance.getMetrics');
      return metrics.find((metric) => metric.name === 'ThreadTime').value * 1000;
    };
    const options = `{ url: '${url}', now: new Date(${now}), timeZone: '${zone}' }`;
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const before = await threadTime();
      const count = await page.evaluate(`readCalendarPage(document, ${options}).meetings.length`);
      times.push((await threadTime()) - before);
      if (count !== EVENTS) throw new Error(`${name}: read ${count} of ${EVENTS} meetings.`);
    }
    report(`${name} week of ${EVENTS} events, processor ms`, median(times), { atMost: 20 });
    report(`${name} week of ${EVENTS} events, first read in a tab, processor ms`, times[0]);
    await page.close();
  }
} finally {
  await browser.close();
}
