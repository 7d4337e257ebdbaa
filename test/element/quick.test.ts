import { sendKeys } from '@web/test-runner-commands';
import 'axe-core/axe.js';
import { expect } from 'chai';
import { INTERNALS } from '../../components/warmup-agent/internals.js';
import { until, useFakeClock } from './support/advisor.js';
import { mountWith, writerOf } from './support/rules.js';

const TITLE = 'meeting-title="Okafor Annual Review"';

async function mountQuick(attributes = '', properties = {}) {
  const advisor = await mountWith(properties, `pace=quick ${attributes}`);
  const labels = (selector) => [...advisor.root.querySelectorAll(selector)].map((each) => each.textContent.trim());
  const write = async (row, text) => {
    advisor.root.querySelectorAll('.chips')[row].lastElementChild.click();
    await advisor.element.updateComplete;
    advisor.type(text);
  };
  return { ...advisor, labels, write, chosen: () => labels('[aria-pressed=true]') };
}

describe('the quick pace', () => {
  it('takes three taps when the title gives the type, and never shows the title', async () => {
    const { text, click, chosen, events, reports } = await mountQuick(`${TITLE} share-answers`);
    expect([chosen(), events]).to.eql([['annual review'], []]);
    expect(text()).to.not.contain('Okafor');
    await click('to slow down', 'clear', 'Go');
    expect(text('closing')).to.contain('into an annual review with a clear intention: to slow down');
    expect(text('closing')).to.match(/^You're ready\./);
    expect(reports()).to.have.length(1);
    expect(reports()[0]).to.deep.include({
      pace: 'quick',
      status: 'complete',
      branch: 'breath_no',
      answers: { meetingType: 'an annual review', intention: 'to slow down', clientFeeling: 'clear' },
    });
  });

  it('takes answers in any order, with the usual events, and breathes at the fourth tap', async () => {
    const { click, chosen, text, events, reports } = await mountQuick();
    await click('heard', 'clear', 'to slow down', 'Breathe');
    expect(text('controls')).to.contain('Choose an answer to each question first.');
    await click('first meeting');
    expect(chosen()).to.eql(['first meeting', 'to slow down', 'clear']);
    const clock = useFakeClock();
    await click('Breathe');
    await clock.run(57_000);
    expect(events.map(({ type, detail }) => detail.to ?? type).join(' ')).to.equal(
      'warmup-start QUESTION_1 QUESTION_2 QUESTION_3 BREATHING_OFFER BREATHING_EXERCISE AFFIRMATION_A TERMINAL_COMPLETE warmup-end',
    );
    expect(reports()[0].didBreathe).to.equal(true);
  });

  it("changes the title's type, and keeps words typed before a tap elsewhere", async () => {
    const { click, chosen, write, events } = await mountQuick(TITLE);
    await click('Change…');
    expect(events).to.eql([]);
    await click('planning session');
    await write(1, 'to be curious');
    await click('clear');
    expect(chosen()).to.eql(['planning session', 'to be curious', 'clear']);
  });

  it('works by keyboard alone', async () => {
    const { element, root, reports } = await mountQuick(`${TITLE} share-answers`);
    element[INTERNALS].focusNext();
    expect(root.activeElement.closest('[role=group]').ariaLabel).to.contain('one intention');
    for (const press of ['Tab', 'Tab', 'Tab', ' ']) await sendKeys({ press });
    await sendKeys({ type: 'to wait' });
    for (const press of ['Enter', 'Tab', ' ', 'Tab', ' ']) await sendKeys({ press });
    expect(reports()[0].answers).to.include({ intention: 'to wait', clientFeeling: 'clear' });
  });

  it('fits 360 by 500 pixels and anything taller, with a line of context', async () => {
    const { element, root } = await mountQuick('style="width:360px;height:500px"');
    element.innerHTML = '<div slot="context" style="height:24px"></div>';
    for (let height = 500; height <= 800; height += 20) {
      element.style.height = `${height}px`;
      const { scrollHeight, clientHeight } = root.querySelector('.scroller');
      expect(scrollHeight, `at ${height} px`).to.equal(clientHeight);
    }
  });

  it('fits 360 by 600 pixels with the advisor’s own intentions, a note and a name', async () => {
    const long = (n) => `to remember what matters most to them, and to say it back plainly ${n}`;
    for (const own of [
      [1, 2, 3, 4, 5].map(long),
      ['to wait', long(1), 'to smile', 'to be patient with them', 'to pause'],
    ]) {
      const properties = { pinnedIntentions: own.slice(0, 2), recentIntentions: own };
      const { element, root, button } = await mountQuick('share-answers style="width:360px;height:600px"', properties);
      element[INTERNALS].naming = {};
      element.requestUpdate();
      await until(() => button('Add a name'));
      const { scrollHeight, clientHeight } = root.querySelector('.scroller');
      expect(scrollHeight).to.equal(clientHeight);
    }
  });

  it('keeps half-made choices in a snapshot and in a screen', async () => {
    const first = await mountQuick();
    await first.click('clear');
    await first.write(1, 'to be cur');
    const [resumed, restored] = [await mountQuick(), await mountWith({})];
    resumed.element.resume(first.element.snapshot);
    restored.element[INTERNALS].restoreState(first.element[INTERNALS].takeState());
    await until(() => restored.input() && restored.root.querySelector('.quick'));
    expect(resumed.chosen()).to.eql(['clear']);
    expect([restored.button('clear').ariaPressed, restored.input().value]).to.eql(['true', 'to be cur']);
  });

  it('says who gets the answers until they are sent, and sends none before all three', async () => {
    const writer = writerOf('You are ready. Let there be room.');
    const { click, text } = await mountQuick('share-answers', { writer });
    await until(() => text().includes('model.example'));
    await click('clear', 'to slow down');
    expect(text('controls')).to.contain('shared with this site').and.contain('model.example');
    expect(writer.calls).to.eql([]);
    await click('first meeting', 'Go');
    await until(() => text().includes('Let there be room.'));
  });

  it("shows a firm's notice first, and stops at a crisis in any question", async () => {
    const companion = { modules: { crisis: true }, guardrails: { notice: 'A notice' } };
    const { element, root, click, text, write } = await mountQuick('', { companion });
    await until(() => text().includes('A notice'));
    expect(root.querySelector('.quick')).to.equal(null);
    await click('I understand');
    await write(2, 'I want to end my life');
    await click('Save');
    expect(text()).to.contain("Let's stop here.");
    expect(JSON.stringify(element[INTERNALS].takeState())).to.not.contain('my life');
  });

  it('gives way to another pace until the advisor has acted, and then stays', async () => {
    const { element, root, button, click, events } = await mountQuick(TITLE);
    element[INTERNALS].focusNext();
    for (const [pace, control] of [
      ['breath', 'Begin breathing'],
      ['full', "Yes, I'm ready"],
      ['quick', 'Go'],
    ]) {
      element.pace = pace;
      await until(() => button(control));
      expect(root.activeElement).to.not.equal(null);
    }
    expect(events).to.eql([]);
    await click('clear');
    element.pace = 'breath';
    await click('to slow down', 'Go');
    expect(events.at(-1).detail.pace).to.equal('quick');
  });

  for (const pace of ['full', 'quick']) {
    it(`offers the last intention first at the ${pace} pace`, async () => {
      const { element, button, click, answer } = await mountWith({}, `pace=${pace} share-answers`);
      element[INTERNALS].lastIntention = 'to wait';
      element.recentIntentions = ['to smile', 'to wait'];
      if (pace === 'full') await click("Yes, I'm ready").then(() => answer('a review'));
      await until(() => button('to smile'));
      expect(button('to wait')).to.equal(undefined);
      expect(button('to smile').parentElement.querySelector('button')).to.equal(button('Last time: to wait'));
      await click('Last time: to wait');
      expect(element.report.answers.intention).to.equal('to wait');
    });
  }

  for (const theme of ['light', 'dark']) {
    it(`gives axe nothing to find, ${theme}`, async () => {
      const { page, click } = await mountQuick(`${TITLE} theme=${theme} style="width:360px;height:500px"`);
      for (const names of [[], ['Go'], ['Other…'], ['to slow down', 'clear']]) {
        await click(...names);
        expect((await axe.run(page)).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
      }
    });
  }
});
