import { expect } from 'chai';
import '../../components/extension/habit/reflection-card.js';
import { at, meeting, showScreen } from './support.js';

const review = meeting('10:00');
const overview = {
  meetings: [review],
  intentions: [{ meetingId: review.id, text: 'to slow down', runId: 'run', lapsesAt: at('23:00') }],
};

describe('the reflection card', () => {
  it('asks how an intention went once its meeting has ended, and sends the answer', async () => {
    const card = await showScreen('reflection-card', { overview, now: at('10:29') });
    expect(card.text()).to.equal('');
    await card.setTime(at('10:30'));
    expect(card.text()).to.include('You set an intention.');
    await card.setTime(at('11:30'));
    expect(card.text()).to.include('You meant to slow down.');
    await card.click('Partly');
    expect(card.sent('reflect')).to.deep.equal([{ meetingId: review.id, answer: 'partly' }]);
  });

  it('says why an answer was refused', async () => {
    const replies = { reflect: () => Promise.reject(new Error('The disk is full.')) };
    const card = await showScreen('reflection-card', { overview, replies, now: at('10:30') });
    await card.click('Kept it');
    expect(card.find('[role=alert]').textContent).to.equal('The disk is full.');
  });
});
