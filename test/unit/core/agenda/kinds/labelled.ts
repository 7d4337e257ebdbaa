// Plays labelled titles and days through the classifier.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { classify } from '../../../../../core/agenda/kinds/classify.js';
import { DEFAULT_SETTINGS } from '../../../../../core/settings/settings.js';
import { meeting } from '../../../../support/meetings.js';
import { calendar, event, read } from '../../calendar/ics/samples.js';

export const fixture = (name) => readFileSync(resolve(import.meta.dirname, '../../../../fixtures/kinds', name), 'utf8');

export const verdictOf = (title, facts = {}, settings = {}, marks = []) =>
  classify([meeting('10:00', { title, ...facts })], { ...DEFAULT_SETTINGS, ...settings }, marks)[0];

/** Each event with the kind that it is `given` when its day is read as a feed. */
export function playDay(events, ownerEmail) {
  const person = (name, { address, name: shown }) => `${name}${shown ? `;CN="${shown}"` : ''}:mailto:${address}`;
  const feed = calendar(
    ...events.map(({ title, organizer, invited = [], categories, description, ...flags }, index) =>
      event(
        ...[`UID:${index}`, `SUMMARY:${title}`, 'DTSTART:20270309T150000Z', `DURATION:PT${flags.minutes}M`],
        ...(organizer ? [person('ORGANIZER', { address: organizer })] : []),
        ...invited.map((invitee) => person('ATTENDEE', invitee)),
        ...(categories ? [`CATEGORIES:${categories}`] : []),
        ...(description ? [`DESCRIPTION:${description.replaceAll('\n', '\\n')}`] : []),
        ...(flags.private ? ['CLASS:PRIVATE'] : []),
      ),
    ),
  );
  const meetings = read(feed, { ownerEmail }).meetings.map((each) => ({ ...each, series: [each.id] }));
  return classify(meetings, DEFAULT_SETTINGS, []).map(({ id, kind, reason }) => ({
    ...events[id],
    given: kind,
    reason,
  }));
}

/** The shares of client meetings missed and mistimed, of the rest nudged, and of the rest given another wrong kind. */
export function errorRates(results) {
  const clients = results.filter(({ kind }) => kind === 'client');
  const others = results.filter(({ kind }) => kind !== 'client');
  const share = (some, isWrong) => some.filter(isWrong).length / some.length;
  return {
    missed: share(clients, ({ given }) => given !== 'client'),
    mistimed: share(clients, ({ isMistimed }) => isMistimed),
    needless: share(others, ({ given }) => given === 'client'),
    confused: share(others, ({ kind, given }) => given !== 'client' && given !== kind),
  };
}
