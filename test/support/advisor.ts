// What an advisor does, by the names on the screen.
import { expect } from 'playwright/test';
import { MINUTE, SECOND } from '../../core/time.js';
import { GOOGLE_URL, googlePage, OUTLOOK_URL, outlookPage } from './calendar-markup.js';
import { ZONE } from './extension.js';
import { intending } from './journal-entries.js';

export const ANSWERS = ['an annual review', 'to slow down', 'heard'];
export const PANEL_SIZE = { width: 360, height: 700 };

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const rowOf = (page, title) => page.getByRole('listitem').filter({ hasText: title });
export const menuOf = (page, title) => page.getByRole('button', { name: new RegExp(`^Options for .*${title}`) });

/** Unfolds a row of the settings, a calendar's line or "Add a calendar", by its name. */
export async function openRow(page, name) {
  const row = page.locator('.fold > summary').filter({ has: page.getByText(name, { exact: true }) });
  await row.or(button(page, name)).click();
}

/** Picks from the "⋯" menu of the first meeting with this title. */
export async function choose(page, title, item) {
  await menuOf(page, title).first().click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Picks from the menu in a ritual's header. */
export async function chooseMore(page, item) {
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Gives each part of the settings and the journal something to show. */
export async function useEveryFeature(extension, intention) {
  await extension.send('changeSettings', {
    workingHoursOnly: true,
    journal: true,
    answerHistory: true,
    usage: true,
    model: 'endpoint',
    modelUrl: 'https://model.example/v1',
    modelName: 'a',
  });
  await extension.send('importJournal', [intending(intention), intending(intention)]);
  await extension.subscribe('https://calendar.example/a.ics');
}

/** A meeting that starts on a whole minute, between `minutes - 1` and `minutes` from now. */
export function meetingIn(minutes, title = 'Harlow annual review', extra = {}) {
  const { length = 30, ...rest } = extra;
  const start = (Math.floor(Date.now() / MINUTE) + minutes) * MINUTE;
  return { id: title.toLowerCase().replace(/\W/g, ''), title, start, end: start + length * MINUTE, ...rest };
}

const shown = (meetings, options) => ({ meetings, zone: ZONE, date: Date.now(), ...options });
export const google = (meetings, options) => [GOOGLE_URL, googlePage(shown(meetings, options))];
export const outlook = (meetings, options) => [
  OUTLOOK_URL,
  outlookPage(shown(meetings, { now: Date.now(), ...options })),
];

/** Redraws a calendar in place, as the real ones do. */
export const redraw = (page, [url, html]) =>
  page.evaluate(
    ([address, markup]) => {
      history.pushState(null, '', address);
      document.body.replaceWith(new DOMParser().parseFromString(markup, 'text/html').body);
    },
    [url, html],
  );

/** Enter on a control, or on the page's focused one. The arrow key tells the guard that this is no double press. */
export async function pressEnter(target) {
  for (const key of ['ArrowRight', 'Enter']) await (target.keyboard ?? target).press(key);
}

export async function answer(page, ...answers) {
  for (const text of answers) {
    await page.getByRole('textbox').fill(text);
    await page.getByRole('textbox').press('Enter');
  }
}

export async function answerAll(page, answers = ANSWERS) {
  await button(page, "Yes, I'm ready").click();
  await answer(page, ...answers);
}

export async function finishWithoutBreathing(page, answers = ANSWERS, name = 'Lydia') {
  await answerAll(page, answers);
  await button(page, "No thanks, I'm ready").click();
  await expect(page.getByText(`— ${name}`)).toBeVisible();
}

/** The page's short timers fire at once, and move its wall clock on by the time that they skipped. */
export async function breathe(page) {
  await button(page, "Yes, let's do it").click();
  await page.evaluate((short) => {
    const [realNow, realSetTimeout] = [Date.now, setTimeout];
    let skipped = 0;
    Date.now = () => realNow() + skipped;
    window.setTimeout = (callback, delay = 0) =>
      delay > short ? realSetTimeout(callback, delay) : realSetTimeout(() => ((skipped += delay), callback()));
  }, SECOND);
  await button(page, 'Begin breathing').click();
  await expect(page.getByText('Well done.')).toBeVisible({ timeout: 30_000 });
}
