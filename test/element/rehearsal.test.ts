// In a file of its own, because only a page's first element rehearses.
import { expect } from 'chai';
import { mount, until } from './support/advisor.js';

it('rehearses the later screens, and leaves the page, the draft, the focus and the events as they were', async () => {
  const { root, events, click, type, input } = await mount('style="height:260px"');
  await click("Yes, I'm ready");
  type('an annual rev');
  const state = () => [
    root.innerHTML,
    root.activeElement,
    input().value,
    root.querySelector('.scroller').scrollTop,
    events.length,
  ];
  const before = state();
  const stages = [];
  new MutationObserver((changes) => stages.push(...changes.flatMap(({ removedNodes }) => [...removedNodes]))).observe(
    root,
    { childList: true },
  );

  await until(() => stages.length === 4);
  for (const [index, part] of ['input', 'answer', 'ring', 'closing'].entries()) {
    expect(stages[index].querySelector(`[part=${part}]`), part).to.not.equal(null);
  }
  expect(state()).to.have.ordered.members(before);
});
