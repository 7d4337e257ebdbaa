import { median } from '../support/index.js';
import { takeTurns, type Lab, type Tab } from './lab.js';
import { CONTENDERS, type Contender } from './pages.js';

const RUNS = 41;
/** In square pixels: less than a paragraph of the welcome, and far more than a button or a placeholder. */
const PARAGRAPH_AREA = 15_000;

/** Milliseconds from the start of navigation until a paragraph of the welcome is on screen. */
async function timeToWelcome({ page }: Tab, contender: Contender): Promise<number> {
  await page.goto(`/${contender}`);
  // The browser keeps the time itself, so nothing of ours need run on the page while it loads.
  await page.waitForTimeout(300);
  await page.getByText('It takes about two minutes.').waitFor();
  return page.evaluate(
    (area) =>
      new Promise<number>((resolve, reject) => {
        setTimeout(() => reject(new Error('The browser reported no paint of the welcome.')), 10_000);
        new PerformanceObserver((list) => {
          const paint = (list.getEntries() as LargestContentfulPaint[]).find(({ size }) => size > area);
          if (paint) resolve(paint.startTime);
        }).observe({ type: 'largest-contentful-paint', buffered: true });
      }),
    PARAGRAPH_AREA,
  );
}

/** Each contender's median. */
export async function measureFirstMessage(lab: Lab): Promise<Record<Contender, number>> {
  const load = (contender: Contender) => lab.inFreshTab((tab) => timeToWelcome(tab, contender));
  await takeTurns(CONTENDERS, 1, load); // Warms up the browser and the system's font cache.
  const times = await takeTurns(CONTENDERS, RUNS, load);
  return Object.fromEntries(CONTENDERS.map((name) => [name, median(times[name])])) as Record<Contender, number>;
}
