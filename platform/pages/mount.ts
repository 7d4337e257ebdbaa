import { html } from 'lit';
import '@fontsource/newsreader/latin-400-italic.css';
import '@fontsource/newsreader/latin-400.css';
import { browser } from 'wxt/browser';
import type { PageData } from '../../core/extension/host.js';
import type { Place, Viewer } from '../../core/runs/run-record.js';
import type { Overview } from '../../core/extension/overview.js';
import { SECOND } from '../../core/time.js';
import { currentLanguage } from '../../core/translation/current-language.js';
import { applyLanguage } from '../language.js';
import { send } from '../messaging/messages.js';
import { session } from '../storage/session.js';
import { createHost } from './host.js';
import './page.css';

interface Page extends HTMLElement {
  provide(data: PageData): void;
  /** Whether it is in the advisor's language. If not, it stays in English. */
  readonly isTranslated: boolean;
  readonly documentTitle: string;
}

/** Ticks fall on the minute, when meetings start. */
const TICK = 5 * SECOND;
/** The worker's planning would compete with the first paint. */
const REFRESH_AFTER_MS = 150;

const ownWindow = browser.windows.getCurrent();

/** A side panel is in no tab, and a small window's tab stands in for one. */
async function ownPlace(): Promise<Place> {
  if (location.pathname === '/popup.html') return 'popup';
  const [tab, { id = browser.windows.WINDOW_ID_NONE, type }] = await Promise.all([
    browser.tabs.getCurrent(),
    ownWindow,
  ]);
  return tab?.id === undefined || type === 'popup' ? `window ${id}` : `tab ${tab.id}`;
}

/**
 * A closing popup cannot be relied on to send anything, so each page holds a lock instead. The browser frees it however
 * the page ends, even if the worker has restarted meanwhile.
 */
async function ownViewer(): Promise<Viewer> {
  const lock = `page ${crypto.randomUUID()}`;
  const isHeld = new Promise<void>((held) => void navigator.locks.request(lock, () => new Promise(() => held())));
  const [place] = await Promise.all([ownPlace(), isHeld]);
  return { place, lock };
}

const definitionInForce = async (): Promise<object | undefined> =>
  (await import('../storage/companion.js')).definitionInForce();

/** Only in the browser's first seconds is there none in memory, so the schemas that this needs load apart. */
async function overviewFromDisk(): Promise<Overview> {
  const [{ local }, { provisionalOverview }] = await Promise.all([
    import('../storage/local.js'),
    import('../../core/extension/overview.js'),
  ]);
  const [settings, pagesSeen] = await Promise.all([local.get('settings'), local.get('pagesSeen')]);
  return provisionalOverview(settings.chosen, pagesSeen);
}

/** Opening the database would hold up the first paint, so it is left shut when it is known to hold no definition. */
async function firstDefinition(): Promise<object | undefined> {
  return (await session.get('companion')).isDefault ? undefined : definitionInForce();
}

/** Shows a page and keeps it current. The first paint comes from memory and never waits for the worker. */
export async function mount(page: Page, prepare?: () => Promise<void>): Promise<void> {
  // Left until the first layout, the fonts would arrive in the middle of the first paint.
  for (const font of document.fonts) void font.load();
  const newer: Partial<Pick<PageData, 'overview' | 'maskChoice'>> = {};
  let onChange = (): void => undefined;
  session.watch('overview', (overview) => ((newer.overview = overview ?? undefined), onChange()));
  session.watch('maskChoice', (maskChoice) => ((newer.maskChoice = maskChoice), onChange()));
  // Each answer from the browser is slow while a panel slides in, so everything is asked for at once.
  const [windowId, viewer, definition, firstOverview, firstMaskChoice] = await Promise.all([
    ownWindow.then(({ id }) => id),
    ownViewer(),
    // The worker meets the same failure, and tells of it.
    firstDefinition().catch(() => undefined),
    session.get('overview'),
    session.get('maskChoice'),
  ]);
  const host = createHost(windowId, viewer);
  const first = firstOverview ?? (await overviewFromDisk());
  let companion = definition;
  let { companionRevision } = first;

  function show(): void {
    const { overview = first, maskChoice = firstMaskChoice } = newer;
    document.documentElement.lang = currentLanguage();
    if (page.isTranslated && document.title !== page.documentTitle) document.title = page.documentTitle;
    page.provide({ overview: { ...overview, companion }, host, now: Date.now(), maskChoice });
    if (overview.companionRevision === companionRevision) return;
    companionRevision = overview.companionRevision;
    void reloadCompanion();
  }
  async function reloadCompanion(): Promise<void> {
    companion = await definitionInForce();
    show();
  }
  async function loadLanguage(): Promise<void> {
    if (page.isTranslated) await applyLanguage((newer.overview ?? first).settings.language, html);
  }
  function tick(): void {
    show();
    setTimeout(tick, TICK - (Date.now() % TICK));
  }

  onChange = () => void loadLanguage().then(show);
  await loadLanguage();
  tick();
  await prepare?.();
  document.body.append(page);
  await new Promise((resolve) => setTimeout(resolve, REFRESH_AFTER_MS));
  await send('refresh');
}
