// Four weeks of an advisor whom the model has never seen, taught through the panel, with a colleague's calendar
// overlaid and a restart.
import { join } from 'node:path';
import { DAY, HOUR, MINUTE } from '../../../core/time.js';
import { readAdvisors } from '../../../scripts/kinds/examples.js';
import { button, choose, PANEL_SIZE, redraw } from '../../support/advisor.js';
import { OUTLOOK_URL, outlookPage } from '../../support/calendar-markup.js';
import { DayPlayer, timeOn } from '../../support/days.js';
import { expect, test, ZONE } from '../../support/extension.js';

test.setTimeout(300_000);

const [advisor] = readAdvisors(join(import.meta.dirname, '../../fixtures/kinds/held-out-advisors.txt'));
/** Dealt out over the five days, far enough apart that none holds back another's nudge. */
const weeks = advisor.weeks.map((events, week) =>
  events.map(({ title, kind, end }, index) => {
    const start = timeOn(7 * week + (index % 5), '08:00') + Math.floor(index / 5) * 2 * HOUR;
    return { id: `week${week}event${index}`, title, kind, start, end: start + Date.parse(end) };
  }),
);
/** Each begins during one of the advisor's events, and runs up to the next. */
const colleagues = weeks.map((_, week) =>
  [0, 2, 4].map((day) => ({
    id: `week${week}colleague${day}`,
    title: 'Ito annual review',
    start: timeOn(7 * week + day, '08:00') + 20 * MINUTE,
    end: timeOn(7 * week + day, '10:00'),
    calendar: { address: 'lee@firm.example', name: 'Lee Marsh' },
  })),
);
const mondayOf = (week) => timeOn(7 * week, '06:00');
const pageOf = (week) => [
  OUTLOOK_URL,
  outlookPage({ meetings: [...weeks[week], ...colleagues[week]], zone: ZONE, date: mondayOf(week) + 2 * DAY }),
];

/** Shows the week in a tab on its Monday morning, and returns the panel. */
async function beginWeek(extension, player, week) {
  await player.setClock(mondayOf(week));
  const tab = extension.context.pages().find((page) => page.url() === OUTLOOK_URL);
  if (tab) await tab.bringToFront().then(() => redraw(tab, pageOf(week)));
  else await extension.visit(...pageOf(week));
  await expect.poll(extension.titles).toEqual(expect.arrayContaining(weeks[week].map(({ title }) => title)));
  await extension.context.clock.setFixedTime(mondayOf(week));
  return extension.open('sidepanel.html', PANEL_SIZE);
}

async function checkWeek(panel, week) {
  await button(panel, 'Check my week').click();
  await expect(panel.getByRole('heading', { name: 'Which are with clients?' })).toBeFocused();
  for (const { title, kind } of weeks[week])
    await panel.getByRole('checkbox', { name: title, exact: true }).setChecked(kind === 'client');
  await button(panel, 'Save').click();
  await expect(button(panel, 'Undo')).toBeFocused();
}

/** The shares of client meetings, and of other events, among those given. */
function shares(events, isNudged) {
  const share = (some) => some.filter(isNudged).length / some.length;
  return {
    clients: share(events.filter(({ kind }) => kind === 'client')),
    others: share(events.filter(({ kind }) => kind !== 'client')),
  };
}

test('two checked weeks teach it an advisor’s shorthand for the next two', async ({ extension }) => {
  const player = new DayPlayer(extension);
  const kinds = async () =>
    (await extension.overview()).meetings.map(({ title, kind, unsure }) => ({ title, kind, unsure }));

  for (let week = 0; week < 4; week++) {
    if (week === 2) await player.restart();
    const panel = await beginWeek(extension, player, week);
    if (week === 0) {
      await panel.getByRole('checkbox', { name: /^Calendar \d Ito annual review/ }).uncheck();
      await button(panel, 'Save calendars').click();
      await expect.poll(extension.titles).not.toContain('Ito annual review');
      await expect(panel.getByText(/I’m unsure about \d+ events this week/)).toBeVisible();
      const untaught = await kinds();
      await checkWeek(panel, week);
      expect(await kinds()).not.toEqual(untaught);
      await button(panel, 'Undo').click();
      await expect.poll(kinds).toEqual(untaught);
    }
    if (week < 2) await checkWeek(panel, week);
    if (week === 2) {
      await panel.getByText('Later days').click();
      await choose(panel, 'Hallett pk', 'Why no nudge?');
      await expect(panel.getByText(/You taught me “pk”/)).toBeVisible();
    }
    await expect(button(panel, 'Save calendars')).toHaveCount(0);
    await panel.close();
    await player.runUntil(mondayOf(week) + 5 * DAY);
  }

  const isNudged = ({ start }) => player.shown.some(({ id }) => id === `nudge-${start}`);
  expect(shares(weeks.slice(0, 2).flat(), isNudged)).toEqual({ clients: 1, others: 0 });
  expect(colleagues.flat().filter(isNudged)).toEqual([]);
  const later = shares(weeks.slice(2).flat(), isNudged);
  expect(later.clients).toBeGreaterThanOrEqual(0.97);
  expect(later.others).toBeLessThanOrEqual(0.15);

  const options = await extension.open('options.html');
  await options.locator('summary', { hasText: /\d+ events learned/ }).click();
  await button(options, 'Forget it all').click();
  await button(options, 'Forget').click();
  await expect(options.locator('summary', { hasText: 'Nothing taught yet' })).toBeVisible();
});
