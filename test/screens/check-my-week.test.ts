import { expect } from 'chai';
import '../../components/extension/options/row.js';
import { clientsRow } from '../../components/extension/options/rows/clients.js';
import { reasonText } from '../../components/extension/side-panel/kinds/reasons.js';
import '../../components/extension/side-panel/kinds/week-check.js';
import '../../components/extension/side-panel/kinds/week-offer.js';
import { DAY } from '../../core/time.js';
import { at, markupOf, meeting, showScreen } from './support.js';

const event = (time, title, more = {}) => meeting(time, { title, reason: 'title', ...more });
const meetings = [
  event('07:00', 'Over already'),
  event('10:00', 'Okafor annual review'),
  event('11:00', 'Dentist', { kind: 'own' }),
  event('12:00', 'Power hour', { unsure: true }),
  event('13:00', 'Busy', { reason: 'busy' }),
  event('14:00', 'power hour', { unsure: true }),
  event('15:00', 'QR tel - Abara', { unsure: true }),
  event('16:00', 'Wrap-up Nyberg', { unsure: true }),
];
const learning = (more = {}) => ({ events: 0, weekCheckedAt: 0, canUndoWeek: false, ...more });
const rows = (screen) => screen.all('label').map((row) => [row.textContent.trim(), row.control.checked]);

describe('Check my week', () => {
  it('lists the unsure first and repeats once, and saves an answer for every event', async () => {
    const week = await showScreen('week-check', { overview: { meetings } });
    expect(rows(week)).to.deep.equal([
      ['Power hour', true],
      ['QR tel - Abara', true],
      ['Wrap-up Nyberg', true],
      ['Okafor annual review', true],
      ['Dentist', false],
    ]);
    expect(week.text()).to.include('2 times');
    await week.click('Power hour', 'Wrap-up Nyberg', 'Save');
    const said = week.sent('checkWeek')[0].map(({ meetingId, isClient }) => `${meetingId.slice(-5)} ${isClient}`);
    expect(said).to.have.members([
      '10:00 true',
      '11:00 false',
      '12:00 false',
      '14:00 false',
      '15:00 true',
      '16:00 false',
    ]);
  });

  it('keeps its rows and ticks when the calendar is read again, or saving is refused', async () => {
    const replies = { checkWeek: () => Promise.reject(new Error('The disk is full.')) };
    const week = await showScreen('week-check', { overview: { meetings }, replies });
    await week.click('Power hour');
    const before = rows(week);
    await week.publish({ meetings: [event('09:30', 'New'), ...meetings] });
    await week.click('Save');
    expect(week.find('[role=alert]').textContent).to.equal('The disk is full.');
    expect(rows(week)).to.deep.equal(before);
  });

  it('holds no title, and cannot be saved, during a meeting', async () => {
    const week = await showScreen('week-check', { overview: { meetings } });
    await week.click('Power hour');
    await week.setTime(at('10:05'));
    expect(markupOf(week.element)).not.to.match(/Okafor|Abara|Dentist/);
    expect(week.control('Save')).to.equal(undefined);
    await week.click('Show titles');
    expect(rows(week)[0]).to.deep.equal(['Power hour', false]);
  });
});

describe('the offer of Check my week', () => {
  const offer = (more, overview = {}) =>
    showScreen('week-offer', { overview: { meetings, learning: learning(more), ...overview } });

  it('comes after the first reading, and can be put off', async () => {
    const first = await offer();
    expect(first.text()).to.include('I’m unsure about 3 events this week.');
    await first.click('Not this week');
    expect(first.sent('putOffWeekCheck')).to.have.length(1);
  });

  it('returns a week later if several events are unsure, and is otherwise a link', async () => {
    const screen = await offer({ weekCheckedAt: at('09:00') - 6 * DAY });
    expect(screen.text()).to.equal('Check my week');
    await screen.publish({ learning: learning({ weekCheckedAt: at('09:00') - 7 * DAY }) });
    expect(screen.text()).to.include('I’m unsure');
    await screen.publish({ meetings: meetings.slice(0, -1) });
    expect(screen.text()).to.equal('Check my week');
  });

  it('lets a saved week be undone', async () => {
    const screen = await offer({ weekCheckedAt: at('09:00'), canUndoWeek: true });
    await screen.element.resume(true);
    await screen.click('Undo');
    expect(screen.sent('undoCheckedWeek')).to.have.length(1);
    expect(screen.text()).to.equal('Check my week');
  });

  it('does not thank the advisor for the rest of the week', async () => {
    const screen = await offer({ weekCheckedAt: at('09:00'), canUndoWeek: true });
    await screen.element.resume(true);
    await screen.setTime(at('09:15'));
    expect(screen.text()).to.equal('Check my week');
  });

  it('is absent where the firm has switched learning off', async () => {
    expect((await offer({}, { settings: { learnFromAnswers: false } })).text()).to.equal('');
  });
});

describe('"Why?"', () => {
  const verdict = { kind: 'own', reason: 'title', clues: [{ text: 'wu', taught: true }, { text: 'notes' }] };

  it('names the words that weighed most, and those that were taught', () => {
    expect(reasonText(verdict, false)).to.equal(
      'It reads like time of your own. What weighed most: “wu” and “notes”. You taught me “wu”.',
    );
  });

  it('quotes nothing while titles are masked', () => {
    expect(reasonText(verdict, true)).to.equal('It reads like time of your own.');
  });
});

describe('the settings of client meetings', () => {
  it('say how much was taught, and ask before forgetting it', async () => {
    const row = await showScreen('options-row', {
      properties: { describe: clientsRow },
      overview: { corrections: 2, learning: learning({ events: 41 }) },
    });
    expect(row.text()).to.include('41 events learned, 2 corrections');
    await row.click('Forget it all');
    expect(row.sent('forgetTeaching')).to.have.length(0);
    await row.click('Forget');
    expect(row.sent('forgetTeaching')).to.have.length(1);
  });
});
