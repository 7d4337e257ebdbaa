import { expect } from 'chai';
import '../../components/extension/popup/toolbar-popup.js';
import '../../components/extension/side-panel/side-panel.js';
import { realDelay } from '../element/support/fake-clock.js';
import { at, markupOf, showScreen, until } from './support.js';

export const COVER = 'Hidden. Click to show.';
export const ZOOM = { joinUrl: 'https://zoom.us/j/1' };

/** The side panel or the popup, with the means to go through a ritual in it. Its parts load lazily, so each step waits. */
export async function showWindow(tag, { opening = undefined, ...options }) {
  const element = document.createElement(tag);
  const screen = await showScreen(element, { ...options, beforeShown: () => opening && element.open(opening) });
  const window = {
    ...screen,
    markup: () => markupOf(screen.element),
    sees: (text) => until(() => screen.text().includes(text)).catch(() => expect(screen.text()).to.include(text)),
    async click(...names) {
      for (const name of names) {
        await until(() => screen.control(name)).catch(() => undefined);
        await screen.click(name);
      }
    },
    choose: (item) => window.click('More', item),
    async answer(...texts) {
      for (const text of texts) {
        await until(() => screen.find('[part~=input]'));
        await screen.type(screen.find('[part~=input]'), text);
        await screen.click(screen.control('Save') ? 'Save' : 'Send');
      }
    },
    async finish(answers = ['an annual review', 'to let them finish', 'heard']) {
      await window.click("Yes, I'm ready");
      await window.answer(...answers);
      await window.click("No thanks, I'm ready");
    },
    async unload() {
      dispatchEvent(new Event('pagehide'));
      await realDelay(0);
      screen.close();
    },
    async press(key) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
      await realDelay(0);
    },
  };
  return window;
}

export const showPanel = (time, overview, options) => showWindow('side-panel', { overview, now: at(time), ...options });

export const showPopup = (time, overview, options) =>
  showWindow('toolbar-popup', {
    overview,
    now: at(time),
    host: { viewer: { place: 'popup', lock: 'page' } },
    ...options,
  });

export const lastSave = (window) => window.sent('saveRun').at(-1);
