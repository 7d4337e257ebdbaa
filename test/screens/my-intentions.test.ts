import { expect } from 'chai';
import '../../components/extension/options/row.js';
import { intentionsRow } from '../../components/extension/options/rows/intentions.js';
import { useFakeClock } from '../element/support/advisor.js';
import { showPanel, ZOOM } from './ritual-support.js';
import { at, meeting, showScreen, until } from './support.js';

const MINE = 'to let the silence work';
const review = meeting('10:00', { title: 'Harlow annual review', ...ZOOM });
const day = { meetings: [review], pinnedIntentions: [MINE] };
const opening = { source: 'nudge', meeting: review };

describe('“My intentions”', () => {
  it('come first among the hints, and the full ritual is five taps without breathing', async () => {
    const panel = await showPanel('09:55', day, { opening });
    await panel.click("Yes, I'm ready", 'annual review');
    await panel.sees(MINE);
    expect(panel.find('[part~=hint]').textContent).to.include(MINE);
    panel.find('[part~=hint]').click();
    await panel.click('heard', "No thanks, I'm ready");
    await panel.sees('— Lydia');
  });

  it('leave out one that names somebody while titles are hidden', async () => {
    const named = 'to be patient with Eleanor';
    const pins = { pinnedIntentions: [named, MINE], pinnedWithNames: [named] };
    const panel = await showPanel('09:59', { ...day, ...pins }, { opening });
    await panel.click("Yes, I'm ready", 'annual review');
    await panel.sees(MINE);
    expect(panel.markup()).not.to.include('Eleanor');
  });

  it('make the full ritual six taps with breathing', async () => {
    const panel = await showPanel('09:55', day, { opening });
    await panel.click("Yes, I'm ready", 'annual review', 'to slow down', 'heard', "Yes, let's do it");
    const clock = useFakeClock();
    await panel.click('Begin breathing');
    await panel.sees('Inhale…');
    await clock.run(60_000);
    await panel.sees('— Lydia');
  });

  it('are pinned from a closing, which Done then leaves', async () => {
    const panel = await showPanel('09:55', day, { opening });
    await panel.finish();
    await until(() => panel.find('.pin'));
    panel.find('.pin').click();
    expect(panel.sent('pinIntention')).to.deep.equal(['to let them finish']);
    await panel.click('Done');
    await panel.sees('Pause nudges');
  });

  for (const [when, time, overview] of [
    ['while they are switched off', '09:55', { ...day, settings: { myIntentions: false } }],
    ['while another meeting may be shared', '09:55', { ...day, meetings: [meeting('09:30', ZOOM), review] }],
  ]) {
    it(`are neither offered nor pinned ${when}`, async () => {
      const panel = await showPanel(time, overview, { opening });
      await panel.click("Yes, I'm ready", 'annual review');
      await panel.sees('to slow down');
      expect(panel.markup()).not.to.include(MINE);
      await panel.click('to slow down', 'heard', "No thanks, I'm ready");
      await panel.sees('— Lydia');
      expect(panel.find('.pin')).to.equal(undefined);
    });
  }

  it('are hidden in the settings during a meeting, and can be deleted even while switched off', async () => {
    const overview = { ...day, settings: { myIntentions: false } };
    const row = await showScreen('options-row', {
      properties: { describe: intentionsRow },
      overview,
      now: at('10:05'),
    });
    expect(row.text()).not.to.include(MINE);
    await row.click('Show answers', `Delete “${MINE}”`);
    expect(row.sent('unpinIntention')).to.deep.equal([MINE]);
  });

  it('answer words of crisis in the settings with help, and keep nothing', async () => {
    const row = await showScreen('options-row', { properties: { describe: intentionsRow } });
    await row.type(row.find('[name=intention]'), 'I want to kill myself');
    await row.click('Keep');
    await until(() => row.text().includes('988'));
    expect(row.sent('pinIntention')).to.deep.equal([]);
  });
});
