import type { Locator, Page } from 'playwright';
import { median } from '../support/index.js';
import { takeTurns, type Lab } from './lab.js';
import { findMark, mark, record } from './trace.js';

const RUNS = 11;
const SETTLE_MS = 250;
/** How long a finger stays down. With none, the release waits behind the press, as no person's does. */
const HOLD_MS = 60;

/** Finds its target, and returns the input itself. The search runs on the page, so it must not be timed. */
type Step = (page: Page) => Promise<() => Promise<void>>;

const clickOn =
  (target: (page: Page) => Locator): Step =>
  async (page) => {
    await target(page).hover();
    return async () => {
      await page.mouse.down();
      await page.waitForTimeout(HOLD_MS);
      await page.mouse.up();
    };
  };

const click = (name: string | RegExp) => clickOn((page) => page.getByRole('button', { name }).last());

const press =
  (key: string, draft: string): Step =>
  async (page) => {
    await page.getByRole('textbox').fill(draft);
    return () => page.keyboard.press(key, { delay: HOLD_MS });
  };

/** The element's journey takes every kind of control once. The others show what the same browser does with less. */
const JOURNEYS = {
  lit: { Start: click("Yes, I'm ready") },
  'warmup-agent': {
    Start: click("Yes, I'm ready"),
    'Type a letter': press('w', 'an annual revie'),
    'Send with Enter': press('Enter', 'an annual review'),
    'Tap a hint': click('to slow down'),
    'Edit an answer': click(/an annual review/),
    'Save with the button': click('Save'),
    'Send the last answer': press('Enter', 'heard'),
    'Accept the breathing': click("Yes, let's do it"),
    'Begin breathing': click('Begin breathing'),
    'Switch sound on': click('Sound off'),
    'Skip to the closing': click('Skip'),
    'Start over': click('Start over'),
    Decline: click('Not right now'),
  },
  'deep-chat': {
    'Type a letter': press('w', 'an annual revie'),
    'Send with Enter': press('Enter', 'an annual review'),
  },
} satisfies Record<string, Record<string, Step>>;

type Interactive = keyof typeof JOURNEYS;
/** Milliseconds from input to paint, by step. */
export type StepTimes = Record<string, number>;

async function walk(page: Page, contender: Interactive): Promise<StepTimes> {
  await page.goto(`/${contender}`);
  const steps = Object.entries<Step>(JOURNEYS[contender]);
  const events = await record(page, ['devtools.timeline', 'blink.user_timing'], async () => {
    for (const [name, step] of steps) {
      const act = await step(page);
      await mark(page, `before ${name}`);
      await page.waitForTimeout(SETTLE_MS);
      await act();
      await page.waitForTimeout(SETTLE_MS);
      await mark(page, `after ${name}`);
    }
    await page.waitForTimeout(SETTLE_MS);
  });

  // The same timings as Interaction to Next Paint, but the trace has them unrounded and with no 16 ms floor.
  const inputs = events.filter(({ name, args }) => name === 'EventTiming' && args.data?.interactionId);
  return Object.fromEntries(
    steps.map(([name]) => {
      const [from, to] = [findMark(events, `before ${name}`).ts, findMark(events, `after ${name}`).ts];
      const durations = inputs.filter(({ ts }) => ts > from && ts < to).map(({ args }) => Number(args.data.duration));
      if (durations.length === 0) throw new Error(`The trace has no input for "${name}" on ${contender}.`);
      return [name, Math.max(...durations)];
    }),
  );
}

/** Each step's median. Every run is a first use, in a fresh tab. */
export async function measureInteractions(lab: Lab): Promise<Record<Interactive, StepTimes>> {
  const contenders = Object.keys(JOURNEYS) as Interactive[];
  const runs = await takeTurns(contenders, RUNS, (name) => lab.inFreshTab(({ page }) => walk(page, name)));
  const medians = (walks: StepTimes[]) =>
    Object.fromEntries(Object.keys(walks[0]).map((step) => [step, median(walks.map((times) => times[step]))]));
  return Object.fromEntries(contenders.map((name) => [name, medians(runs[name])])) as Record<Interactive, StepTimes>;
}
