import { expect } from 'chai';
import { COVER, lastSave, showPanel, showPopup, ZOOM } from './ritual-support.js';
import { at, meeting, until } from './support.js';

const harlow = meeting('10:00', { title: 'Harlow review', dueAt: at('09:55'), ...ZOOM });
const ito = meeting('12:00', { title: 'Ito review' });
const day = { meetings: [harlow, ito] };
const nudge = (about) => ({ source: 'nudge', meeting: about });

describe('a run', () => {
  it('is saved at each step and not at each key, and uses up its nudge once', async () => {
    const panel = await showPanel('09:55', day);
    await panel.click('Warm up');
    await panel.finish();
    expect(panel.sent('saveRun').length).to.be.at.most(7);
    expect(panel.sent('answerNudge')).to.deep.equal([harlow.id]);
    expect(lastSave(panel)).to.include({ hasEnded: true, to: 'window 1' });
    expect(lastSave(panel).report).to.include({ status: 'complete', meetingId: harlow.id });
  });

  it('that is declined leaves the nudge', async () => {
    const popup = await showPopup('09:55', day);
    await popup.click('Not right now');
    expect(popup.sent('answerNudge')).to.deep.equal([]);
    expect(lastSave(popup).report.status).to.equal('declined');
  });

  it('that is declined leads back to the agenda', async () => {
    const panel = await showPanel('09:55', day);
    await panel.click('Warm up');
    await panel.click('Not right now');
    await panel.click('Done');
    await until(() => panel.text().includes('Later today'));
  });

  it('for a practice meeting has nothing to record', async () => {
    const panel = await showPanel('09:55', { meetings: [{ ...harlow, practice: true }] });
    await panel.click('Warm up');
    await panel.finish();
    expect(panel.sent('saveRun').filter(({ report }) => report)).to.deep.equal([]);
  });

  it('follows its meeting when two are swapped', async () => {
    const panel = await showPanel('09:55', day);
    await panel.click('Warm up');
    const times = ({ start, end }) => ({ start, end });
    await panel.publish({
      meetings: [
        { ...ito, ...times(harlow) },
        { ...harlow, ...times(ito) },
      ],
    });
    await panel.finish();
    expect(lastSave(panel).report).to.include({ meetingId: harlow.id, meetingStart: ito.start });
  });

  it('keeps a half-typed answer as the popup moves to the panel', async () => {
    const popup = await showPopup('09:55', day);
    await popup.click("Yes, I'm ready");
    await popup.type(popup.find('[part~=input]'), 'a trust rev');
    await popup.click('Open side panel');
    popup.close();
    const panel = await showPanel('09:55', day, { opening: popup.sent('openPanel')[0].opening });
    await until(() => panel.find('[part~=input]')?.value === 'a trust rev');
  });

  it('is saved as its page goes, and the element’s restart is not', async () => {
    const panel = await showPanel('09:55', day);
    await panel.click('Warm up', "Yes, I'm ready");
    await panel.type(panel.find('[part~=input]'), 'a trust rev');
    await panel.unload();
    expect(lastSave(panel).opening.state.drafts).to.deep.equal({ meetingType: 'a trust rev' });
  });

  it('keeps the firm’s variables from window to window', async () => {
    const popup = await showPopup('09:55', day);
    await popup.click("Yes, I'm ready");
    const { opening } = lastSave(popup);
    popup.close();
    const session = { ...opening.state.session, variables: { visits: 2 }, hasCheckedIn: true };
    const panel = await showPanel('09:55', day, { opening: { ...opening, state: { ...opening.state, session } } });
    await panel.answer('a review');
    expect(lastSave(panel).opening.state.session).to.deep.include({ variables: { visits: 2 }, hasCheckedIn: true });
  });
});

describe('a welcome that is left untouched', () => {
  it('is recorded as that', async () => {
    expect(lastSave(await showPopup('09:55', day)).report.abandonedAt).to.equal('WELCOME');
  });

  for (const control of ['Settings', 'Snooze for a minute', 'Resume']) {
    it(`is no run if the popup was opened for “${control}”`, async () => {
      const popup = await showPopup('09:55', { ...day, pausedUntil: control === 'Resume' ? at('11:00') : 0 });
      await (control === 'Resume' ? popup.click(control) : popup.choose(control));
      await until(() => lastSave(popup).report === undefined);
    });
  }

  it('is not even saved by a panel that has no agenda to show', async () => {
    const panel = await showPanel('09:55', {});
    await panel.sees("Yes, I'm ready");
    expect(panel.sent('saveRun')).to.deep.equal([]);
  });
});

describe('the side panel', () => {
  it('leaves a warm-up under way at a click on a notification, and offers that meeting', async () => {
    const panel = await showPanel('09:55', day, { opening: { source: 'context-menu', clientName: 'Ana Reyes' } });
    await panel.click("Yes, I'm ready");
    await panel.answer('a trust review');
    panel.element.open(nudge(harlow));
    await panel.sees('Warm up for it instead');
    expect(panel.text()).to.include('a trust review');
    await panel.click('Warm up for it instead');
    await panel.sees('Harlow review');
    expect(panel.sent('saveRun').find(({ hasEnded }) => hasEnded).report.abandonedAt).to.equal('QUESTION_2');
  });

  it('goes back to the agenda when a finished ritual’s meeting ends', async () => {
    const panel = await showPanel('09:55', { ...day, settings: { discreet: false } });
    await panel.click('Warm up');
    await panel.finish();
    await panel.setTime(at('10:30'));
    expect(panel.find('agenda-view')).to.not.equal(undefined);
  });

  it('drops a welcome whose meeting is deleted, but no answers', async () => {
    const panel = await showPanel('09:55', day);
    await panel.click('Warm up');
    await panel.publish({ meetings: [ito] });
    await panel.click('Warm up', "Yes, I'm ready");
    await panel.answer('a trust review');
    await panel.publish({ meetings: [] });
    await panel.answer('to listen', 'heard');
    await panel.click("No thanks, I'm ready");
    await panel.sees('a trust review');
  });

  it('has the closing, and no new welcome, behind the cover that falls as the meeting starts', async () => {
    const panel = await showPanel('09:59', day);
    await panel.click('Warm up');
    await panel.finish();
    await panel.sees('Meeting in');
    await panel.setTime(at('10:00'));
    await panel.click(COVER);
    await panel.sees('to let them finish');
  });
});
