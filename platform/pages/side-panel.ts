import { type Browser, browser } from 'wxt/browser';

interface FirefoxApis {
  sidebarAction: { open(): Promise<void> };
}

/** Unless told otherwise, Chrome passes over an app's window when it is asked for one. */
const EVERY_TYPE: `${Browser.windows.WindowType}`[] = ['normal', 'popup', 'app'];

/** The browser allows this only straight from a click or key, before any `await`. Throws unless the panel shows. */
async function openSidePanel(windowId?: number): Promise<number | undefined> {
  const filter = import.meta.env.FIREFOX ? {} : { windowTypes: EVERY_TYPE };
  // The window is asked for first, since the browser is slow to answer once it is opening the panel.
  const [{ id, type }] = await Promise.all([
    windowId ? browser.windows.get(windowId, filter) : browser.windows.getLastFocused(filter),
    import.meta.env.FIREFOX
      ? (browser as unknown as FirefoxApis).sidebarAction.open()
      : browser.sidePanel.open({ windowId: windowId ?? browser.windows.WINDOW_ID_CURRENT }),
  ]);
  // For a pop-out or an installed web app the call succeeds, and nothing opens.
  if (type !== 'normal') throw new Error('This kind of window has no side panel.');
  return id;
}

/** There is only ever one, since it may hold a warm-up under way. */
async function openSmallWindow(): Promise<number | undefined> {
  const url = new URL('/sidepanel.html', location.href).href;
  const [[open], smallWindows] = await Promise.all([
    browser.runtime.getContexts({ contextTypes: ['TAB'], documentUrls: [url] }),
    browser.windows.getAll({ windowTypes: ['popup'] }),
  ]);
  if (open && smallWindows.some(({ id }) => id === open.windowId)) {
    return (await browser.windows.update(open.windowId, { focused: true })).id;
  }
  return (await browser.windows.create({ url, type: 'popup', width: 400, height: 700 }))?.id;
}

/** Opens the side panel, or a small window where there can be none. Returns the window that holds it. */
export const openPanelOrWindow = (windowId?: number): Promise<number | undefined> =>
  openSidePanel(windowId).catch(openSmallWindow);
