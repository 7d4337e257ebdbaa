import {
  button,
  choose,
  google,
  meetingIn,
  menuOf,
  outlook,
  PANEL_SIZE,
  rowOf,
  pressEnter,
} from '../../support/advisor.js';
import { expect, test, ZONE } from '../../support/extension.js';
import { ics } from '../../support/feed-server.js';
import { DAY, MINUTE } from '../../../core/time.js';

const clock = (instant) =>
  new Date(instant)
    .toLocaleTimeString('en-US', { hour: 'numeric', minute: '2-digit', timeZone: ZONE })
    .replace(/\s/, ' ');
const kinds = async (extension) => (await extension.overview()).meetings.map(({ kind }) => kind);

async function panelWith(extension, meetings) {
  await extension.send('addFile', { name: 'work.ics', texts: [ics(meetings)] });
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await button(panel, 'Warm up').waitFor();
  return panel;
}

test('the agenda gives the next nudge, each kind and its reason, and a file’s age', async ({ extension }) => {
  const review = meetingIn(90);
  const panel = await panelWith(extension, [
    review,
    meetingIn(150, 'Team meeting'),
    meetingIn(210, 'Drive to Castellanos'),
    meetingIn(240, 'Castellano review', { place: 'https://zoom.us/j/1' }),
  ]);
  await expect(
    panel.getByText(`Next · ${clock(review.start)} · nudge at ${clock(review.start - 5 * MINUTE)}`),
  ).toBeVisible();
  await expect(panel.getByRole('listitem')).toContainText([/Castellano review\s+nudge at/]);
  await panel.getByText('2 other events').click();
  await expect(panel.getByRole('listitem')).toContainText([
    /Castellano review/,
    /Team meeting\s+call/,
    /nudge before it/,
  ]);
  await expect(panel.getByText('work.ics · imported just now')).toBeVisible();

  await choose(panel, 'Team meeting', 'Why no nudge?');
  await expect(panel.getByText(/It reads like a meeting with people other than clients/)).toBeVisible();
  await panel.keyboard.press('Escape');
  await menuOf(panel, 'Castellano review').click();
  await expect(panel.getByRole('menuitem', { name: 'Join on Zoom' })).toHaveAttribute('href', 'https://zoom.us/j/1');
});

test('by keyboard alone, a row is corrected, removed and put back, and the focus is never dropped', async ({
  extension,
}) => {
  const panel = await panelWith(extension, [meetingIn(90), meetingIn(150, 'Lunch')]);
  const press = async (...keys) => {
    for (const key of keys) await panel.keyboard.press(key);
  };
  const openMenu = async () => {
    await expect(menuOf(panel, 'Lunch')).toBeFocused();
    await pressEnter(panel);
    await expect(panel.getByRole('menuitem', { name: 'Warm up' })).toBeFocused();
  };
  await pressEnter(panel.getByText('1 other event'));
  await menuOf(panel, 'Lunch').focus();
  await openMenu();
  await press('Escape');
  await openMenu();
  await press('ArrowDown', 'ArrowDown', 'Enter');
  await expect(button(panel, 'Undo')).toBeFocused();
  expect(await kinds(extension)).toEqual(['client', 'client']);
  await pressEnter(panel);
  await openMenu();
  expect(await kinds(extension)).toEqual(['client', 'own']);

  await press('End', 'Enter');
  await expect(button(panel, 'Undo')).toBeFocused();
  await expect(rowOf(panel, 'Lunch')).toHaveCount(0);
  await pressEnter(panel);
  await openMenu();
  await pressEnter(panel);
  await expect(button(panel, "Yes, I'm ready")).toBeFocused();
  await pressEnter(button(panel, 'Agenda'));
  await expect(button(panel, 'Warm up')).toBeFocused();

  await pressEnter(button(panel, 'Pause nudges'));
  await pressEnter(panel.getByRole('menuitem', { name: 'Pause for today' }));
  await expect(button(panel, 'Warm up')).toBeFocused();
  await pressEnter(button(panel, 'Resume'));
  await expect(button(panel, 'Warm up')).toBeFocused();
});

test('a later day’s correction can be undone at once, or from its row another time', async ({ extension }) => {
  const twins = [1, 2].map((days) => meetingIn((days * DAY) / MINUTE, 'Harlow review', { id: `twin${days}` }));
  const panel = await panelWith(extension, twins);
  await choose(panel, 'Harlow review', /Not a client meeting Every event/);
  await expect(panel.getByText('No client meetings ahead')).toBeVisible();
  await button(panel, 'Undo').click();
  await expect.poll(() => kinds(extension)).toEqual(['client', 'client']);

  await choose(panel, 'Harlow review', /Not a client meeting This one/);
  await expect.poll(() => kinds(extension)).toEqual([expect.not.stringMatching('client'), 'client']);
  await panel.reload();
  await panel.getByText('Later days').click();
  await choose(rowOf(panel, 'Harlow review'), 'Harlow review', /Undo my correction/);
  await expect.poll(() => kinds(extension)).toEqual(['client', 'client']);
});

test('a double click acts on one meeting, in the agenda and in the popup', async ({ extension }) => {
  const panel = await panelWith(
    extension,
    // Unlike one another, so that correcting one teaches nothing about the rest.
    ['Review 20', 'Harlow client meeting', 'Okafor first meeting', 'Ito estate planning', 'Voss retirement plan'].map(
      (title, index) => meetingIn(20 + 8 * index, title),
    ),
  );
  const clients = async () => (await kinds(extension)).filter((kind) => kind === 'client').length;
  async function slowDoubleClick(page, control, clientsLeft) {
    await control.hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await expect(button(page, 'Undo')).toBeVisible();
    }
    await extension.send('refresh');
    expect(await clients()).toBe(clientsLeft);
  }
  await menuOf(panel, 'Review 20').click();
  await slowDoubleClick(panel, panel.getByRole('menuitem', { name: /Not a client meeting This one/ }), 4);
  await expect(panel.getByRole('menu')).toHaveCount(0);

  const popup = await extension.open('popup.html', PANEL_SIZE);
  await button(popup, 'More').click();
  await slowDoubleClick(popup, popup.getByRole('menuitem', { name: 'Not a client meeting' }), 3);
  await button(popup, 'Undo').click();
  await expect.poll(clients).toBe(4);
});

test('a calendar that cannot be seen is told of, in the popup too, and one button reconnects it', async ({
  extension,
}) => {
  const tab = await extension.visit(...google([], { view: 'day', date: Date.now() + 3 * DAY }));
  await extension.send('pauseUntil', Date.now() + DAY);
  const [popup, panel] = [await extension.open('popup.html'), await extension.open('sidepanel.html', PANEL_SIZE)];
  for (const page of [popup, panel]) await expect(page.getByText('I cannot see Google Calendar')).toBeVisible();
  await expect(popup.getByText('Nudges are paused')).toBeVisible();
  await expect(panel.getByText('No client meetings')).toHaveCount(0);

  await tab.close();
  await button(panel, 'Open it').click();
  const calendar = () => extension.context.pages().find((page) => page.url().includes('calendar.google.com'));
  await expect.poll(calendar).toBeDefined();
  await extension.visit(...google([]));
  await expect(panel.getByText('No client meetings ahead')).toBeVisible({ timeout: 15_000 });
  await expect(popup.getByText('I cannot see')).toHaveCount(0);
});

test('a meeting that a new load of Outlook lacks may be cancelled, on its card or its row', async ({ extension }) => {
  const meetings = [meetingIn(60, 'Harlow review'), meetingIn(120, 'Okafor review'), meetingIn(180, 'Voss review')];
  const tab = await extension.visit(...outlook(meetings));
  await expect.poll(extension.titles).toHaveLength(3);
  await extension.visit(...outlook(meetings.slice(2)));
  await tab.close();
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  const card = panel.getByRole('region', { name: 'Next meeting' });
  await expect(card).toContainText(/Harlow review.*may be cancelled/s, { timeout: 15_000 });
  await expect(rowOf(panel, 'Okafor')).toContainText('may be cancelled');
  await expect(rowOf(panel, 'Voss')).not.toContainText('may be cancelled');

  await choose(panel, 'Okafor', 'Remove from the agenda');
  await expect(rowOf(panel, 'Okafor')).toHaveCount(0);
  await extension.visit(...outlook(meetings));
  await expect(card).not.toContainText('may be cancelled', { timeout: 15_000 });
});

test('a practice meeting does not pass for a calendar', async ({ extension }) => {
  await extension.send('startPractice');
  const panel = await extension.open('sidepanel.html', PANEL_SIZE);
  await expect(panel.getByRole('heading', { name: /Practice meeting/ })).toBeVisible();
  await expect(button(panel, 'connect another calendar')).toBeVisible();

  const popup = await extension.open('popup.html', PANEL_SIZE);
  const [options] = await Promise.all([extension.context.waitForEvent('page'), button(popup, 'Add one').click()]);
  await expect(options.getByLabel('Calendar address', { exact: true })).toBeVisible();

  await extension.visit(...google([]));
  await expect(button(panel, 'connect another calendar')).toHaveCount(0);
});
