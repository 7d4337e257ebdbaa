import { sendKeys, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { mount, useFakeClock } from './support/advisor.js';

const box = (element: Element) => element.getBoundingClientRect();
const isInView = (element: Element) => box(element).top >= -1 && box(element).bottom <= innerHeight + 1;
const painted = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

/** The element in the middle of a long page, whose view starts `top` pixels into it. */
async function inLongPage(width: number, height: number, top: number) {
  await setViewport({ width, height });
  const advisor = await mount();
  advisor.page.style.padding = '1000px 0';
  scrollBy(0, box(advisor.element).top + top);
  await painted();
  return advisor;
}

describe('in a long page', () => {
  it('leaves a page that shows the step where it is, through to the breathing', async () => {
    const { part, startBreathing } = await inLongPage(360, 640, 40);
    const before = scrollY;
    await startBreathing();
    await painted();
    expect([scrollY, isInView(part('breathing'))]).to.eql([before, true]);
  });

  it('is no anchor for the page’s scrolling', async () => {
    const { part, reachOffer, click } = await inLongPage(360, 640, 70);
    await reachOffer();
    await click("Yes, let's do it");
    await painted();
    const before = scrollY;
    await click('Begin breathing');
    await painted();
    expect([scrollY, isInView(part('breathing'))]).to.eql([before, true]);
  });

  it('brings each step into a short view', async () => {
    const { root, part, button, click, answer, input } = await inLongPage(640, 330, 0);
    const newest = () => root.querySelector('.question, .message > p');
    for (const [step, ...parts] of [
      [() => click("Yes, I'm ready"), newest, input],
      [() => answer('a'), newest, input],
      [() => answer('b', 'c'), newest],
      [() => click("Yes, let's do it"), () => button('Begin breathing')],
      [() => click('Begin breathing'), () => root.querySelector('.dial')],
      [() => click('Skip'), () => part('closing').firstElementChild],
    ]) {
      await step();
      await painted();
      for (const each of parts) expect(isInView(each()), String(step)).to.equal(true);
    }
  });

  it('never scrolls for the host’s own changes', async () => {
    const [{ element }, other] = [await inLongPage(640, 330, -900), await mount()];
    await other.reachOffer();
    scrollTo(0, 0);
    for (const change of [() => element.resume(other.element.snapshot), () => element.restart()]) {
      change();
      await painted();
      expect(scrollY).to.equal(0);
    }
  });

  it('shows "Begin breathing" in a view that is shorter than the element', async () => {
    const { element, button, reachOffer, click } = await inLongPage(640, 330, 0);
    element.style.height = '600px';
    await reachOffer();
    await click("Yes, let's do it");
    expect(isInView(button('Begin breathing'))).to.equal(true);
  });

  it('leaves the page where the advisor has scrolled it when breathing ends', async () => {
    const { part, startBreathing } = await inLongPage(360, 640, 0);
    const clock = useFakeClock();
    await startBreathing();
    scrollTo(0, 0);
    await clock.run(57_000);
    expect([Boolean(part('closing')), scrollY]).to.eql([true, 0]);
  });

  it('scrolls a cut-off message by key from a reply, and not the page', async () => {
    const { root, element, reachOffer } = await inLongPage(360, 640, 0);
    element.style.height = '320px';
    await reachOffer();
    const [scroller, page] = [root.querySelector('.scroller'), scrollY];
    for (const [press, way] of Object.entries({ ArrowDown: 1, PageDown: 1, ArrowUp: -1, PageUp: -1 })) {
      const before = scroller.scrollTop;
      await sendKeys({ press });
      expect([Math.sign(scroller.scrollTop - before), scrollY], press).to.eql([way, page]);
    }
  });
});
