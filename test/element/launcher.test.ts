import { emulateMedia, sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';
import 'axe-core/axe.js';
import { expect } from 'chai';
import { afterThisTest, mount, stub, until, useFakeClock } from './support/advisor.js';

const MINUTE = 60_000;
const inMinutes = (minutes: number) => new Date(Date.now() + minutes * MINUTE).toISOString();

async function mountLauncher(attributes = '') {
  const advisor = await mount(`display=launcher ${attributes}`);
  const { element, part } = advisor;
  await until(() => part('launcher'));
  const dues = [];
  element.addEventListener('warmup-due', ({ detail }) => dues.push(detail));
  return {
    ...advisor,
    dues,
    isOpen: () => part('panel').checkVisibility(),
    set: (properties) => Object.assign(element, properties).updateComplete,
    async open() {
      part('launcher').click();
      await element.updateComplete;
      for (const animation of advisor.root.getAnimations()) animation.finish();
    },
  };
}

afterEach(() => setViewport({ width: 800, height: 600 }));

// First, because a chunk that has once been fetched is never late again.
it('holds its place with no inline form while it loads, and obeys an early show() and hide()', async () => {
  const [shown, hidden] = await Promise.all([mount('display=launcher'), mount('display=launcher')]);
  const box = () => shown.element.getBoundingClientRect().toJSON();
  const before = box();
  expect([shown.root.childElementCount, before.height]).to.eql([0, 44]);
  shown.element.show();
  hidden.element.show();
  hidden.element.hide();
  shown.element.meetingStart = new Date(Date.now() + 10 * MINUTE).toISOString();
  shown.element.leadMinutes = 10;
  await until(() => shown.part('launcher') && hidden.part('launcher'));
  expect([shown, hidden].map(({ part }) => part('panel').checkVisibility())).to.eql([true, false]);
  expect(shown.text('launcher')).to.equal('in 10 minutes · Warm up');
  expect(box()).to.eql(before);
});

it('lights up from the lead until two minutes after the start, with no name and no focus', async () => {
  const { text, set, dues, isOpen } = await mountLauncher('client-name="Margaret Harlow" reference=C-1');
  const clock = useFakeClock();
  const meetingStart = inMinutes(6);
  await set({ meetingStart, meetingTitle: 'Harlow review' });
  const seen = [text('launcher')];
  for (const minutes of [1, 4, 1, 2]) {
    await clock.run(minutes * MINUTE);
    seen.push(text('launcher'));
  }
  expect(seen).to.eql([
    'Warm up',
    'in 5 minutes · Warm up',
    'in 1 minute · Warm up',
    'Starting now · Warm up',
    'Warm up',
  ]);
  expect(dues).to.eql([{ meetingStart, reference: 'C-1' }]);
  expect([isOpen(), document.activeElement === document.body]).to.eql([false, true]);
});

it('is due once for each meeting: after sleep, when given late, and when moved', async () => {
  const { set, dues } = await mountLauncher();
  const clock = useFakeClock();
  const [first, second, missed] = [60, 62, 120].map(inMinutes);
  await set({ meetingStart: first });
  // Timers do not count the time asleep, so only the shortest comes due on waking.
  const [wait] = [...clock.timers.values()].map(({ due }) => due - Date.now()).sort((a, b) => a - b);
  expect(wait).to.be.at.most(5000);
  clock.jump(61 * MINUTE);
  await clock.run(0);
  expect(dues).to.have.length(1);
  for (const meetingStart of [first, second, first, missed]) await set({ meetingStart });
  clock.jump(62 * MINUTE);
  await clock.run(0);
  expect(dues.map(({ meetingStart }) => meetingStart)).to.eql([first, second]);
});

for (const attributes of ['', 'discreet']) {
  it(`opens and closes by keyboard, keeping the run and the draft ${attributes}`, async () => {
    const { root, part, click, input, reports, isOpen, open } = await mountLauncher(attributes);
    // A key that moves the focus ends the wait between presses.
    part('launcher').focus();
    await sendKeys({ press: 'ArrowLeft' });
    await sendKeys({ press: 'Enter' });
    expect([root.activeElement.textContent.trim(), part('launcher').ariaExpanded]).to.eql(["Yes, I'm ready", 'true']);
    await click("Yes, I'm ready");
    await sendKeys({ type: 'a rev' });
    await sendKeys({ press: 'Escape' });
    expect([isOpen(), root.activeElement === part('launcher'), input()]).to.eql([false, true, null]);
    await open();
    expect([input().value, root.activeElement === input(), reports()]).to.eql(['a rev', true, []]);
  });
}

it('returns the focus to the host’s own button, and leaves the host’s dialog open', async () => {
  const { page, element, root, isOpen } = await mountLauncher();
  const dialog = page.appendChild(document.createElement('dialog'));
  const button = document.createElement('button');
  dialog.append(button, element);
  dialog.showModal();
  for (const close of [() => sendKeys({ press: 'Escape' }), () => root.querySelector<HTMLElement>('.close').click()]) {
    element.show();
    await until(() => root.activeElement);
    await close();
    await until(() => !isOpen());
    expect([dialog.open, document.activeElement === button]).to.eql([true, true]);
  }
});

it('stops the breathing and its sound when closed, and waits to begin again', async () => {
  const contexts: AudioContext[] = [];
  stub(
    window,
    'AudioContext',
    new Proxy(AudioContext, { construct: (Real) => contexts[contexts.push(new Real()) - 1] }),
  );
  const { element, open, startBreathing, button, reports } = await mountLauncher('sound');
  await open();
  await startBreathing();
  await until(() => contexts.length);
  element.hide();
  await until(() => contexts.every(({ state }) => state === 'closed'));
  await useFakeClock().run(2 * MINUTE);
  await open();
  expect([Boolean(button('Begin breathing')), reports()]).to.eql([true, []]);
});

it('welcomes back an advisor who said "Not right now"', async () => {
  const { element, open, click, button } = await mountLauncher();
  await open();
  await click('Not right now');
  element.hide();
  await element.updateComplete;
  await open();
  await until(() => button("Yes, I'm ready"));
});

it('keeps its styles at the quick pace, stays open when moved, and keeps the run on turning inline', async () => {
  const { page, element, part, open, click, button, isOpen, set, reports } = await mountLauncher('pace=quick');
  await open();
  await until(() => button('Go'));
  expect(part('panel').offsetWidth).to.equal(380);
  await click('to slow down');
  page.append(element);
  await until(isOpen);
  await set({ display: 'inline' });
  expect([part('launcher'), element.offsetHeight, reports()]).to.eql([null, 600, []]);
});

for (const corner of ['top:0;left:0', 'top:0;right:0', 'bottom:0;left:0', 'bottom:0;right:0', 'top:45%;left:35%']) {
  it(`is whole and on top from a clipping, transformed box at ${corner}`, async () => {
    const { page, element, part, open } = await mountLauncher();
    page.style.cssText = `position:fixed;${corner};overflow:hidden;transform:scale(1);z-index:-1`;
    const cover = document.body.appendChild(document.createElement('div'));
    afterThisTest(() => cover.remove());
    cover.style.cssText = 'position:fixed;inset:0;z-index:2147483647';
    await open();
    const { left, right, top, bottom, height } = part('panel').getBoundingClientRect();
    expect(height).to.be.at.least(440);
    for (const x of [left + 12, right - 12])
      for (const y of [top + 12, bottom - 12]) expect(document.elementFromPoint(x, y) === element).to.equal(true);
  });
}

it('becomes a modal sheet on a phone, which a tap outside closes', async () => {
  const { part, open, isOpen } = await mountLauncher();
  await open();
  await setViewport({ width: 360, height: 740 });
  await until(() => part('panel').matches(':modal'));
  await until(() => part('panel').getBoundingClientRect().bottom === 740);
  expect(part('panel').offsetWidth).to.equal(360);
  await sendMouse({ type: 'click', position: [20, 20] });
  await until(() => !isOpen());
});

for (const theme of ['light', 'dark']) {
  it(`gives axe nothing to find, ${theme} and in a pale brand colour`, async () => {
    const { page, open } = await mountLauncher(
      `theme=${theme} meeting-start=${inMinutes(4)} style="--warmup-brand:#fd0"`,
    );
    expect((await axe.run(page)).violations).to.eql([]);
    await open();
    expect((await axe.run(page)).violations).to.eql([]);
  });
}

it('does not move under reduced motion', async function () {
  if (navigator.userAgent.includes('Firefox')) this.skip();
  await emulateMedia({ reducedMotion: 'reduce' });
  const { part, open } = await mountLauncher();
  await open();
  const { animationName } = getComputedStyle(part('panel'));
  await emulateMedia({ reducedMotion: 'no-preference' });
  expect(animationName).to.equal('none');
});

it('writes no attribute on a bare tag', async () => {
  const { element } = await mount();
  expect(element.hasAttribute('display')).to.equal(false);
});
