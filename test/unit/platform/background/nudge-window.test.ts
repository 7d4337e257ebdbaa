import { describe, expect, test } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { MINUTE } from '../../../../core/time.js';
import { at } from '../../../support/meetings.js';
import { Laptop } from './laptop.js';

const ZOOM = 'https://zoom.us/j/123456789';
const event = (title, time, more = {}) => ({ id: title, title, start: at(time), end: at(time) + 30 * MINUTE, ...more });
const review = event('Harlow annual review', '10:00', { place: ZOOM });

async function dayOf(meetings, settings = {}) {
  const laptop = await Laptop.start(at('09:50'));
  await laptop.send('changeSettings', settings);
  await laptop.subscribe(() => meetings);
  return laptop;
}
const inWindow = async () => (await fakeBrowser.storage.session.get('windowNudge')).windowNudge?.text;

describe('the small window', () => {
  test('opens once, names nobody whatever the settings, and goes when the meeting starts', async () => {
    const laptop = await dayOf([review], { nudgeWindow: true, titleInNotification: true });
    await laptop.runUntil(at('09:59'));
    expect(laptop.windows).toEqual(['/nudge.html']);
    expect((await inWindow()).title).toMatch(/^Your meeting at 10:00/);
    await laptop.runUntil(at('10:00'));
    expect(await inWindow()).toBeUndefined();
  });

  test('goes on a snooze, and comes back with it', async () => {
    const laptop = await dayOf([review], { nudgeWindow: true });
    await laptop.runUntil(at('09:55'));
    await laptop.send('snooze', (await laptop.overview()).meetings[0].id);
    expect(await inWindow()).toBeUndefined();
    await laptop.runUntil(at('09:56'));
    expect(laptop.windows).toHaveLength(2);
  });

  test('stays shut unless it is chosen, and on a locked computer', async () => {
    for (const chosen of [false, true]) {
      const laptop = await dayOf([review], { nudgeWindow: chosen });
      laptop.isLocked = chosen;
      await laptop.runUntil(at('10:05'));
      expect([laptop.times(), laptop.windows]).toEqual([['09:55'], []]);
    }
  });
});

test('from the start the notification offers Join, which opens the call and hides the titles', async () => {
  const laptop = await dayOf([review]);
  await laptop.runUntil(at('09:59'));
  expect(laptop.buttons).toEqual(['Snooze for a minute']);
  await laptop.runUntil(at('10:00'));
  expect([laptop.buttons, laptop.times()]).toEqual([['Snooze for a minute', 'Join'], ['09:55']]);

  await fakeBrowser.notifications.onButtonClicked.trigger((await laptop.onScreen())[0], 1);
  await laptop.settle();
  expect([laptop.tabs.at(-1).url, await laptop.onScreen()]).toEqual([ZOOM, []]);
  expect((await fakeBrowser.storage.session.get('maskChoice')).maskChoice.hiddenAt).toBe(at('10:00'));
});
