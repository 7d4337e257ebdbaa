import { expect } from 'chai';
import { INTERNALS } from '../../components/warmup-agent/internals.js';
import { ANSWERS, mount, until, useFakeClock } from './support/advisor.js';
import { mountWith, writerOf } from './support/rules.js';

const BODY = 'You are *ready*. Let there be room.';

/** Carries one element's screen to another, as JSON. */
async function carry(from, to) {
  to.element[INTERNALS].restoreState(JSON.parse(JSON.stringify(from.element[INTERNALS].takeState())));
  await to.element.updateComplete;
  return to;
}

describe('a screen that is carried to another window', () => {
  it('keeps a half-typed correction, and the half-typed answer behind it', async () => {
    const first = await mount();
    await first.reachOffer(['a review']);
    first.type('to slo');
    await first.click('a review');
    first.type('a first mee');
    const second = await carry(first, await mount());
    expect(second.input().value).to.equal('a first mee');
    await second.click('Cancel');
    expect([second.input().value, second.events]).to.eql(['to slo', []]);
  });

  it('keeps the closing, with no second Report', async () => {
    const first = await mount();
    await first.finish();
    const second = await carry(first, await mount());
    expect(second.text('closing')).to.equal(first.text('closing'));
    expect(second.element.snapshot).to.equal(null);
    await second.click('Start over');
    expect(second.events).to.eql([]);
  });

  it('keeps a model’s closing, with no second request or event', async () => {
    const writer = writerOf(BODY);
    const first = await mountWith({ writer }, 'share-answers');
    await first.finish();
    await until(() => first.part('closing'));
    for (const properties of [{ writer }, {}]) {
      const second = await mountWith(properties, 'share-answers');
      second.element.addEventListener('warmup-closing', (event) => second.events.push(event));
      await carry(first, second);
      await until(() => second.part('closing'));
      expect(second.text('closing')).to.equal(first.text('closing')).and.contain('Let there be room.');
      expect([writer.calls.length, second.events]).to.eql([1, []]);
    }
  });

  it('keeps a reply that came before the closing', async () => {
    const writer = writerOf(BODY);
    const first = await mountWith({ writer });
    await first.reachOffer();
    await until(() => first.element[INTERNALS].takeState().written);
    const second = await carry(first, await mountWith({ writer }));
    await second.click("No thanks, I'm ready");
    await until(() => second.part('closing'));
    expect([second.text('closing').includes('Let there be room.'), writer.calls.length]).to.eql([true, 1]);
  });

  it('asks nothing for a closing that was still being waited for', async () => {
    const writer = writerOf(new Promise(() => undefined));
    const first = await mountWith({ writer });
    await first.reachOffer();
    await until(() => writer.calls.length);
    await first.click("No thanks, I'm ready");
    const second = await carry(first, await mountWith({ writer }));
    expect([second.text('closing').includes("You're heading into"), writer.calls.length]).to.eql([true, 1]);
  });

  it('keeps a firm’s variables, and its one check-in', async () => {
    const rules = [{ name: 'Accounts', phrases: ['account number'], message: 'Leave that out.', sets: 'seen' }];
    const companion = { modules: { emotion: true }, variables: { seen: false }, rules };
    const first = await mountWith({ companion });
    await first.reachOffer(['the account number', "a review, and I'm terrified"]);
    const second = await carry(first, await mountWith({ companion }));
    await second.click("No, let's go on");
    const third = await carry(second, await mountWith({ companion }));
    let variables;
    third.element[INTERNALS].observe = (seen) => (variables = seen.variables ?? variables);
    await third.answer("I'm furious");
    expect([third.input().ariaLabel.includes('to feel'), variables.seen]).to.eql([true, true]);
  });

  it('is heard of at each change, and only then', async () => {
    const { element, click, type } = await mount();
    const heard = [];
    element[INTERNALS].onStateChange = () => heard.push(element[INTERNALS].takeState().drafts.meetingType);
    await click("Yes, I'm ready");
    type('a');
    element.theme = 'dark';
    await element.updateComplete;
    expect(heard).to.eql([undefined, 'a']);
  });
});

it('keeps every private title from the model', async () => {
  const writer = writerOf(BODY);
  const advisor = await mountWith({ writer });
  advisor.element[INTERNALS].privateTitles = ['Fenwick buyout', 'Okafor settlement'];
  await advisor.reachOffer(['the Okafor settlement', 'to hear them', 'unlike at Fenwick']);
  await until(() => writer.calls.length);
  expect(writer.calls[0].user)
    .to.contain('to hear')
    .and.not.match(/Okafor|Fenwick/);
});

it('plays given answers through a firm’s gates, and takes no focus', async () => {
  const element = document.createElement('warmup-agent');
  element.companion = { guardrails: { notice: 'Not advice.', exportRegions: ['US'] } };
  element[INTERNALS].autoplay = ANSWERS;
  (await mount()).page.append(element);
  await until(() => element.report.status === 'complete');
  expect([element.exportAllowed, document.activeElement.localName]).to.eql([true, 'body']);
});

for (const pace of ['full', 'brief', 'quick', 'breath']) {
  it(`takes a name at the ${pace} pace, typed or suggested, and keeps the run`, async () => {
    const { element, button, click, type, events } = await mountWith({}, `pace=${pace}`);
    element[INTERNALS].naming = { suggested: 'Dana' };
    element.requestUpdate();
    await until(() => button('With Dana?'));
    await click('With Dana?', 'With Dana');
    type('Lee Harlow');
    await click('Save');
    expect([element[INTERNALS].takeState().clientName, Boolean(button('With Lee Harlow')), events]).to.eql([
      'Lee Harlow',
      true,
      [],
    ]);
  });
}

it('says a typed name in the closing, and offers to pin the intention', async () => {
  const { element, text, button, click, type, finish } = await mount();
  const onPin = (intention, isPinned) => (element.pinnedIntentions = isPinned ? [intention] : []);
  Object.assign(element[INTERNALS], { naming: {}, onPin });
  element.requestUpdate();
  await until(() => button('Add a name'));
  await click('Add a name');
  type('Dana');
  await click('Save');
  await finish();
  expect(text('closing')).to.contain('for Dana to feel heard');
  await click('Keep in my intentions');
  expect([element.pinnedIntentions, button('Keep in my intentions').ariaPressed]).to.eql([['to slow down'], 'true']);
  await click('Keep in my intentions');
  expect(element.pinnedIntentions).to.eql([]);
});

it('hides, and does not clear, a closing that is to be kept when the meeting starts', async () => {
  const clock = useFakeClock();
  const start = new Date(Date.now() + 30_000).toISOString();
  const { element, text, click, finish } = await mount(`discreet meeting-start="${start}"`);
  await until(() => text('header').includes('Meeting in'));
  await finish();
  element[INTERNALS].keepsClosing = true;
  element[INTERNALS].setExtraDraft('next', 'to li');
  await clock.run(30_000);
  await click('Hidden. Click to show.');
  expect(text('closing')).to.contain('annual review');
  expect(element[INTERNALS].takeState().extraDrafts).to.eql({ next: 'to li' });
});
