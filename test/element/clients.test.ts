import { expect } from 'chai';
import { sendKeys } from '@web/test-runner-commands';
import { mount, until } from './support/advisor.js';

async function set({ element }, properties) {
  Object.assign(element, properties);
  await element.updateComplete;
}

describe('one client’s words never meet the next', () => {
  for (const [name, values] of Object.entries({ clientName: ['Lee', '', ' ', null], reference: ['B-2', '', null] })) {
    for (const value of values) {
      it(`when ${name} becomes ${JSON.stringify(value)}`, async () => {
        const advisor = await mount('client-name="Dana" reference="A-1"');
        await advisor.reachOffer(['about her estate']);
        advisor.type('to hear her out');
        await set(advisor, { [name]: value });
        expect(advisor.reports()).to.have.length(1);
        expect(advisor.reports()[0]).to.include({ status: 'abandoned', reference: 'A-1' });
        await advisor.reachOffer(['a review']);
        expect([advisor.text().includes('estate'), advisor.input().value]).to.eql([false, '']);
      });
    }
  }

  it('nor does their title, until the host sets one again', async () => {
    const advisor = await mount('client-name="Dana" meeting-title="Harlow portfolio review"');
    await advisor.click("Yes, I'm ready");
    await until(() => advisor.button('portfolio review'));
    await set(advisor, { clientName: 'Lee' });
    await advisor.click("Yes, I'm ready");
    expect(advisor.text()).not.to.include('portfolio');
    await set(advisor, { clientName: 'Sam', meetingTitle: 'Harlow portfolio review' });
    await advisor.click("Yes, I'm ready");
    expect(advisor.text()).to.include('portfolio review').and.not.include('Harlow');
  });

  it('nor do their intention, countdown and recent intentions', async () => {
    const details = {
      intention: 'to hear Dana',
      meetingStart: new Date(Date.now() + 3e5).toISOString(),
      recentIntentions: ['to smile at Dana'],
    };
    const advisor = await mount('client-name="Dana"');
    const shown = async (change) => {
      await set(advisor, { ...change, pace: 'breath' });
      const atBreath = advisor.text();
      await set(advisor, { pace: 'full' });
      await advisor.reachOffer(['a review']);
      return ['to hear Dana', 'Meeting in', 'to smile at'].map((words) => (atBreath + advisor.text()).includes(words));
    };
    await set(advisor, details);
    await advisor.reachOffer(['a review']);
    await until(() => advisor.text().includes('Meeting in') && advisor.button('to smile at Dana'));
    expect(await shown({ clientName: 'Lee' })).to.eql([false, false, false]);
    expect(await shown({ clientName: 'Sam', ...details })).to.eql([true, true, true]);
  });

  for (const [where, answers] of Object.entries({ 'the text box': [], 'a reply': ['a', 'b', 'c'] })) {
    it(`nor do keys that were meant for ${where}`, async () => {
      const advisor = await mount('client-name="Dana"');
      await advisor.reachOffer(answers);
      await set(advisor, { clientName: 'Lee' });
      await sendKeys({ type: 'her estate ' });
      await sendKeys({ press: 'Enter' });
      expect([advisor.element.snapshot, document.activeElement === advisor.element]).to.eql([null, true]);
    });
  }

  it('but a name that arrives late keeps the run', async () => {
    const advisor = await mount();
    await advisor.reachOffer(['a review']);
    await set(advisor, { clientName: 'Dana' });
    expect(advisor.reports()).to.eql([]);
  });
});

describe('a reference', () => {
  it('is in each event of its run, as text, and absent when there is none', async () => {
    const [named, bare] = [await mount(), await mount()];
    await set(named, { reference: 4711 });
    for (const advisor of [named, bare]) await advisor.finish();
    expect([...new Set(named.events.map(({ detail }) => detail.reference))]).to.eql(['4711']);
    expect(bare.events.filter(({ detail }) => 'reference' in detail)).to.eql([]);
  });

  it('is fixed at the start, so one that arrives later restarts the run', async () => {
    const advisor = await mount();
    await advisor.reachOffer(['a review']);
    await set(advisor, { reference: 'B-2' });
    await advisor.finish();
    expect(advisor.reports().map(({ reference }) => reference)).to.eql([undefined, 'B-2']);
  });

  it('goes with a snapshot, which is never shown under another', async () => {
    const first = await mount('reference="A-1"');
    await first.reachOffer(['about her estate']);
    for (const [attributes, isShown] of [
      ['reference="A-1"', true],
      ['', true],
      ['reference="B-2"', false],
    ]) {
      const { element, text } = await mount(attributes);
      element.resume(first.element.snapshot);
      await element.updateComplete;
      expect(text().includes('estate'), attributes).to.equal(isShown);
    }
  });

  it('is taken on by a snapshot that has none', async () => {
    const first = await mount();
    await first.reachOffer();
    const { element, click, reports } = await mount('reference="A-1"');
    element.resume(first.element.snapshot);
    await element.updateComplete;
    await click("No thanks, I'm ready");
    expect(reports()[0]).to.include({ status: 'complete', reference: 'A-1' });
  });
});
