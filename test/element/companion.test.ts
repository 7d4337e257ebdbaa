import { expect } from 'chai';
import { INTERNALS } from '../../components/warmup-agent/internals.js';
import { DEFAULT_LINES, textsIn } from '../../core/companion/definition/lines.js';
import { defaultCompanion } from '../../core/companion/definition/parse.js';
import { ANSWERS, mount, stub, until, useFakeClock } from './support/advisor.js';
import { mountWith, writerOf } from './support/rules.js';
import { SPECIFIED } from './support/specified-lines.js';

const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAIAAAA9uaAAAACwAAAAAAQABAAACAkQBADs=';

describe('a firm’s definition', () => {
  it('changes nothing when it is the default', async () => {
    const advisor = await mountWith({ companion: defaultCompanion });
    expect(advisor.text('message')).to.equal(SPECIFIED.WELCOME);
    await advisor.finish(['What should I say?', "I'm terrified", 'heard']);
    expect(advisor.reports()[0].status).to.equal('complete');
  });

  it('gives the name, face, greeting and modules', async () => {
    const identity = { name: 'Maya', avatar: PIXEL, tagline: 'With {name}', greeting: 'Hello from {name}.' };
    const advisor = await mountWith(
      { companion: { identity, modules: { naturalPhrasing: true, clientName: true } } },
      'client-name="Ana Reyes"',
    );
    expect(advisor.text('header')).to.contain('With Maya');
    expect(advisor.part('avatar').querySelector('img').src).to.equal(PIXEL);
    expect(advisor.text('message')).to.match(/^Hello from Maya\. Before you head/);
    await advisor.reachOffer(['Annual review', 'I want to slow down']);
    expect(advisor.input().ariaLabel).to.contain('How do you want Ana Reyes to feel');
    await advisor.answer('heard');
    await advisor.click("No thanks, I'm ready");
    await until(() => advisor.text('closing').includes('an annual review with a clear intention: to slow down.'));
    expect(advisor.text('closing')).to.contain('— Maya');
  });

  it('shows rich copy with emphasis and safe links, and nothing else', async () => {
    const welcome =
      '<b>Hi</b> <a href="https://firm.example/">policy</a> <a href="javascript:1">trick</a><img src="x"><script>1</script>';
    const message = (await mountWith({ companion: { script: { welcome } } })).part('message');
    expect([...message.querySelectorAll('p *')].map((node) => node.href ?? node.localName)).to.eql([
      'b',
      'https://firm.example/',
    ]);
  });

  for (const words of [
    '<compliance@firm.example>',
    '<https://firm.example/>',
    '<Compliance>',
    '<address on file>',
    'if a <b',
  ]) {
    it(`keeps ${words} in a notice`, async () => {
      const advisor = await mountWith({ companion: { guardrails: { notice: `<b>Write</b> to ${words} first.` } } });
      expect(advisor.text('message')).to.contain(`Write to ${words} first.`);
    });
  }

  it('asks its own third question, with or without the client’s name', async () => {
    const questions = { clientFeeling: 'What should they take home?' };
    for (const [script, asked] of [
      [{ questions }, 'What should they take home?'],
      [{ questions, namedFeelingQuestion: 'What should {client} take home?' }, 'What should Ana take home?'],
    ]) {
      const advisor = await mountWith({ companion: { script, modules: { clientName: true } } }, 'client-name="Ana"');
      await advisor.reachOffer(['a review', 'to listen']);
      expect(advisor.input().ariaLabel).to.equal(asked);
    }
  });

  it('collects nothing before its notice is accepted, and locks after repeated refusals', async () => {
    const advisor = await mountWith({
      companion: { guardrails: { notice: 'This is not advice.', refusalsBeforeLock: 2 } },
    });
    expect(advisor.button("Yes, I'm ready")).to.equal(undefined);
    await advisor.click('Not right now', 'Start over', 'Not right now');
    expect(advisor.text()).to.contain('not available right now');
    expect(advisor.root.querySelectorAll('button, input')).to.have.length(0);
  });

  it('stays locked when it has a mistake beside a rule, and is ignored when the mistake is all there is', async () => {
    stub(console, 'warn', () => undefined);
    const strict = await mountWith({ companion: { guardrails: { notice: 'A notice' }, identity: { nmae: 'x' } } });
    expect(strict.text()).to.contain('not available right now');
    expect((await mountWith({ companion: { identity: { nmae: 'x' } } })).text('message')).to.equal(SPECIFIED.WELCOME);
  });

  it('keeps the model and the export from a region that is not listed', async () => {
    const writer = writerOf('You are ready. Let there be room.');
    const advisor = await mountWith({
      writer,
      companion: { guardrails: { modelRegions: ['US'], exportRegions: ['US'] } },
    });
    await advisor.click('Somewhere else');
    expect(advisor.text()).not.to.contain('model.example');
    await advisor.finish();
    expect([writer.calls.length, advisor.element.exportAllowed]).to.eql([0, false]);
  });

  it('alone decides the export, whatever a host assigns', async () => {
    const early = document.implementation.createHTMLDocument().createElement('warmup-agent');
    Object.assign(early, { exportAllowed: true, companion: { guardrails: { exportRegions: ['US'] } } });
    (await mount()).page.append(early);
    await until(() => early.exportAllowed === false);
    early.exportAllowed = true;
    expect(early.exportAllowed).to.equal(false);
  });

  it('checks in once, and returns to where it was after one round', async () => {
    const advisor = await mountWith({ companion: { modules: { emotion: true } } });
    const clock = useFakeClock();
    await advisor.reachOffer(["a review, and I'm terrified"]);
    await advisor.click('Yes, one round');
    expect(advisor.text('header')).to.contain('Round 1 of 1');
    await clock.run(19_000);
    expect(advisor.input().ariaLabel).to.contain('one intention');
    await advisor.answer("I'm furious", 'heard');
    await advisor.click("No thanks, I'm ready");
    expect(advisor.reports()[0]).to.include({ status: 'complete', didBreathe: false });
  });

  it('can replace every line', async function () {
    this.timeout(60_000);
    const marked = (value, path) =>
      typeof value === 'string'
        ? path === 'language'
          ? 'en-GB'
          : `«${path}»${value}`
        : Object.assign(
            Array.isArray(value) ? [] : {},
            Object.fromEntries(
              Object.entries(value).map(([key, inner]) => [key, marked(inner, path ? `${path}.${key}` : key)]),
            ),
          );
    const script = marked(DEFAULT_LINES, '');
    let seen = '';
    let advisor;
    const look = () => (seen += advisor.root.innerHTML + (advisor.input()?.value ?? ''));
    const click = async (...paths) => {
      for (const path of paths) {
        look();
        [...advisor.root.querySelectorAll('button')].find((button) => button.textContent.includes(`«${path}»`)).click();
        await advisor.element.updateComplete;
      }
      look();
    };
    const answer = async (...texts) => {
      for (const text of texts) {
        advisor.type(text);
        await click('send');
      }
    };
    const open = async (attributes, more = {}, writer = undefined) => {
      advisor = await mountWith({ companion: { script, ...more }, writer }, attributes);
      look();
    };
    const reachOffer = async () => (await click('ready'), answer(...ANSWERS));
    const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

    advisor = await mount(`display="launcher" meeting-start="${inSeconds(-10)}"`);
    advisor.element.companion = { script };
    await until(() => advisor.root.textContent.includes('«warmUp»'));
    look();

    const modules = { emotion: true, clientName: true };
    await open(
      'client-name="Ana and Bo Reyes" share-answers',
      { modules, guardrails: { notice: 'A notice', exportRegions: ['US'] } },
      writerOf(new Promise(() => undefined)),
    );
    await click('acceptNotice', 'otherRegion', 'withoutModel', 'withModel', 'ready');
    for (const index of [0, 1, 2, 3]) {
      await click(`hints.meetingType.${index}.label`);
      advisor.part('answer').click();
      await advisor.element.updateComplete;
    }
    await click('cancel');
    await answer('What should I say?', "I'm thrilled", "I'm terrified");
    await click('checkInNo');
    await click('noThanks');

    await open('', {}, writerOf('You are ready. Let there be room.'));
    await click('notNow', 'startOver');
    await reachOffer();
    await click('noThanks');
    await until(() => look().includes('«writtenByModel»'));
    await click('startOver', 'ready');
    await answer('I want to end my life');
    await click('goBack', 'send');
    await answer('to listen', 'heard');
    await click('noThanks');
    await open('', { variables: { session_locked: true } });

    await open(`pace="brief" meeting-start="${inSeconds(30)}"`);
    await until(() => look().includes('«starts»'));
    await reachOffer();
    for (const [seconds, line] of [
      [-1, 'startingNow'],
      [-200, 'started'],
    ]) {
      advisor.element.meetingStart = inSeconds(seconds);
      await until(() => look().includes(`«${line}»`));
    }

    await open('pace="breath"');
    await open('pace="quick" meeting-title="Harlow «hints.meetingType.0.label»annual review"');
    advisor.element[INTERNALS].lastIntention = 'to wait';
    Object.assign(advisor.element[INTERNALS], { naming: { suggested: 'Ana' }, onPin: () => undefined });
    await click('quickGo');
    await until(() => look().includes('«lastTime»'));
    await click('addName', 'cancel', 'suggestedName', 'lastTime', 'hints.clientFeeling.0.label', 'quickGo');

    await open('pattern="sigh" rounds="1"');
    await reachOffer();
    advisor.part('answer').click();
    await advisor.element.updateComplete;
    await click('cancel');
    for (const [pattern, rounds] of [
      ['4-7-8', 3],
      ['box', 1],
      ['4-6', 1],
      ['sigh', 1],
    ]) {
      Object.assign(advisor.element, { pattern, rounds });
      await advisor.element.updateComplete;
      look();
    }
    await click('breathe', 'soundOffer');
    await until(() => look().includes('«soundOn»'));
    const clock = useFakeClock();
    for (const [pattern, rounds] of [...Array.from({ length: 10 }, (_, n) => ['box', n + 1]), ['box', 1]]) {
      Object.assign(advisor.element, { pattern, rounds, sound: false });
      await advisor.element.updateComplete;
      look();
    }
    await click('begin');
    await clock.run(5000);
    look();
    clock.jump(60_000);
    await clock.run(1000);
    advisor.element.pattern = 'sigh';
    await advisor.element.updateComplete;
    await click('startAgain');
    for (let second = 0; second < 9; second++) await clock.run(1000).then(look);
    advisor.element.clientName = 'Ana and Bo Reyes';
    await until(() => look().includes('«are»'));
    await click('startOver');
    advisor.element.clientName = '';
    await advisor.element.updateComplete;
    await reachOffer();
    await click('noThanks');
    advisor.element.conceal();
    await advisor.element.updateComplete;
    await click('reveal');

    const unseen = textsIn(script).filter(
      ([path]) => !['language', 'reload'].includes(path) && !seen.includes(`«${path}»`),
    );
    expect(unseen.map(([path]) => path)).to.eql([]);
    expect(seen).to.contain('lang="en-GB"');
  });
});
