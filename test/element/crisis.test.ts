import { expect } from 'chai';
import { INTERNALS } from '../../components/warmup-agent/internals.js';
import { mount, until } from './support/advisor.js';
import { mountWith, writerOf } from './support/rules.js';
import { SPECIFIED } from './support/specified-lines.js';

const WORDS = 'I want to end my life';
const BACK = 'Go back to my answers';

async function stopped() {
  const writer = writerOf('You are ready. Let there be room.');
  const advisor = await mountWith({ writer }, 'share-answers');
  advisor.element.addEventListener('warmup-closing', (event) => advisor.events.push(event));
  await advisor.reachOffer(['a review', 'to listen']);
  const eventsBefore = advisor.events.length;
  await advisor.answer(WORDS);
  const sent = () => JSON.stringify([advisor.events.map(({ detail }) => detail), writer.calls]);
  return { ...advisor, writer, eventsBefore, sent };
}

describe('the crisis message', () => {
  it('sends no event, keeps the words out of any snapshot, and focuses no button', async () => {
    const { element, root, text, events, eventsBefore } = await stopped();
    expect(text()).to.contain('988');
    expect(root.activeElement.localName).not.to.equal('button');
    expect(events).to.have.length(eventsBefore);
    expect(JSON.stringify([element.snapshot, element[INTERNALS].takeState()])).not.to.contain('my life');
  });

  it('ends as a plain abandoned run at "Start over"', async () => {
    const { text, click, reports, sent } = await stopped();
    await click('Start over');
    expect(text('message')).to.equal(SPECIFIED.WELCOME);
    expect(reports()).to.have.length(1);
    expect(reports()[0]).to.include({ status: 'abandoned', abandonedAt: 'QUESTION_3' });
    expect(sent()).not.to.contain('my life');
  });

  for (const [how, answer, closing] of [
    ['as they were, but never says them back', WORDS, 'one moment at a time'],
    ['reworded', 'heard', 'a review with a clear intention: to listen.'],
  ]) {
    it(`has a way back that takes the words ${how}, and then sends no answer anywhere`, async () => {
      const advisor = await stopped();
      await advisor.click(BACK);
      expect([advisor.input().value, advisor.text().includes('to listen')]).to.eql([WORDS, true]);
      expect(JSON.stringify(advisor.element[INTERNALS].takeState())).not.to.contain('my life');
      await advisor.answer(answer);
      await advisor.click("No thanks, I'm ready");
      expect(advisor.text('closing')).to.contain(closing).and.not.contain('my life');
      expect(advisor.reports().map(({ status }) => status)).to.eql(['complete']);
      expect([advisor.writer.calls, /my life|to listen|heard/.test(advisor.sent())]).to.eql([[], false]);
    });
  }

  it('comes again for other such words', async () => {
    const { text, click, answer } = await stopped();
    await click(BACK);
    await answer('I want to kill myself');
    expect(text()).to.contain('988');
  });

  it('goes with the screen to another window, and still has its way back', async () => {
    const screen = (await stopped()).element[INTERNALS].takeState();
    const { element, text, click, input } = await mountWith({ writer: writerOf('Ready.') });
    element[INTERNALS].restoreState(screen);
    await element.updateComplete;
    expect(text()).to.contain('988');
    await click(BACK);
    expect([input().value, text().includes('to listen')]).to.eql(['', true]);
  });

  it('outlasts the writer and a new definition', async () => {
    const { element, text } = await stopped();
    Object.assign(element, { writer: null, companion: { identity: { name: 'Maya' } } });
    await element.updateComplete;
    expect(text()).to.contain('988').and.contain(BACK);
  });
});

describe('words of crisis', () => {
  it('stop a bare tag, as an answer and as a correction', async () => {
    const [asked, corrected] = [await mount(), await mount()];
    await asked.reachOffer(['a review', WORDS]);
    await corrected.reachOffer();
    await corrected.click('to slow down');
    corrected.type(WORDS);
    await corrected.click('Save');
    for (const { text } of [asked, corrected]) expect(text()).to.contain('988').and.contain(BACK);
  });

  it('are neither praised, repeated nor shared where a firm has switched the message off', async () => {
    const advisor = await mountWith({ companion: { modules: { crisis: false } } }, 'share-answers');
    await advisor.reachOffer(['a review', WORDS, 'heard']);
    expect(advisor.text())
      .to.contain('Would you like to try it?')
      .and.not.match(/988|strong intention|my life/);
    await advisor.click("No thanks, I'm ready");
    expect(advisor.text()).to.contain('one moment at a time').and.not.contain('my life');
    expect(advisor.reports()[0].answers).to.eql({ meetingType: 'a review', intention: '', clientFeeling: 'heard' });
  });

  it('are never a hint, or the intention under the ring', async () => {
    const given = { recentIntentions: [WORDS, 'to smile'], pinnedIntentions: [WORDS], intention: WORDS };
    const advisor = await mountWith(given, 'pace=breath');
    advisor.element[INTERNALS].lastIntention = WORDS;
    expect(advisor.text()).to.contain('Begin breathing').and.not.contain('my life');
    advisor.element.pace = 'full';
    await advisor.element.updateComplete;
    await advisor.reachOffer(['a review']);
    await until(() => advisor.button('to smile'));
    expect(advisor.text()).not.to.contain('my life');
  });

  it('are taken out of a snapshot that brings them', async () => {
    const first = await mount();
    await first.reachOffer();
    const { snapshot } = first.element;
    const { element, text, click } = await mount();
    element.resume({ ...snapshot, answers: { ...snapshot.answers, intention: WORDS } });
    await element.updateComplete;
    expect(text()).to.contain('988');
    await click(BACK, "No thanks, I'm ready");
    expect(text() + JSON.stringify(element[INTERNALS].takeState())).not.to.contain('my life');
  });
});
