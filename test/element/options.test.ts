import { expect } from 'chai';
import { mount, until, useFakeClock } from './support/advisor.js';
import { realDelay } from './support/fake-clock.js';

const startingIn = (ms: number) => `meeting-start="${new Date(Date.now() + ms).toISOString()}"`;
const controllersFetched = () =>
  performance.getEntriesByType('resource').filter(({ name }) => name.includes('/controllers/'));

describe('opt-ins', () => {
  // First, because a controller once fetched stays so.
  it('are not downloaded by a default ritual', async () => {
    const { startBreathing, click } = await mount();
    await startBreathing();
    await click('Skip');
    await realDelay(200);
    expect(controllersFetched()).to.eql([]);
  });

  it('suit the hints to the type of meeting at the brief pace', async () => {
    const { text, button, click } = await mount('pace=brief');
    await click("Yes, I'm ready", 'difficult conversation');
    await until(() => button('to stay steady'));
    await click('to stay steady', 'less alone', "No thanks, I'm ready");
    expect(text('closing')).to.include('into a difficult conversation with');
  });

  it('phrase the closing naturally, and report the answers as typed', async () => {
    const { text, finish, reports } = await mount('phrasing=natural share-answers');
    await finish(['RMD review', 'I want to be myself', 'I want them to feel heard']);
    await until(() => text('closing').includes('an RMD review with a clear intention: to be myself.'));
    expect(text('closing')).to.include('your client to feel heard.');
    expect(reports()[0].answers.meetingType).to.equal('RMD review');
  });

  it('name a couple in the closing', async () => {
    const clock = useFakeClock();
    const { text, startBreathing } = await mount('client-name="the Harlows" pattern=sigh rounds=1');
    await startBreathing();
    await clock.run(9000);
    await until(() => text('closing').includes('Harlows'));
    expect(text('closing')).to.include('Let that guide you. The Harlows are lucky to have');
  });

  it('suggest the title’s kind of meeting, then pinned and recent intentions before the script’s', async () => {
    const { element, root, button, click } = await mount('meeting-title="Harlow portfolio review"');
    Object.assign(element, {
      recentIntentions: ['to smile', 'to wait'],
      pinnedIntentions: ['to wait', 'to slow down'],
    });
    await click("Yes, I'm ready");
    await until(() => button('portfolio review'));
    await click('portfolio review');
    expect(element.snapshot.answers.meetingType).to.equal('a portfolio review');
    expect([...root.querySelectorAll('.hint')].map((hint) => hint.textContent.trim())).to.eql([
      'to wait',
      'to slow down',
      'to smile',
      'to listen more than I speak',
      'to ask better questions',
    ]);
  });

  it('count down, and say when breathing would run past the start', async () => {
    const clock = useFakeClock();
    const { text, reachOffer } = await mount(startingIn(90_000));
    await until(() => text('header').includes('in 2 minutes'));
    await reachOffer();
    await clock.run(33_000);
    expect(text()).to.include('in 1 minute').and.not.include('run past');
    await clock.run(1);
    expect(text()).to.include('run past');
  });
});

describe('discretion', () => {
  it('hides at Escape and comes back with the draft; an Escape elsewhere only hides', async () => {
    const { page, text, click, type, input, press } = await mount('discreet');
    await until(() => controllersFetched().some(({ name }) => name.includes('discretion')));
    await realDelay(200);
    await click("Yes, I'm ready");
    type('about Dana');
    await press('Escape');
    expect(text()).not.to.include('What kind');
    await press('Escape', {}, page);
    expect(input()).to.equal(null);
    await press('Escape');
    expect(input().value).to.equal('about Dana');
  });

  it('conceals on request until clicked, the context slot too', async () => {
    const { element, text, click, finish } = await mount('', '<p slot="context">Harlow review</p>');
    await finish();
    element.conceal();
    await element.updateComplete;
    expect([text().includes('annual review'), element.firstElementChild.checkVisibility()]).to.eql([false, false]);
    await click('Hidden. Click to show.');
    expect(text('closing')).to.include('annual review');
  });

  it('clears a finished ritual when the meeting starts, but not one finished late', async () => {
    const clock = useFakeClock();
    const { text, finish, reports } = await mount(`discreet ${startingIn(30_000)}`);
    await until(() => text('header').includes('Meeting in'));
    await finish();
    await clock.run(30_000);
    expect(text()).not.to.include('annual review');
    expect(reports()).to.have.length(1);
    await finish();
    await clock.run(120_000);
    expect(text('closing')).to.include('annual review');
  });
});
