// The built extension in a real Chromium, with calendars served at their real addresses and no other traffic.
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test as base, chromium, expect } from 'playwright/test';
import { describeFault } from '../../components/extension/shared/fault-sentences.js';
import { CHANGE_LOCK } from '../../platform/background/work.js';
import { findChromium, OFFLINE_FLAGS } from '../../scripts/chromium.js';

export { expect };
/** A zone in which it is now about noon, so that no test runs into midnight. */
const hoursWest = new Date().getUTCHours() - 12;
export const ZONE = `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;
export const LOOPBACK = 'http://127.0.0.1/*';
const BUILT = resolve(import.meta.dirname, '../../.output/chrome-mv3');

export class Extension {
  /** What is served, by origin. */
  #sites = new Map();
  #connections = [];
  /** Uncaught errors in any of the extension's pages. */
  errors = [];

  constructor(folder) {
    this.profile = join(folder, 'profile');
    // A copy, so that a test can update it.
    this.path = join(folder, 'extension');
    cpSync(BUILT, this.path, { recursive: true });
  }

  async launch({ args = [], env = {}, ready = true, alongside = undefined, unpacked = true, ...options } = {}) {
    const paths = [this.path, alongside].filter(Boolean).join();
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath: findChromium(),
      env: { ...process.env, TZ: ZONE, LANGUAGE: 'en_US', ...env },
      viewport: null,
      args: [
        ...OFFLINE_FLAGS,
        '--remote-debugging-port=0',
        '--enable-unsafe-extension-debugging',
        '--window-size=1280,900',
        '--lang=en-US',
        ...(unpacked ? [`--load-extension=${paths}`, `--disable-extensions-except=${paths}`] : []),
        ...args,
      ],
      // A forced install is background traffic. Names other than loopback's still do not resolve.
      ignoreDefaultArgs: unpacked ? [] : ['--disable-extensions', '--disable-background-networking'],
      ...options,
    });
    this.context.on('weberror', (error) => this.errors.push(error.error().message));
    await this.context.route(/^https:/, (route) => {
      const body = this.#sites.get(new URL(route.request().url()).origin);
      return body && route.request().isNavigationRequest()
        ? route.fulfill({ contentType: 'text/html; charset=utf-8', body })
        : route.abort();
    });
    const isOurs = (worker) => worker.url().endsWith('/background.js');
    const worker =
      this.context.serviceWorkers().find(isOurs) ?? (await this.context.waitForEvent('serviceworker', isOurs));
    this.id = new URL(worker.url()).host;
    await this.reconnect();
    // The browser takes some seconds to read its policies, and the worker waits for that.
    const knowsPolicy = async () => {
      const overview = await this.overview();
      return overview && !overview.provisional;
    };
    if (ready) await expect.poll(knowsPolicy, { timeout: 30_000, intervals: [100] }).toBeTruthy();
  }

  /** Extension APIs are called from a page that shows no screen, so that asking does not wake the worker. */
  async reconnect() {
    this.probe = await this.context.newPage();
    await expect(() => this.probe.goto(this.url('manifest.json'))).toPass();
  }

  async close() {
    await Promise.all(this.#connections.splice(0).map((connection) => connection.close().catch(() => undefined)));
    await this.context.close();
  }

  url = (path) => `chrome-extension://${this.id}/${path}`;
  call = (script, argument) => this.probe.evaluate(script, argument);

  /** This only watches the lock: to ask the worker instead would wake it. */
  #isBusy = () =>
    this.call(async (lock) => (await navigator.locks.query()).held.some(({ name }) => name === lock), CHANGE_LOCK);

  /** Resolves when the worker is between updates. */
  async settled() {
    while (await this.#isBusy());
  }

  /** An update sets the alarm, the notification, the badge and the overview in turn, so this looks between updates. */
  async #look(script, argument) {
    for (;;) {
      await this.settled();
      const seen = await this.call(script, argument);
      if (!(await this.#isBusy())) return seen;
    }
  }

  badge = () => this.#look(() => chrome.action.getBadgeText({}));
  notifications = async () => Object.keys(await this.#look(() => chrome.notifications.getAll()));
  stored = (area) => this.#look((name) => chrome.storage[name].get(), area);
  overview = async () => (await this.stored('session')).overview;
  titles = async () => (await this.overview())?.meetings.map(({ title }) => title);
  alarm = async (name) => (await this.#look((alarm) => chrome.alarms.get(alarm), name))?.scheduledTime;
  ring = (name) => this.call((alarm) => chrome.alarms.create(alarm, { when: Date.now() }), name);
  worker = () => this.context.serviceWorkers().findLast((each) => each.url().endsWith('/background.js'));
  welcomePage = () => this.context.pages().find((page) => page.url().endsWith('welcome.html'));

  /** The journal's entries. The worker may be replacing a file, so they are read until two readings agree. */
  journal = () =>
    this.call(async () => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('journal', { create: true });
      async function read() {
        const files = (await Array.fromAsync(folder.values())).filter(({ name }) => !name.endsWith('.crswap'));
        return (await Promise.all(files.map(async (file) => (await file.getFile()).text()))).join('');
      }
      for (;;) {
        const text = await read().catch(() => undefined);
        if (text === undefined || text !== (await read().catch(() => undefined))) continue;
        const lines = text.split('\n').filter(Boolean);
        return lines.map((line) => JSON.parse(line)).filter((record) => 'id' in record);
      }
    });

  /** Sends a command as the extension's pages do, and throws its refusal. */
  async send(command, ...input) {
    const reply = await this.call((message) => chrome.runtime.sendMessage(message), { command, input });
    if (reply.fault) throw new Error(describeFault(reply.fault));
    return reply.result;
  }

  /** Ends a run that no page shows, and waits until it has been recorded. */
  async endRun(report) {
    await this.send('saveRun', { id: report.id, report, hasEnded: true });
    await this.call(async (id) => {
      while ((await chrome.storage.session.get('runs')).runs.some((run) => run.id === id));
    }, report.id);
  }

  subscribe = (address) => this.send('addFeed', { address, username: '', password: '' });

  async open(path, viewport = undefined) {
    const page = await this.context.newPage();
    if (viewport) await page.setViewportSize(viewport);
    await page.goto(this.url(path));
    return page;
  }

  async visit(url, html) {
    this.#sites.set(new URL(url).origin, html);
    const page = await this.context.newPage();
    await page.goto(url);
    return page;
  }

  async #connect() {
    const [port] = readFileSync(join(this.profile, 'DevToolsActivePort'), 'utf8').split('\n');
    const connection = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    this.#connections.push(connection);
    return connection;
  }

  /** The real popup or side panel, which only a second connection can see. */
  async attach(path) {
    const type = path === 'popup.html' ? 'POPUP' : 'SIDE_PANEL';
    await expect
      .poll(() =>
        this.call(async (kind) => (await chrome.runtime.getContexts({ contextTypes: [kind] }))[0]?.documentUrl, type),
      )
      .toBe(this.url(path));
    const connection = await this.#connect();
    const find = () =>
      connection
        .contexts()[0]
        .pages()
        .findLast((page) => page.url() === this.url(path));
    await expect.poll(find).toBeDefined();
    find().on('pageerror', (error) => this.errors.push(error.message));
    return find();
  }

  /** Fires one of the browser's events in the worker, once, inside the gesture of a relayed click. */
  async fire(api, event, ...input) {
    await this.worker().evaluate(
      ([name, type, values]) => {
        chrome.runtime.onMessage.addListener(function relay(message) {
          if (message !== 'fire') return;
          chrome.runtime.onMessage.removeListener(relay);
          chrome[name][type].dispatch(...values);
        });
      },
      [api, event, input],
    );
    await this.call(() => void chrome.runtime.sendMessage('fire'));
  }

  async clickNotification() {
    const [id] = await this.notifications();
    await this.fire('notifications', 'onClicked', id);
  }

  /** Unlike `openPopup`, this grants `activeTab` as a real click does. */
  async clickToolbarButton(page) {
    const session = await (await this.#connect()).newBrowserCDPSession();
    const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
    const { targetId } = targetInfos.find(({ url }) => url === page.url());
    await session.send('Extensions.triggerAction', { id: this.id, targetId });
    return this.attach('popup.html');
  }

  async openPopup() {
    await expect(() => this.call(() => chrome.action.openPopup())).toPass();
    return this.attach('popup.html');
  }

  /** Lets the browser grant a host without its question, which no test can click. */
  async preapprove(pattern) {
    const page = await this.context.newPage();
    await page.goto('chrome://extensions');
    await page.evaluate(([id, host]) => chrome.developerPrivate.addHostPermission(id, host), [this.id, pattern]);
    await page.close();
  }

  /** Grants a host as a click on "Allow" would. */
  async grant(pattern) {
    await this.preapprove(pattern);
    expect(await this.call((origin) => chrome.permissions.request({ origins: [origin] }), pattern)).toBe(true);
  }

  /** As if every feed had last been tried this much earlier. */
  ageFeeds = (age) =>
    this.call(async (by) => {
      const { calendars } = await chrome.storage.session.get('calendars');
      for (const state of Object.values(calendars.states)) state.triedAt -= by;
      await chrome.storage.session.set({ calendars });
    }, age);

  /** Rings each calendar's alarm, and waits until the worker has set it again. */
  async ringCalendarAlarms() {
    for (const { id } of (await this.overview()).calendars) {
      await this.ring(`calendar ${id}`);
      await expect.poll(() => this.alarm(`calendar ${id}`)).toBeGreaterThan(Date.now() + 60_000);
    }
  }

  /** The worker's storage answers nothing until `release()`. `waiting()` counts the questions that it has put. */
  async stallWorker() {
    await this.send('refresh');
    const worker = this.worker();
    await worker.evaluate(() => {
      const { session } = chrome.storage;
      const get = session.get.bind(session);
      const held = (globalThis.heldReads = []);
      session.get = (...input) => new Promise((resolve) => held.push(resolve)).then(() => get(...input));
      globalThis.release = () => ((session.get = get), held.forEach((resume) => resume()));
    });
    return {
      waiting: () => worker.evaluate(() => globalThis.heldReads.length),
      release: () => worker.evaluate(() => globalThis.release()),
    };
  }

  runningWorker = () =>
    this.call(async () => (await chrome.runtime.getContexts({ contextTypes: ['BACKGROUND'] }))[0]?.contextId);

  /** A page may start another at once. */
  async stopWorker() {
    const before = await this.runningWorker();
    if (!before) return;
    const session = await this.context.newCDPSession(this.probe);
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
    await expect.poll(this.runningWorker).not.toBe(before);
  }
}

export const test = base.extend({
  launchOverrides: [{}, { option: true }],
  extension: async ({ launchOverrides }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'warmup-'));
    const extension = new Extension(folder);
    await extension.launch(launchOverrides);
    // If it opened later, it would take the focus, close a popup or pass for the page that a click opened.
    await expect.poll(extension.welcomePage, { timeout: 30_000 }).toBeDefined();
    await use(extension);
    await extension.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    expect(extension.errors).toEqual([]);
  },
});
