import { expect } from 'chai';
import { suggestedName } from '../../components/extension/habit/last-intentions.js';
import '../../components/extension/welcome/first-run.js';
import { setLanguage } from '../../core/translation/current-language.js';
import { afterThisTest, useFakeClock } from '../element/support/advisor.js';
import { COVER, lastSave, showPanel, showPopup } from './ritual-support.js';
import { at, meeting, showScreen, until } from './support.js';

const raman = meeting('10:00', { title: 'Raman review', suggestedClient: 'Priya Raman', dueAt: at('09:55') });
const okafor = meeting('10:30', { title: 'Okafor review', suggestedClient: 'Ada Okafor' });
const voss = meeting('11:00', { title: 'Voss review' });
const settings = { carryIntention: true, journal: true, answerHistory: true, pattern: 'sigh' };
const day = { meetings: [raman, okafor, voss], settings };
const LAST = { 'Priya Raman': 'to let Priya finish', 'Ada Okafor': 'to ask about the farm' };
const replies = { lastIntention: (name) => LAST[name] };
const kept = (about, text, more) => ({ meetingId: about.id, text, runId: 'earlier', lapsesAt: at('23:00'), ...more });

const box = (window, field, about) => window.find(`input[name="${field} ${about.id}"]`);

async function beginSettingAhead(window) {
  await window.finish();
  await window.click('Set an intention for each');
  await until(() => box(window, 'intention', okafor));
  await window.type(box(window, 'intention', okafor), 'to leave some sil');
}

async function breathe(window, open) {
  const clock = useFakeClock();
  await open();
  await window.sees('Inhale');
  await clock.run(30_000);
}

describe('intentions being set ahead', () => {
  const typed = (window) => until(() => box(window, 'intention', okafor)?.value === 'to leave some sil');

  it('outlast the start and the end of the first meeting', async () => {
    const panel = await showPanel('09:55', day);
    await panel.click('Warm up');
    await beginSettingAhead(panel);
    for (const time of ['10:00', '10:31']) {
      await panel.setTime(at(time));
      expect(panel.markup()).not.to.include('some sil');
      await panel.click(COVER);
      await typed(panel);
    }
  });

  it('outlast a reload', async () => {
    const panel = await showPanel('09:55', day);
    await panel.click('Warm up');
    await beginSettingAhead(panel);
    await panel.unload();
    await typed(await showPanel('09:56', day, { opening: lastSave(panel).opening }));
  });

  it('move from the popup to the panel', async () => {
    const popup = await showPopup('09:55', day);
    await beginSettingAhead(popup);
    await popup.click('Open side panel');
    popup.close();
    await typed(await showPanel('09:56', day, { opening: popup.sent('openPanel')[0].opening }));
  });

  for (const field of ['intention', 'name']) {
    it(`are refused if the ${field} holds words of crisis, which are never saved`, async () => {
      const panel = await showPanel('09:55', day);
      await panel.click('Warm up');
      await beginSettingAhead(panel);
      await panel.type(box(panel, field, voss), 'I want to kill myself');
      await panel.click('Keep for today');
      await panel.sees('988');
      await panel.unload();
      expect(JSON.stringify([panel.sent('saveRun'), panel.sent('carryIntentions')])).not.to.include('kill');
    });
  }
});

describe('“Last time”', () => {
  it('comes in a panel that has stayed open since an earlier meeting', async () => {
    const panel = await showPanel('09:10', { ...day, meetings: [meeting('09:00'), raman] }, { replies });
    await panel.setTime(at('09:55'));
    await panel.click('Warm up', 'With Priya Raman?', "Yes, I'm ready");
    await panel.answer('a review');
    await panel.sees('Last time: to let Priya finish');
  });

  it('does not come for another client', async () => {
    const panel = await showPanel(
      '10:55',
      { ...day, meetings: [{ ...voss, suggestedClient: 'Eleanor Voss' }] },
      { replies },
    );
    await panel.click('Warm up', 'With Eleanor Voss?', "Yes, I'm ready");
    await panel.answer('a review');
    expect(panel.sent('lastIntention')).to.deep.equal(['Eleanor Voss']);
    expect(panel.text()).not.to.include('Last time');
  });

  it('comes at the quick pace, and the name goes to the journal', async () => {
    const popup = await showPopup('09:55', { ...day, settings: { ...settings, pace: 'quick' } }, { replies });
    await popup.click('With Priya Raman?');
    await popup.sees('to let Priya finish');
    await popup.unload();
    expect(lastSave(popup).report.clientName).to.equal('Priya Raman');
  });

  it('comes for a name that is typed', async () => {
    const panel = await showPanel('10:55', { ...day, meetings: [voss] }, { replies });
    await panel.click('Warm up', 'Add a name');
    await panel.answer('Ada Okafor');
    await panel.click("Yes, I'm ready");
    await panel.answer('a review');
    await panel.sees('Last time: to ask about the farm');
  });

  it('comes for a name that a calendar page’s title suggests', async () => {
    const meetings = [meeting('11:00', { title: 'Annual review with Ada Okafor' })];
    const panel = await showPanel('10:55', { ...day, meetings }, { replies });
    await panel.click('Warm up', 'With Ada Okafor?', "Yes, I'm ready");
    await panel.answer('a review');
    await panel.sees('Last time: to ask about the farm');
  });

  it('comes for the later clients of a back-to-back run', async () => {
    const panel = await showPanel('09:55', day, { replies });
    await panel.click('Warm up');
    await panel.finish();
    await panel.click(
      'Set an intention for each',
      'With Ada Okafor?',
      'Last time: to ask about the farm',
      'Keep for today',
    );
    await panel.sees('ready between meetings');
    expect(panel.sent('carryIntentions').at(-1)).to.have.length(1);
    expect(panel.sent('carryIntentions').at(-1)[0]).to.include({
      meetingId: okafor.id,
      text: 'to ask about the farm',
      clientName: 'Ada Okafor',
    });
  });

  it('is left for next time by such a client’s breath', async () => {
    const panel = await showPanel('10:30', {
      ...day,
      intentions: [kept(okafor, 'to listen', { clientName: 'Ada Okafor' })],
    });
    await breathe(panel, () => panel.element.open({ source: 'nudge', meeting: okafor, pace: 'breath' }));
    const { report } = lastSave(panel);
    expect([report.status, report.clientName, report.answers.intention]).to.deep.equal([
      'complete',
      'Ada Okafor',
      'to listen',
    ]);
  });
});

it('a name that was set ahead stays out of a closing while another meeting may be shared', async () => {
  const intentions = [kept(okafor, 'to listen', { clientName: 'Ada Okafor' })];
  const popup = await showPopup('10:25', { ...day, intentions });
  await popup.finish();
  expect(popup.markup()).not.to.include('Ada');
  expect(lastSave(popup).report.clientName).to.equal('Ada Okafor');
});

describe('“Just breathe” from the toolbar', () => {
  const intentions = [kept(okafor, 'to leave some silence')];

  it('shows the meeting’s intention, and uses up its nudge once breathed', async () => {
    const popup = await showPopup('10:25', { ...day, meetings: [meeting('09:30'), okafor], intentions });
    await breathe(popup, async () => {
      await popup.choose('Just breathe');
      await popup.sees('to leave some silence');
      expect(popup.sent('answerNudge')).to.deep.equal([]);
    });
    expect(popup.sent('answerNudge')).to.deep.equal([okafor.id]);
  });

  it('leaves the notification to come if it had to keep the intention back', async () => {
    const popup = await showPopup('10:25', { ...day, intentions });
    await breathe(popup, () => popup.choose('Just breathe'));
    expect(lastSave(popup).report.didBreathe).to.equal(true);
    expect(popup.sent('answerNudge')).to.deep.equal([]);
  });

  it('uses up nothing if it is skipped', async () => {
    const popup = await showPopup('09:55', day);
    await popup.choose('Just breathe');
    await popup.sees('Inhale');
    popup
      .all('button')
      .find(({ textContent }) => textContent.includes('Skip'))
      .click();
    await until(() => lastSave(popup).hasEnded);
    expect(popup.sent('answerNudge')).to.deep.equal([]);
  });
});

describe('the popup', () => {
  it('asks how an intention went only while no meeting is at hand', async () => {
    const earlier = meeting('08:00');
    const popup = await showPopup('09:50', {
      ...day,
      meetings: [earlier, raman],
      intentions: [kept(earlier, 'to listen')],
    });
    expect(popup.text()).to.include('How did it go?');
    await popup.setTime(at('09:55'));
    expect(popup.text()).not.to.include('How did it go?');
  });
});

describe('an offer', () => {
  it('stays as the overview moves on to the next run’s, and is declined for good', async () => {
    const popup = await showPopup('09:55', { offer: 'brief' });
    await popup.finish();
    await popup.publish({ offer: 'quick' });
    await popup.click('Keep it as it is');
    expect(popup.sent('declineOffer')).to.deep.equal(['brief']);
    expect(popup.text()).not.to.include('Keep it as it is');
  });

  it('of a shorter pace sets that pace', async () => {
    const popup = await showPopup('09:55', { offer: 'brief' });
    await popup.finish();
    await popup.click('Use the brief pace');
    expect(popup.sent('changeSettings')).to.deep.equal([{ pace: 'brief' }]);
  });

  it('to keep the intention keeps this run’s too', async () => {
    const popup = await showPopup('09:55', { meetings: [raman], offer: 'carry' });
    await popup.finish();
    await popup.click('Yes, each time');
    expect(popup.sent('changeSettings')).to.deep.equal([{ carryIntention: true }]);
    expect(popup.sent('carryIntentions')[0][0]).to.include({ meetingId: raman.id, text: 'to let them finish' });
  });

  it('to keep it is a step of the first run, unless the firm has decided', async () => {
    const page = await showScreen('first-run');
    await page.click('Keep my intention');
    expect(page.sent('changeSettings')).to.deep.equal([{ carryIntention: true }]);
    await page.publish({ policy: { locked: ['carryIntention'], problems: [] } });
    expect(page.text()).not.to.include('Keep your intention');
  });
});

it('suggests a couple’s names with no English word in another language', async () => {
  const fortins = { ...raman, suggestedClient: 'Gilles and Diane Fortin' };
  const load = async () => ({});
  expect(suggestedName(fortins)).to.equal('Gilles and Diane Fortin');
  afterThisTest(() => setLanguage('en', load));
  await setLanguage('fr', load);
  expect(suggestedName(fortins)).to.equal('Gilles & Diane Fortin');
});
