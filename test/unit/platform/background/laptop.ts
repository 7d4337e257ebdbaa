// The real worker, over WXT's fake browser and a clock that the test moves.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { describeFault } from '../../../../components/extension/shared/fault-sentences.js';
import { DAY, toIso } from '../../../../core/time.js';
import { GOOGLE_URL } from '../../../support/calendar-markup.js';
import { FakeFiles } from '../../../support/fake-files.js';
import { ics } from '../../../support/feed-server.js';

const ORIGIN = 'chrome-extension://warmup';
export const REDIRECT_URL = 'https://warmup.chromiumapp.org/';
const FEED_URL = 'https://feeds.example/calendar.ics';
/** Turns of the event loop with no lock asked for or held, after which the worker has nothing left to do. */
const QUIET_TURNS = 30;

function event() {
  const listeners = [];
  return {
    addListener: (listener) => listeners.push(listener),
    removeAllListeners: () => listeners.splice(0),
    trigger: (...input) => listeners.forEach((listener) => listener(...input)),
  };
}

const locks = {
  queues: new Map(),
  open: 0,
  request(name, use) {
    // Watching a page is waiting, not work.
    const weight = name.startsWith('watch ') ? 0 : 1;
    locks.open += weight;
    const result = (locks.queues.get(name) ?? Promise.resolve()).then(use).finally(() => (locks.open -= weight));
    locks.queues.set(
      name,
      result.catch(() => undefined),
    );
    return result;
  },
  query: async () => ({ held: [] }),
};

// WebCrypto works on another thread, so the worker is not quiet while it does.
for (const name of ['generateKey', 'encrypt', 'decrypt', 'digest', 'sign']) {
  const work = crypto.subtle[name].bind(crypto.subtle);
  crypto.subtle[name] = (...input) => {
    locks.open++;
    return work(...input).finally(() => locks.open--);
  };
}

let installType;
const nothing = async () => undefined;
const EVENTS = { idle: event(), connect: event(), added: event(), removed: event(), menu: event(), command: event() };
Object.assign(fakeBrowser.runtime, { onConnect: EVENTS.connect });
Object.assign(fakeBrowser, {
  idle: { setDetectionInterval: nothing, onStateChanged: EVENTS.idle },
  permissions: { contains: async () => true, remove: nothing, onAdded: EVENTS.added, onRemoved: EVENTS.removed },
  scripting: { unregisterContentScripts: nothing, registerContentScripts: nothing, executeScript: nothing },
  contextMenus: { removeAll: nothing, create: nothing, onClicked: EVENTS.menu },
  management: { getSelf: async () => ({ installType }) },
  i18n: { getUILanguage: () => 'en-US' },
  identity: { getRedirectURL: () => REDIRECT_URL },
  commands: { onCommand: EVENTS.command },
});
vi.stubGlobal('chrome', fakeBrowser);
vi.stubGlobal('navigator', { locks, onLine: true });
vi.stubGlobal('location', new URL(`${ORIGIN}/background.js`));

const { default: background } = await import('../../../../entrypoints/background.js');
await import('../../../../platform/background/events.js');
const { alarms, notifications, storage } = fakeBrowser;
const showNotification = notifications.create;
const createAlarm = alarms.create;
// The fake rings a repeating alarm at once, and a browser after its first period.
alarms.create = (name, alarm) => createAlarm(name, { delayInMinutes: alarm.periodInMinutes, ...alarm });
const writeToDisk = storage.local.set;

export class Laptop {
  /** Every notification shown: `{ at, id, title, message }`. */
  shown = [];
  /** The names of the alarms that have woken the worker. */
  wakeUps = [];
  tabs = [];
  /** What the feed's server gives: meetings, or nothing while it cannot be reached. */
  feed = () => [];
  files = new FakeFiles();
  /** The small windows that have been opened. */
  windows = [];
  isLocked = false;
  isDiskFull = false;
  policy = {};

  static async start(now, { zone = 'UTC', stored = {}, policy = {}, isForced = false, beforeStart } = {}) {
    installType = isForced ? 'admin' : 'normal';
    vi.useFakeTimers({ now, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
    vi.stubEnv('TZ', zone);
    vi.stubGlobal('indexedDB', new IDBFactory());
    const laptop = Object.assign(new Laptop(), { policy });
    navigator.storage = laptop.files;
    await beforeStart?.();
    laptop.#connect();
    await laptop.#boot(stored);
    return laptop;
  }

  #connect() {
    notifications.create = async (id, options) => {
      this.shown.push({ at: Date.now(), id, title: options.title, message: options.message });
      this.buttons = options.buttons.map(({ title }) => title);
      this.onNotification?.(this.shown.at(-1));
      return showNotification(id, options);
    };
    storage.local.set = (values) =>
      this.isDiskFull ? Promise.reject(new Error('Quota exceeded')) : writeToDisk(values);
    Object.assign(fakeBrowser.tabs, {
      query: async ({ url }) => this.tabs.filter((tab) => tab.url.startsWith(url.slice(0, -1))),
      create: async (tab) => this.tabs[this.tabs.push({ id: this.tabs.length + 1, ...tab }) - 1],
      update: async (id, change) =>
        Object.assign(
          this.tabs.find((tab) => tab.id === id),
          change,
        ),
      sendMessage: nothing,
    });
    fakeBrowser.windows.update = nothing;
    fakeBrowser.windows.create = async ({ url }) => void this.windows.push(url);
    fakeBrowser.idle.queryState = async () => (this.isLocked ? 'locked' : 'active');
    notifications.update = async (id, { buttons }) => void (this.buttons = buttons.map(({ title }) => title));
    vi.stubGlobal('fetch', async () => {
      const meetings = this.feed();
      if (!meetings) throw new TypeError('Failed to fetch');
      return new Response(ics(meetings), { headers: { 'content-type': 'text/calendar' } });
    });
  }

  async #boot(stored) {
    fakeBrowser.reset();
    for (const each of Object.values(EVENTS)) each.removeAllListeners();
    await writeToDisk(stored);
    await storage.managed.set(this.policy);
    background.main();
    while (!(await storage.session.get('hasStarted')).hasStarted) await new Promise(setImmediate);
    await this.settle();
  }

  /** Memory, alarms and notifications go, and what is on disk stays. */
  async restart(at = Date.now()) {
    vi.setSystemTime(at);
    await this.#boot(await this.disk());
  }

  async settle() {
    for (let quiet = 0; quiet < QUIET_TURNS; quiet = locks.open ? 0 : quiet + 1) await new Promise(setImmediate);
  }

  async #ask(sender, command, input) {
    const [reply] = await fakeBrowser.runtime.onMessage.trigger({ command, input }, sender);
    await this.settle();
    if (reply.fault) throw new Error(describeFault(reply.fault));
    return reply.result;
  }

  send = (command, ...input) => this.#ask({ url: `${ORIGIN}/sidepanel.html` }, command, input);

  endRun = (report) => this.send('saveRun', { id: report.id, report, hasEnded: true });

  subscribe(feed) {
    this.feed = feed;
    return this.send('addFeed', { address: FEED_URL, username: '', password: '' });
  }

  /** A Google tab that has drawn these meetings, in a view of `days` days that begins with the UTC day of `from`. */
  showPage(meetings, { from = Date.now(), days = 7, pageId = 'tab', visible = true, isWhole = true } = {}) {
    const first = Math.floor(from / DAY) * DAY;
    const span = { from: toIso(first), to: toIso(first + days * DAY) };
    const reading = {
      meetings: meetings.map(({ id, title, place, start, end }) => ({
        id,
        title,
        place,
        start: toIso(start),
        end: toIso(end),
      })),
      covered: isWhole ? [span] : [],
      problems: [],
      shown: { days: [span], layout: 'week' },
      view: { calendar: 'google', account: 'dana@whitlockwealth.example', zone: { zone: 'UTC', basis: 'page' } },
    };
    return this.#ask({ url: GOOGLE_URL, tab: { id: 1 } }, 'reportPage', [{ pageId, visible, settled: true, reading }]);
  }

  /** Lets time pass, ringing each alarm as it falls due, but for those whose names begin as in `except`. */
  async runUntil(until, { except = [] } = {}) {
    for (;;) {
      const due = (await alarms.getAll()).filter(
        ({ name, scheduledTime }) => scheduledTime <= until && !except.some((start) => name.startsWith(start)),
      );
      const [alarm] = due.sort((a, b) => a.scheduledTime - b.scheduledTime);
      if (!alarm) break;
      const { name, periodInMinutes, scheduledTime } = alarm;
      vi.setSystemTime(Math.max(Date.now(), scheduledTime));
      await alarms.clear(name);
      if (periodInMinutes) alarms.create(name, { periodInMinutes });
      this.wakeUps.push(name);
      await alarms.onAlarm.trigger(alarm);
      await this.settle();
    }
    vi.setSystemTime(until);
  }

  /** The clock jumps and no alarm rings: all that tells the worker is that the advisor is back. */
  async wakeAt(instant) {
    vi.setSystemTime(instant);
    EVENTS.idle.trigger('active');
    await this.settle();
  }

  async receivePolicy(policy) {
    await storage.managed.set((this.policy = policy));
    await this.settle();
  }

  /** The keys that the worker writes to storage during `activity`. */
  async writesDuring(activity) {
    const spies = [storage.session, storage.local].map((area) => vi.spyOn(area, 'set'));
    await activity();
    const keys = spies.flatMap(({ mock }) => mock.calls.flatMap(([values]) => Object.keys(values)));
    for (const spy of spies) spy.mockRestore();
    return keys;
  }

  dismiss = async () => Promise.all((await this.onScreen()).map((id) => notifications.clear(id)));
  disk = () => storage.local.get();
  overview = async () => (await storage.session.get('overview')).overview;
  badge = () => fakeBrowser.action.getBadgeText({});
  onScreen = async () => Object.keys(await notifications.getAll());
  /** The UTC times at which notifications were shown. */
  times = () => this.shown.map(({ at }) => toIso(at).slice(11, 16));
}
