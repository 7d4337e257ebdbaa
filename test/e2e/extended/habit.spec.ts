// One morning of an advisor who keeps their intentions, in the real side panel.
import { answer, button, chooseMore, finishWithoutBreathing, google, meetingIn, rowOf } from '../../support/advisor.js';
import { DayPlayer, timeOn } from '../../support/days.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { feedServer } from '../../support/feed-server.js';

test.setTimeout(240_000);

const OWNER = 'dana@whitlockwealth.example';
const withClient = (name, title, from, to) => ({
  id: title.replace(/\W/g, ''),
  title,
  start: timeOn(0, from),
  end: timeOn(0, to),
  place: 'https://zoom.us/j/1',
  organizer: OWNER,
  attendees: [`${name.replace(' ', '.')}@mail.example`],
});
const DAY = [
  withClient('Priya Raman', 'Raman annual review', '09:00', '09:30'),
  withClient('Ada Okafor', 'Okafor annual review', '09:30', '10:00'),
  withClient('Sven Lindqvist', 'Lindqvist annual review', '10:00', '10:30'),
  withClient('Eleanor Voss', 'Voss annual review', '11:15', '11:30'),
  withClient('Priya Raman', 'Raman estate review', '12:15', '12:45'),
];

/** A page's clock goes on from there, so that a breath can be taken. */
function startClockAt(instant) {
  const offset = instant - performance.now();
  Date.now = () => Math.round(offset + performance.now());
}

test('three meetings back to back: intentions, breaths, reflections, insights and “Last time”', async ({
  extension,
}) => {
  const player = new DayPlayer(extension);
  await player.setClock(timeOn(0, '08:00'));
  await extension.send('changeSettings', { journal: true, answerHistory: true, pattern: 'sigh' });
  const feed = await feedServer(DAY);
  feed.body = feed.body
    .replace('VERSION:2.0', `VERSION:2.0\r\nX-WR-CALNAME:${OWNER}`)
    .replace(/ATTENDEE:mailto:(\w+)\.(\w+)/g, 'ATTENDEE;CN=$1 $2:mailto:$1.$2');
  await extension.grant(LOOPBACK);
  await extension.subscribe(feed.url);

  await player.runUntil(timeOn(0, '08:55'));
  await extension.clickNotification();
  const panel = await extension.attach('sidepanel.html');
  async function goTo(time) {
    await player.runUntil(timeOn(0, time));
    await panel.evaluate(startClockAt, timeOn(0, time));
    await extension.send('refresh');
    // A page learns the time at its next tick.
    const panelTime = () => panel.evaluate(() => document.querySelector('side-panel').now);
    await expect.poll(panelTime, { timeout: 15_000 }).toBeGreaterThanOrEqual(timeOn(0, time));
  }
  async function openAt(time, path) {
    const page = await extension.context.newPage();
    await page.setViewportSize({ width: 360, height: 600 });
    await page.addInitScript(startClockAt, timeOn(0, time));
    await page.goto(extension.url(path));
    return page;
  }

  await test.step('the first warm-up sets all three intentions', async () => {
    await goTo('08:55');

    await button(panel, 'With Priya Raman?').click();
    await finishWithoutBreathing(panel, ['an annual review', 'to let Priya finish', 'heard']);
    await expect(panel.getByRole('link', { name: 'Join on Zoom' })).toBeInViewport({ ratio: 1 });
    await button(panel, 'Yes, each time').click();
    await expect(button(panel, 'Set an intention for each')).toBeFocused();
    await button(panel, 'Set an intention for each').click();
    const intentionFor = (title) => panel.getByRole('group', { name: title }).getByLabel('Intention');
    await intentionFor('Okafor').fill('to ask about the farm');
    await intentionFor('Lindqvist').fill('to leave some silence');
    await button(panel, 'Keep for today').click();
    await expect(panel.getByText('ready between meetings')).toBeFocused();
    await button(panel, 'Agenda').click();
    await expect(rowOf(panel, 'Lindqvist')).toContainText('to leave some silence');
    expect(JSON.stringify(await extension.stored('local'))).not.toMatch(/Priya|farm|silence/);
  });

  for (const [time, intention, other] of [
    ['09:30', 'to ask about the farm', 'silence'],
    ['10:00', 'to leave some silence', 'farm'],
  ]) {
    await test.step(`the notification at ${time} opens one breath with its own intention`, async () => {
      await goTo(time);
      await expect(panel.getByText('You set an intention. How did it go?')).toBeVisible();
      await expect(panel.getByText(/Priya|farm|silence/)).toHaveCount(0);
      await extension.clickNotification();

      await button(panel, 'Show my intention').click();
      await expect(panel.getByText(intention)).toBeVisible();
      await expect(panel.getByText(other)).toHaveCount(0);
      await expect(panel.getByText('Go be the guide')).toBeVisible({ timeout: 30_000 });
      await button(panel, 'Agenda').click();
    });
  }

  await test.step('each is asked about once, in the panel or the popup', async () => {
    await goTo('10:45');
    await button(panel, 'Show titles').click();
    await expect(panel.getByText('You meant to let Priya finish. How did it go?')).toBeVisible();
    await button(panel, 'Kept it').click();
    await expect(panel.getByText('You meant to ask about the farm. How did it go?')).toBeVisible();
    await button(panel, 'Not today').click();
    const popup = await openAt('10:45', 'popup.html');
    await expect(popup.getByText('You meant to leave some silence. How did it go?')).toBeVisible();
    await button(popup, 'Kept it').click();
    await expect(button(popup, "Yes, I'm ready")).toBeFocused();
    await expect(panel.getByText('How did it go?')).toHaveCount(0);
    await popup.close();
  });

  await test.step('the next meeting with Priya does', async () => {
    await goTo('12:10');
    const popup = await openAt('12:10', 'popup.html');

    await button(popup, 'Show this meeting').click();
    await button(popup, 'With Priya Raman?').click();
    await button(popup, "Yes, I'm ready").click();
    await answer(popup, 'an estate review');
    await expect(popup.locator('[part~=hint]').first()).toHaveText('Last time: to let Priya finish');
    await popup.close();
  });

  const journal = await openAt('12:10', 'journal.html');
  await expect(
    journal.getByText('This month you warmed up before 3 of 4 client meetings. You kept your intention 2 times.'),
  ).toBeVisible();
});

test('the popup holds the quick pace without scrolling, and the others are in its menu', async ({ extension }) => {
  await extension.send('changeSettings', { pace: 'quick' });
  await extension.visit(...google([meetingIn(4, 'Harlow annual review', { place: 'https://zoom.us/j/1' })]));
  await expect.poll(extension.notifications).toHaveLength(1);
  const popup = await extension.open('popup.html', { width: 360, height: 600 });
  await expect(button(popup, 'Other…').last()).toBeInViewport({ ratio: 1 });

  await chooseMore(popup, 'Full warm-up');
  await expect(button(popup, "Yes, I'm ready")).toBeFocused();
  await chooseMore(popup, 'Just breathe');
  await expect(popup.getByText('Inhale…').first()).toBeVisible();
  await chooseMore(popup, 'Ask the questions');

  await expect(button(popup, 'Go')).toBeVisible();
  const before = await button(popup, 'clear').boundingBox();
  await button(popup, 'to slow down').click();
  expect(await button(popup, 'clear').boundingBox()).toEqual(before);
  await button(popup, 'clear').click();
  await button(popup, 'Go').click();
  await expect(popup.getByRole('link', { name: 'Join on Zoom' })).toBeInViewport({ ratio: 1 });
});

test('in a window as short as the popup, an offer shows with its buttons', async ({ extension }) => {
  await extension.visit(...google([meetingIn(4)]));
  await expect.poll(extension.notifications).toHaveLength(1);
  const popup = await extension.open('popup.html', { width: 360, height: 600 });
  await finishWithoutBreathing(popup, ['an annual review', 'to let her daughter say what worries her', 'heard']);
  await expect(button(popup, 'Yes, each time')).toBeInViewport({ ratio: 1 });
});

test('an offer never pushes the start of a long closing out of view', async ({ extension }) => {
  await extension.visit(...google([meetingIn(5)]));
  await expect.poll(extension.titles).toHaveLength(1);
  const popup = await extension.open('popup.html', { width: 360, height: 600 });
  const answers = [
    'annual review, her husband died in March',
    'to stop rescuing every silence',
    'safe, and not rushed',
  ];
  await finishWithoutBreathing(popup, answers);
  await button(popup, 'Yes, each time').waitFor();
  // The offer scrolls in the frame after it is drawn.
  await popup.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await expect(popup.locator('[part=closing] > p').first()).toBeInViewport({ ratio: 1 });
});
