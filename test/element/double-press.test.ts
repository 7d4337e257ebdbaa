import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { mount } from './support/advisor.js';

/** Whether a key at this moment would be allowed to press what has the focus. */
async function enterAt({ root, element }, timeStamp: number, key = 'Enter') {
  const event = new KeyboardEvent('keydown', { key, bubbles: true, composed: true, cancelable: true });
  const isAllowed = root.activeElement.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
  await element.updateComplete;
  return isAllowed;
}

describe('a double press counts once', () => {
  it('whichever button its second click lands on', async () => {
    const { root, element, events, click, answer, text } = await mount();
    for (const step of [() => click("Yes, I'm ready"), () => answer('a', 'b', 'c'), () => click("Yes, let's do it")]) {
      await step();
      const before = [text(), root.querySelector('input')?.value, events.length];
      for (const button of root.querySelectorAll('button')) {
        button.dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true, composed: true }));
      }
      await element.updateComplete;
      expect([text(), root.querySelector('input')?.value, events.length]).to.eql(before);
    }
  });

  it('but not in the host’s own content', async () => {
    const { element } = await mount('', '<button slot="actions">Next</button>');
    let clicks = 0;
    element.firstElementChild.addEventListener('click', () => clicks++);
    element.firstElementChild.dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true }));
    expect(clicks).to.equal(1);
  });

  it('with Space, and with a tap that the browser does not count', async () => {
    const advisor = await mount();
    await advisor.reachOffer();
    await enterAt(advisor, 0, 'Tab');
    const allowed = [];
    for (const [time, key] of [
      [1000, ' '],
      [1200, ' '],
      [1300, 'Enter'],
      [1500, ' '],
    ])
      allowed.push(await enterAt(advisor, time, key));
    expect(allowed).to.eql([true, false, false, true]);
    for (const [name, value] of [
      ["Yes, let's do it", 1000],
      ['Begin breathing', 1200],
    ]) {
      const tap = new PointerEvent('click', { pointerType: 'touch', detail: 1, bubbles: true, cancelable: true });
      advisor.button(name).dispatchEvent(Object.defineProperty(tap, 'timeStamp', { value }));
      await advisor.element.updateComplete;
    }
    expect(advisor.button('Begin breathing')).not.to.equal(undefined);
  });

  it('and typing on after an early Enter presses nothing', async () => {
    const advisor = await mount();
    await advisor.reachOffer(['a', 'b']);
    await sendKeys({ type: 'calm' });
    await enterAt(advisor, 1000);
    const presses = [];
    for (const [index, key] of [' ', 'a', 'n', 'd', ' ', 'o', 'k', 'Enter'].entries()) {
      const isAllowed = await enterAt(advisor, 1700 + index * 600, key);
      if (isAllowed && !/^[a-z]$/.test(key)) presses.push(key);
    }
    expect([presses, await enterAt(advisor, 9000, ' ')]).to.eql([[], true]);
  });

  it('with Enter on the third answer, and a later Enter counts again', async () => {
    const advisor = await mount();
    await advisor.reachOffer(['a', 'b']);
    await sendKeys({ type: 'c' });
    await enterAt(advisor, 1000);
    expect(advisor.root.activeElement === advisor.button("Yes, let's do it")).to.equal(true);
    expect([await enterAt(advisor, 1200), await enterAt(advisor, 1500)]).to.eql([false, true]);
  });
});
