import { expect } from 'chai';
import { WarmupAgent } from '../../components/warmup-agent/index.js';
import { defaultCompanion } from '../../core/companion/index.js';
import french from '../../core/ritual/languages/french.js';
import spanish from '../../core/ritual/languages/spanish.js';
import { defaultScript } from '../../core/ritual/script.js';
import { mount, stub, until } from './support/advisor.js';
import { mountWith, writerOf } from './support/rules.js';

const tidy = (text) => text.replace(/\s+/g, ' ');

async function mountIn(script, attributes = '', properties = {}) {
  const advisor = await mountWith(properties, `lang="${script.language}" ${attributes}`);
  async function say(...texts) {
    for (const text of texts) {
      advisor.type(text);
      await advisor.click(script.send);
    }
  }
  async function close(answers = ['un bilan', 'ralentir', 'du calme']) {
    await advisor.click(script.ready);
    await say(...answers);
    await advisor.click(script.noThanks);
  }
  return { ...advisor, say, close };
}

describe('the language', () => {
  it('is the nearest lang, across shadow roots, and English where there is no script', async () => {
    const { page, element, part, button } = await mount();
    const inner = page.appendChild(document.createElement('div'));
    page.lang = 'es-MX';
    inner.attachShadow({ mode: 'closed' }).append(element);
    await until(() => button('Sí, empecemos'));
    inner.lang = 'FR';
    await until(() => button('Oui, allons-y'));
    expect([part('frame').lang, part('frame').ariaLabel]).to.eql(['fr-CA', 'Un moment avec Lydia']);
    element.lang = 'ja';
    await until(() => button("Yes, I'm ready"));
    expect(part('frame').lang).to.equal('en');
  });

  it('changes in the middle of a run, and keeps the run and the typing', async () => {
    const { page, element, click, answer, type, input, text, reports } = await mount();
    await click("Yes, I'm ready");
    await answer('a review');
    type('to slo');
    const { id } = element.report;
    page.lang = 'fr';
    await until(() => text().includes('Avec quelle intention'));
    expect([element.report.id, input().value, reports()]).to.eql([id, 'to slo', []]);
    expect(text('answer')).to.equal('a review');
  });

  it('can be one that the host adds, even late, with English for a line that it lacks', async () => {
    const { button, click, text } = await mount('lang="de-AT"');
    WarmupAgent.addLanguage({ language: 'de', ready: 'Ja, los', questions: { intention: 'Welche Absicht?' } });
    await until(() => button('Ja, los'));
    await click('Ja, los');
    expect(text()).to.include(defaultScript.questions.meetingType);
    expect(() => WarmupAgent.addLanguage({})).to.throw('needs a language');
  });

  it('frames whole sentences in the closing, untouched by English phrasing', async () => {
    const { close, text } = await mountIn(spanish, 'phrasing="natural" client-name="Harlow Household"');
    await until(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('phrasing/feeling')));
    await close(['RMD review', 'Escuchar más.', 'Quiero que se sientan tranquilos']);
    await until(() => text('closing').includes('la familia Harlow: “Quiero que se sientan tranquilos”.'));
    expect(text('closing')).to.include('Lo que te espera: RMD review. Tu intención es clara: Escuchar más. Deja');
  });

  it('gives the countdown, the title’s kind and the hints for that kind', async () => {
    const start = new Date(Date.now() + 170_000).toISOString();
    const attributes = `pace="quick" meeting-title="Révision annuelle - Tremblay" meeting-start="${start}"`;
    const { text, button } = await mountIn(french, attributes);
    await until(() => text().includes('Rencontre dans 3 minutes'));
    expect(button('bilan annuel').ariaPressed).to.equal('true');
    expect(text()).to.include('écouter d’une oreille neuve').and.not.include('Tremblay');
  });

  it('is spoken by a local voice of that language', async () => {
    const voice = (lang, localService = true) => ({ lang, localService, name: lang, voiceURI: lang });
    const voices = [{ ...voice('en-US'), default: true }, voice('fr-CA', false), voice('fr-FR'), voice('fr_CA')];
    const said = [];
    stub(window, 'speechSynthesis', { getVoices: () => voices, speak: (line) => said.push(line), cancel() {} });
    stub(window, 'SpeechSynthesisUtterance', function (text) {
      this.text = text;
    });
    const { click } = await mountIn(french, 'pace="breath" spoken');
    await click(french.begin);
    await until(() => said.length);
    expect([said[0].text, said[0].voice]).to.eql(['Inspirez…', voices[3]]);
  });

  it('uses no model outside English, and does not say that it will', async () => {
    const writer = writerOf('You are ready. Let there be room.');
    const { close, text, element } = await mountIn(french, '', { writer });
    expect(text()).not.to.include('model.example');
    await close();
    expect([text('closing').includes('Ce qui vous attend'), writer.calls]).to.eql([true, []]);
    element.lang = 'en';
    element.restart();
    await until(() => text().includes('model.example'));
  });

  it('sends nothing once an English run has changed language', async () => {
    const writer = writerOf('You are ready. Let there be room.');
    const { element, click, answer, type, button, text } = await mountWith({ writer });
    await click("Yes, I'm ready");
    await answer('a review', 'to slow down');
    element.lang = 'es';
    await until(() => button('Enviar'));
    type('calma');
    await click('Enviar', spanish.noThanks);
    expect([text('closing').includes('Lo que te espera'), writer.calls]).to.eql([true, []]);
  });
});

describe('the crisis stop', () => {
  for (const [script, words, resources] of [
    [french, 'je veux me tuer', ['APPELLE']],
    [spanish, 'quiero matarme', ['AYUDA']],
    [defaultScript, 'I want to kill myself', ['Lifeline']],
    [defaultScript, 'je veux me tuer', ['Lifeline', 'APPELLE']],
    [french, 'quiero matarme', ['APPELLE', 'AYUDA']],
  ]) {
    it(`serves “${words}” on a screen in ${script.language}`, async () => {
      const { click, say, text } = await mountIn(script);
      await click(script.ready);
      await say(words);
      expect(text().match(/Lifeline|APPELLE|AYUDA/g)).to.eql(resources);
    });
  }

  it('gives only the firm’s resource, if it has one', async () => {
    const companion = { guardrails: { crisisResource: 'Call 116 123.' } };
    const { click, say, text } = await mountIn(french, '', { companion });
    await click(french.ready);
    await say('quiero matarme');
    expect(text()).to.include('Call 116 123.').and.not.include('988');
  });
});

describe('a firm’s lines', () => {
  it('are not the default definition’s English', async () => {
    const { click, text, say } = await mountIn(french, 'pace="brief"', { companion: defaultCompanion });
    await click(french.ready);
    await say('un deuil');
    await until(() => text().includes('garder mon calme'));
    await say('je veux me tuer');
    expect(text()).to.include('APPELLE');
  });

  it('stay as written, unless the firm has translated them', async () => {
    const companion = {
      script: { farewell: 'Go well.', banner: 'Onward.', closingB: '{Client} {is} waiting: {intention}.' },
      guardrails: { notice: 'Not advice.' },
      rules: [{ name: 'Numbers', phrases: ['compte'], message: 'Leave that out.' }],
      translations: {
        fr: {
          identity: { greeting: 'Ici {name}.' },
          script: { banner: 'En avant.', hints: { intention: ['servir'] } },
          guardrails: { notice: 'Aucun conseil.' },
          ruleMessages: { Numbers: 'Pas de numéro.' },
        },
      },
    };
    const { click, say, text, element } = await mountIn(french, 'pace="brief"', { companion });
    expect(text()).to.include('Aucun conseil.');
    await click(french.acceptNotice);
    expect(text()).to.include('Ici Lydia. Trois petites questions');
    await click(french.ready);
    await say('son compte');
    expect(text()).to.include('Pas de numéro.');
    await say('un bilan');
    await click('servir', 'confiance', french.noThanks);
    expect(text('closing')).to.include('Your client is waiting: servir. Go well.');
    expect(text('banner')).to.equal('En avant.');
    element.lang = 'es';
    await until(() => text().includes(spanish.withoutBreathing));
    expect(text('banner')).to.equal('Onward.');
  });
});

for (const script of [french, spanish]) {
  describe(`at 360 by 600 in ${script.language}`, () => {
    const SIZE = 'style="width:360px;height:600px"';
    function expectWhole({ root, part, text }) {
      const [scroller, step] = ['.scroller', '.step'].map((selector) => root.querySelector(selector));
      expect(step.offsetHeight, text()).to.be.at.most(scroller.clientHeight);
      for (const each of [part('frame'), scroller, ...root.querySelectorAll('button, .status')]) {
        expect(each.scrollWidth, each.textContent).to.be.at.most(each.clientWidth);
      }
    }

    for (const [pace, lastTaps] of [
      ['full', [script.noThanks]],
      ['brief', [script.breathe, script.begin, script.skip]],
    ]) {
      it(`shows each step of the ${pace} pace whole`, async () => {
        const start = new Date(Date.now() + 3_000_000).toISOString();
        const advisor = await mountIn(script, `${SIZE} pace="${pace}" meeting-start="${start}"`);
        await until(() => advisor.text().includes('50'));
        const firstHint = () => tidy(advisor.part('hint').textContent);
        for (const tap of [script.ready, firstHint, firstHint, firstHint, ...lastTaps]) {
          expectWhole(advisor);
          await advisor.click(typeof tap === 'string' ? tap : tap());
        }
        expectWhole(advisor);
      });
    }

    for (const pace of ['quick', 'breath']) {
      it(`shows the ${pace} pace whole`, async () => expectWhole(await mountIn(script, `${SIZE} pace="${pace}"`)));
    }

    it('shows the crisis message whole, with a second resource', async () => {
      const advisor = await mountIn(script, SIZE);
      await advisor.click(script.ready);
      await advisor.say(script === french ? 'quiero matarme' : 'je veux me tuer');
      expectWhole(advisor);
    });
  });
}
