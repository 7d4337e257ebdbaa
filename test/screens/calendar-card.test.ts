import { expect } from 'chai';
import '../../components/extension/options/calendar-card.js';
import { startOfDay, userZone } from '../../core/calendar/zone.js';
import { HOUR, MINUTE } from '../../core/time.js';
import { showScreen } from './support.js';

const MONDAY = Date.parse('2026-01-05T12:00Z');
const at = (hours, days = 0) => startOfDay(MONDAY, userZone(), days) + hours * HOUR;
const seen = { id: 'a', kind: 'page', name: 'Outlook', problems: [] };
const unseen = { ...seen, id: 'b', stale: 'asleep' };
const meetings = [{ nudgeAt: at(10.5) }];
const practice = { nudgeAt: at(9) + MINUTE, practice: true };

describe('the calendar card', () => {
  for (const [overview, words] of [
    [
      { meetings: [{ nudgeAt: at(11) }, {}, { nudgeAt: at(8) }, practice, ...meetings] },
      /^Your next nudge is at 10:30/,
    ],
    [{ meetings: [{ nudgeAt: at(8, 1) }] }, /is tomorrow at 0?8:00/],
    [{ meetings: [{ nudgeAt: at(8, 3) }] }, /is on Thursday at 0?8:00/],
    [{ meetings, calendars: [seen, unseen] }, /^Your next nudge/],
    [{ meetings, settings: { nudge: false }, pausedUntil: at(10) }, /^Nudges are off/],
    [{ meetings, pausedUntil: at(10) }, /^Nudges are paused until 10:00/],
    [{ pausedUntil: at(0, 1) }, /^Nudges are paused for today/],
    [{ calendars: [] }, /^No calendar is connected/],
    [{ calendars: [unseen] }, /^I cannot see your calendar No nudge will come/],
    [{ meetings, calendars: [unseen] }, /^I cannot see your calendar Your next nudge is at 10:30/],
    [{}, /^No nudge is coming up/],
    [{ settings: { workingHoursOnly: true } }, /in your working hours/],
  ]) {
    it(`says ${words}`, async () => {
      const card = await showScreen('calendar-card', { overview: { calendars: [seen], ...overview }, now: at(9) });
      expect(card.text()).to.match(words);
    });
  }
});
