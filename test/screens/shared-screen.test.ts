import { expect } from 'chai';
import '../../components/extension/options/options-page.js';
import '../../components/extension/welcome/first-run.js';
import { useFakeClock } from '../element/support/advisor.js';
import { COVER, showPanel, showWindow, ZOOM } from './ritual-support.js';
import { at, markupOf, meeting, showScreen, until } from './support.js';

const okafor = meeting('10:00', { title: 'Okafor review', ...ZOOM });
const harlow = meeting('10:30', { title: 'Harlow review', suggestedClient: 'Dana Harlow', ...ZOOM });
const intention = (about, text) => ({ meetingId: about.id, text, runId: 'run', lapsesAt: at('23:00') });
const day = {
  meetings: [okafor, harlow],
  intentions: [intention(okafor, 'to ask about the farm'), intention(harlow, 'to leave some silence')],
  recentIntentions: ['to mention the divorce'],
  settings: { carryIntention: true, answerHistory: true },
};
const ANY_DETAIL = /okafor|harlow|farm|silence|divorce/i;
const panelAt = (time, overview = day) => showPanel(time, overview);

describe('on a shared screen', () => {
  it('the line that says that titles are showing goes when the meetings are over', async () => {
    const panel = await panelAt('10:10');
    await panel.click('Show titles');
    await panel.sees('Titles are showing');
    await panel.setTime(at('13:00'));
    expect(panel.text()).not.to.include('Titles are showing');
  });

  for (const tag of ['side-panel', 'toolbar-popup']) {
    for (const [when, time, overview] of [
      ['two minutes early', '09:58', day],
      [
        'in the eleventh minute of an overrun',
        '11:11',
        { ...day, meetings: [harlow, meeting('11:45', { title: 'Okafor' })] },
      ],
      ['in a video call classed as own time', '10:10', { ...day, meetings: [{ ...okafor, kind: 'own' }, harlow] }],
    ]) {
      it(`a new ${tag} holds no detail ${when}`, async () => {
        const window = await showWindow(tag, { overview, now: at(time) });
        await window.sees('Client meeting');
        expect(window.markup()).not.to.match(ANY_DETAIL);
      });
    }
  }

  it('titles that were shown are hidden again before the next event', async () => {
    const panel = await panelAt('10:10');
    await panel.click('Show titles');
    expect(panel.text()).to.include('Harlow review');
    await panel.setTime(at('10:28'));
    expect(panel.markup()).not.to.match(ANY_DETAIL);
  });

  it('Escape hides titles at any time, and a hasty second one does not show them', async () => {
    const panel = await panelAt('08:00');
    await panel.press('Escape');
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', repeat: true, bubbles: true }));
    await panel.setTime(at('08:30'));
    expect(panel.markup()).not.to.match(ANY_DETAIL);
  });

  it('a warm-up shows its own meeting and nothing of any other', async () => {
    const panel = await panelAt('10:25', { ...day, meetings: [meeting('09:30', { title: 'Okafor' }), harlow] });
    await panel.click('Warm up');
    await panel.sees('Harlow review');
    await panel.click("Yes, I'm ready");
    await panel.answer('a review');
    await panel.sees('to leave some silence');
    expect(panel.markup()).not.to.match(/okafor|farm|divorce/i);
  });

  it('that takes a tap while another meeting may be on', async () => {
    const panel = await panelAt('10:25');
    await panel.click('Warm up');
    expect(panel.markup()).not.to.match(ANY_DETAIL);
    await panel.click('Show this meeting');
    expect(panel.text()).to.include('Harlow review');
    expect(panel.markup()).not.to.match(/okafor|farm|divorce/i);
  });

  it('the breath between two meetings keeps its intention back until a tap', async () => {
    const panel = await panelAt('10:30');
    panel.element.open({ source: 'nudge', meeting: harlow, pace: 'breath' });
    await panel.sees('Inhale');
    expect(panel.markup()).not.to.match(ANY_DETAIL);
    await panel.click('Show my intention');
    await panel.sees('to leave some silence');
  });

  it('Join covers the closing and hides the title', async () => {
    const panel = await panelAt('09:50');
    await panel.click('Warm up');
    await panel.finish();
    panel.control('Join on Zoom').addEventListener('click', (event) => event.preventDefault());
    await panel.click('Join on Zoom');
    await panel.sees(COVER);
    expect(panel.markup()).not.to.match(/okafor|harlow|let them finish/i);
  });

  it('each meeting that starts covers a ritual that holds words', async () => {
    const panel = await panelAt('09:55');
    await panel.click('Warm up', "Yes, I'm ready");
    await panel.answer('a divorce review');
    for (const time of ['10:00', '10:28']) {
      await panel.setTime(at(time));
      expect(panel.markup()).not.to.match(ANY_DETAIL);
      await panel.click(COVER);
      expect(panel.text()).to.include('a divorce review');
    }
  });

  it('a closing reached after the start is covered after a moment, once, and Join stays', async () => {
    const panel = await panelAt('10:01');
    await panel.click('Warm up', "Yes, I'm ready");
    await panel.answer('a review', 'to listen', 'heard');
    const clock = useFakeClock();
    await panel.click("No thanks, I'm ready");
    await clock.run(10_000);
    expect(panel.control('Join on Zoom')).to.not.equal(undefined);
    await panel.click(COVER);
    await clock.run(60_000);
    expect(panel.text()).to.include('— Lydia');
  });

  for (const [time, isNamed] of [
    ['09:00', true],
    ['10:10', false],
  ]) {
    it(`a refused file is ${isNamed ? '' : 'not '}named at ${time}`, async () => {
      const page = await showScreen('add-calendar', { overview: day, now: at(time) });
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['%PDF-1.7'], 'Okafor divorce.ics'));
      page.element.shadowRoot.querySelector('.drop').dispatchEvent(new DragEvent('drop', { dataTransfer }));
      await until(() => page.text().includes('PDF'));
      expect(/okafor/i.test(markupOf(page.element))).to.equal(isNamed);
    });
  }

  for (const tag of ['first-run', 'options-page', 'side-panel']) {
    it(`${tag} does not name an imported file`, async () => {
      const calendars = [{ id: 'file', kind: 'file', name: 'Okafor.ics', readAt: at('08:00'), problems: [] }];
      const page = await showScreen(tag, { overview: { ...day, calendars }, now: at('10:10') });
      await until(() => page.text().includes('A calendar file'));
      expect(markupOf(page.element)).not.to.match(/okafor/i);
    });
  }
});
