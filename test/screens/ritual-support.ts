import { expect } from 'chai';
import '../../components/extension/popup/toolbar-popup.js';
import '../../components/extension/side-panel/side-panel.js';
import { realDelay } from '../element/support/fake-clock.js';
import { markupOf, showScreen, until } from './support.js';

export const COVER = 'Hidden. Click to show.';
export const ZOOM = { joinUrl: 'https://zoom.us/j/1' };

/** The side panel or the popup, with the means to go through a ritual in it. Its parts load lazily, so each step waits. */
export async function showWindow(tag, options) {
  const screen = await showScreen(tag, options);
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
    async answer(...texts) {
      for (const text of texts) {
        await until(() => screen.find('[part~=input]'));
        await screen.type(screen.find('[part~=input]'), text);
        await screen.click('Send');
      }
    },
    async finish(answers = ['an annual review', 'to let them finish', 'heard']) {
      await window.click("Yes, I'm ready");
      await window.answer(...answers);
      await window.click("No thanks, I'm ready");
    },
    async press(key) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
      await realDelay(0);
    },
  };
  return window;
}
