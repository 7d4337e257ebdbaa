import type { Page } from 'playwright';
import { secondsOf } from '../../../core/ritual/breathing.js';
import type { Lab } from './lab.js';
import type { Contender } from './pages.js';
import { findMark, mark, record, type TraceEvent } from './trace.js';

// The Performance panel's own category for tasks is left out: its detail about doubles the work being measured.
const CATEGORIES = [
  'toplevel',
  'devtools.timeline',
  'disabled-by-default-devtools.timeline.frame',
  'blink.animations',
  'blink.user_timing',
];
const TASK = 'ThreadControllerImpl::RunTask';
/** Work that a page causes, as against the browser's own housekeeping. */
const PAGE_WORK = ['FunctionCall', 'TimerFire', 'FireAnimationFrame', 'UpdateLayoutTree', 'Layout', 'Paint'];
const REST_MS = 5000;
const SETTLE_MS = 1500;
/** Keeps the marks' own tasks out of the span. */
const MARGIN_MS = 100;
const EXERCISE_MS = secondsOf({ pattern: '4-7-8', rounds: 3 }) * 1000;

export interface Activity {
  busyPercent: number;
  /** Scripts, timers, style passes, layouts and paints. */
  pageWork: number;
  stylePassesPerSecond: number;
  framesPerSecond: number;
}

export interface Breathing extends Activity {
  /** Animations that Chromium could not hand to the compositor. */
  refusedAnimations: number;
}

async function watch(page: Page, milliseconds: number): Promise<void> {
  await mark(page, 'watch');
  await page.waitForTimeout(milliseconds + 2 * MARGIN_MS);
}

function activityIn(events: TraceEvent[], milliseconds: number): Activity {
  const { pid, tid, ts: markedAt } = findMark(events, 'watch');
  const from = markedAt + MARGIN_MS * 1000;
  const inSpan = events.filter(
    (event) => event.pid === pid && event.ts >= from && event.ts < from + milliseconds * 1000,
  );
  const onMain = (...names: string[]) => inSpan.filter((event) => event.tid === tid && names.includes(event.name));
  if (!events.some(({ name }) => name === TASK)) throw new Error('The trace has no tasks at all.');

  const busyMs = onMain(TASK).reduce((sum, { dur = 0 }) => sum + dur / 1000, 0);
  const seconds = milliseconds / 1000;
  return {
    busyPercent: (100 * busyMs) / milliseconds,
    pageWork: onMain(...PAGE_WORK).length,
    stylePassesPerSecond: onMain('UpdateLayoutTree').length / seconds,
    framesPerSecond: inSpan.filter(({ name }) => name === 'DrawFrame').length / seconds,
  };
}

async function rest(page: Page): Promise<Activity> {
  await page.waitForTimeout(SETTLE_MS);
  return activityIn(await record(page, CATEGORIES, () => watch(page, REST_MS)), REST_MS);
}

export function measureRest(lab: Lab, contender: Contender): Promise<Activity> {
  return lab.inFreshTab(async ({ page }) => {
    await page.goto(`/${contender}`);
    return rest(page);
  });
}

export function measureBareRing(lab: Lab): Promise<Activity> {
  return lab.inFreshTab(async ({ page }) => {
    await page.goto('/bare-ring');
    await page.waitForTimeout(SETTLE_MS);
    return activityIn(await record(page, CATEGORIES, () => watch(page, EXERCISE_MS)), EXERCISE_MS);
  });
}

/** The whole default exercise, in real time, and then the rest at its closing. */
export function measureBreathing(lab: Lab): Promise<{ breathing: Breathing; closing: Activity }> {
  return lab.inFreshTab(async ({ page }) => {
    await page.goto('/warmup-agent');
    await page.getByRole('button', { name: "Yes, I'm ready" }).click();
    for (const answer of ['an annual review', 'to slow down', 'heard']) {
      await page.getByRole('textbox').fill(answer);
      await page.keyboard.press('Enter');
    }
    await page.getByRole('button', { name: "Yes, let's do it" }).click();

    // The click that begins the exercise, and the closing that ends it, are not breathing.
    const span = EXERCISE_MS - 2 * SETTLE_MS;
    const events = await record(page, CATEGORIES, async () => {
      await page.getByRole('button', { name: 'Begin breathing' }).click();
      await page.waitForTimeout(SETTLE_MS / 2);
      await watch(page, span);
    });
    const animations = events.filter(({ name }) => name === 'Animation');
    if (animations.length === 0) throw new Error('The trace has no animation of the ring.');
    const refusedAnimations = animations.filter(({ args }) => args.data?.compositeFailed).length;

    await page.getByText('Nicely done.').waitFor();
    return { breathing: { ...activityIn(events, span), refusedAnimations }, closing: await rest(page) };
  });
}
