// What the worker costs in a working day: its writes, its publishes, and its cold starts beside a trivial extension's.
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../core/time.js';
import { finishWithoutBreathing, google, meetingIn, PANEL_SIZE } from '../support/advisor.js';
import { DayPlayer, timeOn, workingWeek } from '../support/days.js';
import { expect, type Extension } from '../support/extension.js';
import { besideTrivial } from './support/beside-trivial.js';
import { median, report } from './support/index.js';

const STARTS = 20;
const CLICKS = 11;
const PATIENTLY = { timeout: 30 * SECOND };
/** Long enough for a worker to finish what it was woken for. */
const AFTERMATH = SECOND / 2;

/** The keys of each write to session storage during `activity`. */
async function writesDuring(extension: Extension, activity: () => Promise<void>): Promise<string[][]> {
  // As text, since the compiler's helpers do not reach the worker.
  await extension.worker().evaluate(`{
    const { session } = chrome.storage;
    const set = (globalThis.realSet ??= session.set.bind(session));
    globalThis.writes = [];
    session.set = (values, ...rest) => (writes.push(Object.keys(values)), set(values, ...rest));
  }`);
  await activity();
  await sleep(4 * AFTERMATH);
  return extension.worker().evaluate('writes');
}

async function writesInADay(extension: Extension) {
  const events = workingWeek().slice(0, 7);
  const player = new DayPlayer(extension);
  await player.setClock(timeOn(0, '07:00'));
  const writes = await writesDuring(extension, async () => {
    await extension.visit(...google(events, { date: timeOn(0, '12:00') }));
    await expect.poll(extension.titles, PATIENTLY).toHaveLength(events.length);
    await player.runUntil(timeOn(0, '18:00'), { everyAlarm: true });
  });
  expect(player.shown.length).toBeGreaterThanOrEqual(events.filter(({ kind }) => kind === 'client').length);
  report('Writes to session storage in a day of seven events', writes.length, { atMost: 120 });
}

async function showMeetingAtHand(extension: Extension, title = 'Harlow annual review') {
  const meeting = meetingIn(5, title);
  const tab = await extension.visit(...google([meeting]));
  await expect.poll(extension.titles, PATIENTLY).toEqual([title]);
  await expect.poll(extension.notifications, PATIENTLY).toHaveLength(1);
  await tab.close();
  return `nudge-${meeting.start}`;
}

async function publishesForARitual(extension: Extension) {
  await showMeetingAtHand(extension);
  const writes = await writesDuring(extension, async () => {
    const popup = await extension.open('popup.html', PANEL_SIZE);
    await finishWithoutBreathing(popup);
    await popup.close();
  });
  report('Publishes for one ritual', writes.filter((keys) => keys.includes('overview')).length, { atMost: 3 });
}

async function stopWorkers(extension: Extension) {
  await extension.stopWorker();
  await sleep(AFTERMATH);
}

/** The processor time of the pages' and workers' processes, from a stopped worker until it has answered a heartbeat. */
async function coldStarts(extension: Extension, trivial) {
  await showMeetingAtHand(extension);
  // Its nudge would wake the worker by itself.
  await extension.send('answerNudge');
  const browser = await extension.context.browser().newBrowserCDPSession();
  async function processorMs() {
    const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
    return processInfo
      .filter(({ type }) => type === 'renderer')
      .reduce((sum, { cpuTime }) => sum + cpuTime * SECOND, 0);
  }
  async function costOfStart(page) {
    await stopWorkers(extension);
    const before = await processorMs();
    await page.evaluate(() => chrome.alarms.create('heartbeat', { when: Date.now() }));
    await sleep(2 * AFTERMATH);
    const cost = (await processorMs()) - before;
    expect(await page.evaluate(() => chrome.runtime.getContexts({ contextTypes: ['BACKGROUND'] }))).toHaveLength(1);
    return cost;
  }
  let [ours, theirs] = [0, 0];
  for (let start = 0; start < STARTS; start++) {
    ours += await costOfStart(extension.probe);
    theirs += await costOfStart(trivial);
  }
  report('A trivial worker’s cold start, ms of processor time', theirs / STARTS);
  report('A cold start, times the trivial one', ours / theirs, { atMost: 4 });
}

/** Runs in another page of the same extension, so that no debugger is attached to the panel. */
async function clickUntilUsable(notification) {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const panel = () => chrome.extension.getViews().find(({ location }) => location.pathname === '/sidepanel.html');
  const find = (root, selector) =>
    root.querySelector(selector) ??
    [...root.querySelectorAll('*')].map(({ shadowRoot }) => shadowRoot && find(shadowRoot, selector)).find(Boolean);
  function isUsable({ document }) {
    const ritual = find(document, 'warmup-agent')?.shadowRoot ?? document;
    return ritual.querySelector('button, textarea');
  }
  const clicked = performance.now();
  chrome.runtime.sendMessage({ click: notification }).catch(() => undefined);
  while (!panel() || !isUsable(panel())) await pause(5);
  await new Promise((resolve) => panel().requestAnimationFrame(resolve));
  const elapsed = performance.now() - clicked;
  // The browser's sliding of the panel, in and then out, must not run into the next opening.
  await pause(500);
  panel().close();
  await pause(1000);
  return elapsed;
}

async function coldClicks(extension: Extension, trivial) {
  const [ours, theirs] = [[], []];
  for (let click = 0; click < CLICKS; click++) {
    const notification = await showMeetingAtHand(extension, `Annual review ${click}`);
    await stopWorkers(extension);
    // Or the panel would go on with the last click's run.
    await extension.call(() => chrome.storage.session.remove('runs'));
    ours.push(await extension.call(clickUntilUsable, notification));
    await stopWorkers(extension);
    theirs.push(await trivial.evaluate(clickUntilUsable, notification));
  }
  report('A click on a trivial notification, ms to a usable panel', median(theirs));
  report('A click with a cold worker, times the trivial one', median(ours) / median(theirs), { atMost: 1.5 });
}

const PARTS = { writes: writesInADay, publishes: publishesForARitual, start: coldStarts, click: coldClicks };
const named = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) {
  if (named.length === 0 || named.includes(name)) await besideTrivial(part);
}
