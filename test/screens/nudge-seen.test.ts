import { expect } from 'chai';
import '../../components/extension/nudge-window/nudge-window.js';
import '../../components/extension/shared/nudge-check.js';
import { stub } from '../element/support/advisor.js';
import { markupOf, meeting, showScreen } from './support.js';

describe('after a practice nudge', () => {
  it('an advisor who saw it is offered nothing more', async () => {
    const screen = await showScreen('nudge-check');
    await screen.click('Yes, I saw it');
    expect(screen.all('button')).to.eql([]);
  });

  for (const [userAgent, advice] of [
    ['Mozilla/5.0 (Windows NT 10.0; Win64; x64)', 'Focus assist'],
    ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 'Alerts helper'],
    ['Mozilla/5.0 (X11; CrOS x86_64 14541.0.0)', 'Chromebook'],
    ['Mozilla/5.0 (X11; Linux x86_64)', 'desktop’s settings'],
  ]) {
    it(`one who did not is told of their own system: ${advice}`, async () => {
      stub(navigator, 'userAgent', userAgent);
      const screen = await showScreen('nudge-check');
      await screen.click('No, nothing came');
      expect(screen.text()).to.contain(advice);
    });
  }

  it('choosing the small window shows it at once', async () => {
    const screen = await showScreen('nudge-check');
    await screen.click('No, nothing came', 'Use the small window');
    expect(screen.sent('changeSettings')).to.eql([{ nudgeWindow: true }]);
    expect(screen.sent('startPractice')).to.have.length(1);
  });

  it('a window that the firm forbids is not offered', async () => {
    const screen = await showScreen('nudge-check', { overview: { policy: { locked: ['nudgeWindow'], problems: [] } } });
    await screen.click('No, nothing came');
    expect(screen.text()).not.to.contain('small window');
  });
});

describe('the small window', () => {
  const review = meeting('10:00', { title: 'Harlow review' });
  const nudge = { meeting: review, text: { title: 'Your meeting at 10:00', message: 'Take a moment.' } };
  const show = (settings = {}) =>
    showScreen('nudge-window', { properties: { nudge }, overview: { meetings: [review], settings } });

  it('names nobody and is no run, until the advisor asks for the warm-up', async () => {
    const screen = await show();
    expect(markupOf(screen.element)).to.contain('Your meeting at 10:00').and.not.to.contain('Harlow');
    expect(screen.sent('saveRun')).to.eql([]);
    expect(screen.element.shadowRoot.activeElement).to.equal(null);
    await screen.click('Warm up now');
    expect(screen.sent('openPanel')[0].opening).to.eql({ source: 'nudge', meeting: review });
  });

  it('chimes only if sound is on', async () => {
    let notes = 0;
    stub(OscillatorNode.prototype, 'start', () => notes++);
    stub(OscillatorNode.prototype, 'stop', () => undefined);
    await show();
    expect(notes).to.equal(0);
    await show({ sound: true });
    expect(notes).to.be.above(0);
  });
});
