import { emulateMedia, sendKeys } from '@web/test-runner-commands';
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

  it('fades the ring under reduced motion, and keeps its timing', async function () {
    // Firefox cannot emulate the setting.
    if (isFirefox) this.skip();
    await emulateMedia({ reducedMotion: 'reduce' });
    const { root, startBreathing } = await mount();
    await startBreathing();
    const effect = root.getAnimations()[0].effect as KeyframeEffect;
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(effect.getKeyframes()[1])
      .to.include({ opacity: '1', offset: 4 / 57 })
      .and.not.have.property('transform');
    expect(effect.getTiming().duration).to.equal(57_000);
  });
});
