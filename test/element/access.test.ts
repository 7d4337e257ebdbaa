import { emulateMedia, sendKeys, sendMouse } from '@web/test-runner-commands';
import 'axe-core/axe.js';
import { expect } from 'chai';
import { ANSWERS, mount, useFakeClock } from './support/advisor.js';

const isFirefox = navigator.userAgent.includes('Firefox');

describe('access', () => {
  for (const theme of ['light', 'dark']) {
    it(`gives axe nothing to find in any state, ${theme}`, async () => {
      const { page, element, click, answer, finish } = await mount(`theme=${theme} share-answers style="width:320px"`);
      const check = async () => {
        const { violations } = await axe.run(page);
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
      };
      const breathe = async () => {
        const clock = useFakeClock();
        await click('Skip', 'Start over', "Yes, I'm ready");
        await answer(...ANSWERS);
        await click("Yes, let's do it", 'Begin breathing');
        await clock.run(57_000);
        clock.restore();
      };
      const steps = [
        () => click("Yes, I'm ready"),
        ...ANSWERS.map((text) => () => answer(text)),
        () => click('heard'),
        () => click('Cancel', "Yes, let's do it"),
        () => click('Begin breathing'),
        breathe,
        () => click('Start over').then(() => finish()),
        () => click('Start over', 'Not right now'),
        () => (element.conceal(), element.updateComplete),
      ];
      await check();
      for (const step of steps) {
        await step();
        await check();
      }
    });
  }

  it('goes through by keyboard, and no key reaches the host', async () => {
    const { page, root, part, button, reports } = await mount();
    const heard = new Set<string>();
    for (const type of ['keydown', 'keypress', 'keyup'])
      page.addEventListener(type, (event: KeyboardEvent) => heard.add(event.key));
    button("Yes, I'm ready").focus();
    await sendKeys({ press: 'Enter' });
    for (const text of ['a', 'b', 'c']) {
      await sendKeys({ type: text });
      await sendKeys({ press: 'Enter' });
    }
    for (const press of ['Tab', 'Enter', 'Escape']) await sendKeys({ press });
    expect(reports()[0].branch).to.equal('breath_no');
    expect(root.activeElement === part('closing')).to.equal(true);
    expect([...heard]).to.eql(['Tab', 'Escape']);
  });

  it('keeps the focus in the text box from one question to the next, under a real pointer', async () => {
    const { root, element, button, input } = await mount();
    const tap = async (name: string) => {
      const { x, y, width, height } = button(name).getBoundingClientRect();
      await sendMouse({ type: 'click', position: [Math.round(x + width / 2), Math.round(y + height / 2)] });
      await element.updateComplete;
    };
    await tap("Yes, I'm ready");
    let blurs = 0;
    input().addEventListener('blur', () => blurs++);
    await tap('annual review');
    await sendKeys({ type: 'to wait' });
    await tap('Send');
    expect([blurs, root.activeElement === input(), input().value]).to.eql([0, true, '']);
    await tap('heard');
    expect(root.activeElement === button("Yes, let's do it")).to.equal(true);
  });

  it('does not send while an IME is composing', async () => {
    const { element, click, type, press } = await mount();
    await click("Yes, I'm ready");
    type('かいぎ');
    await press('Enter', { isComposing: true });
    await press('Enter', { keyCode: 229 });
    expect(element.report.abandonedAt).to.equal('QUESTION_1');
  });

  it('does not take focus back from the host when breathing ends', async () => {
    const clock = useFakeClock();
    const { page, startBreathing } = await mount('rounds=1');
    await startBreathing();
    page.appendChild(document.createElement('textarea')).focus();
    await clock.run(19_000);
    expect(document.activeElement.localName).to.equal('textarea');
  });

  it('moves the ring 30 times a second, from rest to full and back', async () => {
    const { ringAnimations, part, startBreathing } = await mount('rounds=1');
    await startBreathing();
    const [animation] = ringAnimations();
    animation.pause();
    const scaleAt = (time: number) => {
      animation.currentTime = time;
      return new DOMMatrix(getComputedStyle(part('ring')).transform).a;
    };
    expect(new Set(Array.from({ length: 200 }, (_, tick) => scaleAt(1502 + tick * 5))).size).to.equal(30);
    expect([0, 2002, 4002, 10_999, 18_999].map((time) => scaleAt(time).toFixed(2))).to.eql([
      '0.60',
      '0.80',
      '1.00',
      '1.00',
      '0.60',
    ]);
  });

  it('fades the ring under reduced motion, and keeps its timing', async function () {
    // Firefox cannot emulate the setting.
    if (isFirefox) this.skip();
    await emulateMedia({ reducedMotion: 'reduce' });
    const { root, ringAnimations, startBreathing } = await mount();
    await startBreathing();
    const effect = ringAnimations()[0].effect as KeyframeEffect;
    const running = root.getAnimations().length;
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(effect.getKeyframes()[1])
      .to.include({ opacity: '1', offset: 4 / 57 })
      .and.not.have.property('transform');
    expect(running, 'no step fades').to.equal(1);
    expect(effect.getTiming().duration).to.equal(57_000);
  });
});
