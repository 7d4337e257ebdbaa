import { browser } from 'wxt/browser';
import type { PageData } from '../../core/extension/host.js';
import type { Place } from '../../core/extension/kept-rituals.js';
import { type Overview, provisionalOverview } from '../../core/extension/overview.js';
import { SECOND } from '../../core/time.js';
import { definitionInForce } from '../storage/companion.js';
import { send } from '../messaging/messages.js';
import { local, session } from '../storage/areas.js';
import { createHost } from './host.js';
import './page.css';

interface Page extends HTMLElement {
  provide(data: PageData): void;
}

/** Ticks fall on the minute, when meetings start. */
const TICK = 5 * SECOND;

export const ownWindowId = browser.windows.getCurrent().then(({ id }) => id);

async function ownPlace(): Promise<Place> {
  if (location.pathname === '/popup.html') return 'popup';
  const tab = await browser.tabs.getCurrent();
  return tab?.id === undefined ? `window ${(await ownWindowId) ?? browser.windows.WINDOW_ID_NONE}` : `tab ${tab.id}`;
}

/** Opening the vault would hold up the first paint, so it is left shut when it is known to hold no definition. */
async function firstDefinition(): Promise<object | undefined> {
  const { companion, companionRevision } = await session.get('companion', 'companionRevision');
  return companion?.isDefault && companion.revision === companionRevision ? undefined : definitionInForce();
}

/** Shows a page and keeps it current. The first paint comes from memory and never waits for the worker. */
export async function mount(page: Page, prepare?: (overview: Overview) => Promise<void>): Promise<void> {
  const newer: Partial<Pick<PageData, 'overview' | 'maskChoice'>> = {};
  let onChange = (): void => undefined;
  session.watch('overview', (overview) => ((newer.overview = overview ?? undefined), onChange()));
  session.watch('maskChoice', (maskChoice) => ((newer.maskChoice = maskChoice), onChange()));
  // Each answer from the browser is slow while a panel slides in, so everything is asked for at once.
  const [windowId, place, { settings, pagesSeen }, definition, atStart] = await Promise.all([
    ownWindowId,
    ownPlace(),
    local.get('settings', 'pagesSeen'),
    // The worker meets the same failure, and tells of it.
    firstDefinition().catch(() => undefined),
    session.get('overview', 'maskChoice'),
  ]);
  const host = createHost(windowId, place);
  const first = atStart.overview ?? provisionalOverview(settings.chosen, pagesSeen);
  let companion = definition;
  let { companionRevision } = first;

  function show(): void {
    const { overview = first, maskChoice = atStart.maskChoice } = newer;
    page.provide({ overview: { ...overview, companion }, host, now: Date.now(), maskChoice });
    if (overview.companionRevision === companionRevision) return;
    companionRevision = overview.companionRevision;
    void reloadCompanion();
  }
  async function reloadCompanion(): Promise<void> {
    companion = await definitionInForce();
    show();
  }
  function tick(): void {
    show();
    setTimeout(tick, TICK - (Date.now() % TICK));
  }

  onChange = show;
  tick();
  await prepare?.(newer.overview ?? first);
  document.body.append(page);
  await send('refresh');
}
