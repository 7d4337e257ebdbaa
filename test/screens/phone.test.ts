import { expect } from 'chai';
import '../../components/extension/options/options-page.js';
import { showPanel } from './ritual-support.js';
import { at, meeting, showScreen, until } from './support.js';

const phoneAddress = 'https://it.firm.example/warmup/app/';
const OFFER = 'Take it with you on your phone';
const visit = meeting('10:00', { title: 'Harlow review', place: '12 Elm St', followsTravel: true });

async function closing(intention, { about = visit, settings = { phoneAddress } } = {}) {
  const opening = { source: 'nudge', meeting: about };
  const panel = await showPanel('09:30', { meetings: [about], settings }, { opening });
  await panel.finish(['an annual review', intention, 'heard']);
  await panel.sees('Go be the guide');
  return panel;
}

async function linkIn(screen) {
  await until(() => screen.find('svg[role=img] path'));
  return screen.find('phone-code').link;
}

describe('the phone’s code', () => {
  it('is in the settings only where an address is known', async () => {
    const page = await showScreen('options-page', { overview: { settings: { phoneAddress } } });
    expect(await linkIn(page)).to.equal(phoneAddress);
    await page.publish({ settings: { phoneAddress: '' } });
    expect(page.text()).not.to.include('On your phone');
  });

  it('takes the intention from the closing before a journey, and goes when the screen may be shared', async () => {
    const panel = await closing('to slow down');
    await panel.click(OFFER);
    expect(await linkIn(panel)).to.equal(`${phoneAddress}#intention=to+slow+down`);
    await panel.setTime(at('09:59'));
    await panel.press('Escape');
    expect(panel.markup()).not.to.include('phone-code');
  });

  for (const intention of ['to let the harlows finish', 'to hear Margaret out']) {
    it(`leaves out “${intention}”`, async () => {
      const panel = await closing(intention);
      await panel.click(OFFER);
      expect(await linkIn(panel)).to.equal(phoneAddress);
    });
  }

  for (const [without, options] of [
    ['a journey', { about: meeting('10:00') }],
    ['an address', { settings: {} }],
  ]) {
    it(`is not offered without ${without}`, async () => {
      expect((await closing('to slow down', options)).text()).not.to.include(OFFER);
    });
  }
});

describe('a meeting’s place', () => {
  it('is in the agenda, and is masked with the titles', async () => {
    const panel = await showPanel('09:00', {
      meetings: [visit, meeting('14:00', { title: 'Okafor review', place: 'Oak Room' })],
    });
    await panel.sees('12 Elm St');
    await panel.sees('Oak Room');
    await panel.setTime(at('10:05'));
    expect(panel.markup()).not.to.match(/Elm|Oak/);
  });
});
