import { expect } from 'chai';
import { mount } from './support/advisor.js';

const box = (element: Element) => element.getBoundingClientRect();

describe('layout', () => {
  it('has a default height, and fills one that the host gives', async () => {
    const { page, element, part } = await mount();
    expect(box(part('frame')).height).to.equal(600);
    for (const [outer, inner] of [
      ['', 'height:400px'],
      ['display:flex;height:400px', ''],
      ['display:flex;flex-direction:column;height:400px', 'flex:1'],
    ]) {
      page.style.cssText = outer;
      element.style.cssText = inner;
      expect(box(part('frame')).height).to.equal(400);
    }
  });

  for (const [width, height] of [
    [320, 480],
    [360, 600],
    [180, 300],
    [1000, 400],
  ]) {
    it(`starts the long messages in view, with their buttons, at ${width} by ${height}`, async () => {
      const { element, root, part, button, reachOffer } = await mount(`style="width:${width}px;height:${height}px"`);
      const check = (lastButton: string) => {
        const message = [...root.querySelectorAll('[part=message]')].at(-1).firstElementChild;
        expect(box(message).top).to.be.within(box(part('header')).bottom, box(part('controls')).top - 20);
        expect(box(button(lastButton)).bottom).to.be.at.most(box(element).bottom);
        expect(box(message).right).to.be.at.most(box(element).right);
        expect(part('frame').scrollWidth).to.equal(width);
      };
      check('Not right now');
      await reachOffer(['x'.repeat(500), 'b', 'c']);
      check("No thanks, I'm ready");
    });
  }

  it('shows the welcome, the offer and the caution whole at 360 by 600', async () => {
    const { root, part, click, reachOffer } = await mount('style="width:360px;height:600px"');
    const check = (selector: string) => {
      const { top, bottom } = box(root.querySelector(selector));
      expect(top, selector).to.be.at.least(box(root.querySelector('.scroller')).top);
      expect(bottom, selector).to.be.at.most(box(part('controls')).top - 12);
    };
    check('.message');
    await reachOffer();
    check('.message');
    await click("Yes, let's do it");
    check('.breathing');
  });

  it("is untouched by the host's resets and inherited styles, but takes its tokens", async () => {
    const { page, part } = await mount('style="width:360px"');
    const look = () =>
      ['message', 'button'].map((name) => {
        const { color, font, textTransform, letterSpacing, textAlign, whiteSpace, width, height } = getComputedStyle(
          part(name),
        );
        return { color, font, textTransform, letterSpacing, textAlign, whiteSpace, width, height };
      });
    const before = look();
    page.appendChild(document.createElement('style')).textContent = `html { font-size: 10px }
      main * { margin: 0; padding: 0; font: italic 40px/3 cursive; color: red; color-scheme: dark; text-transform: uppercase;
        letter-spacing: 4px; text-align: center; white-space: pre }`;
    expect(look()).to.eql(before);
    page.style.setProperty('--warmup-accent', 'rgb(1, 2, 3)');
    expect(getComputedStyle(part('button')).backgroundColor).to.equal('rgb(1, 2, 3)');
  });

  it('needs only two font faces for the welcome', async () => {
    const { element } = await mount();
    const texts = [...element.shadowRoot.querySelectorAll('*')].filter(
      (each) => each.matches(':not(:has(*))') && each.textContent.trim(),
    );
    const faces = texts.map((each) => {
      const { fontFamily, fontStyle, fontWeight } = getComputedStyle(each);
      return [fontFamily, fontStyle, fontWeight].join();
    });
    expect(new Set(faces).size).to.equal(2);
  });

  it('mirrors for right-to-left', async () => {
    const { element, part } = await mount('dir=rtl style="width:360px"');
    expect(box(element).right - box(part('avatar')).right).to.be.below(30);
  });
});
