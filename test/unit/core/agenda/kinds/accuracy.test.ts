import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readAdvisors } from '../../../../../scripts/kinds/examples.js';
import { sharedCase } from '../../../../support/shared-cases.js';
import { playFeed, VIEWS } from './days.js';
import { errorRates, fixture, playDay, verdictOf } from './labelled.js';
import { playWeeks } from './weeks.js';

const withKind = ({ title, client }) => ({ title, kind: client ? 'client' : 'other' });
const judged = (titles) => titles.map((each) => ({ ...each, given: verdictOf(each.title).kind }));

function expectWithin(results, ceilings) {
  const rates = errorRates(results);
  for (const [name, ceiling] of Object.entries(ceilings)) expect.soft(rates[name], name).toBeLessThanOrEqual(ceiling);
}

test.each(['named', 'inferred'])('whole days from a feed whose owner is %s', (how) => {
  const results = JSON.parse(fixture('days.json')).days.flatMap(({ owner, events }) =>
    playDay(
      events.map((event) => ({ ...event, organizer: event.invited && owner })),
      how === 'named' ? owner : undefined,
    ),
  );
  expectWithin(results, { missed: 0, needless: 0.15, confused: 0.1 });
});

// The failures of the held-out sets must never inform the training titles or the vocabulary.
test('held-out titles', () => {
  expectWithin(judged(JSON.parse(fixture('held-out-titles.json')).map(withKind)), { missed: 0.01, needless: 0.06 });
});

// A nudge can come during a meeting that was taken for time alone.
test.each(Object.keys(VIEWS))('held-out days, %s', (view) => {
  const ceilings =
    view === 'titles alone'
      ? { missed: 0, mistimed: 0.15, needless: 0.18, confused: 0.12 }
      : { missed: 0, mistimed: 0.05, needless: 0.08, confused: 0.04 };
  expectWithin(
    JSON.parse(fixture('held-out-days.json')).flatMap((day) => playFeed([day], view)),
    ceilings,
  );
});

describe('held-out advisors', () => {
  const advisors = readAdvisors(resolve(import.meta.dirname, '../../../../fixtures/kinds/held-out-advisors.txt'));
  const play = (habit) => advisors.map(({ weeks }) => playWeeks(weeks, habit));
  const missed = (weeks) => weeks.flat().filter(({ kind, given }) => kind === 'client' && given !== 'client');

  test('two checked weeks teach the next two', () => {
    expectWithin(
      play('checks two weeks').flatMap((weeks) => weeks.slice(2).flat()),
      { missed: 0.03, needless: 0.1 },
    );
  });

  test('saying only "not a client" loses no client that saying nothing keeps', () => {
    const lostAnyway = play('presses nothing')
      .flatMap(missed)
      .map(({ title }) => title);
    expect(
      play('only says no')
        .flatMap(missed)
        .filter(({ title }) => !lostAnyway.includes(title)),
    ).toEqual([]);
  });

  test('nudges that stand, with never a "no", change nothing', () => {
    const untaught = advisors.map(({ weeks }) => weeks.map((week) => playWeeks([week], 'presses nothing')[0]));
    expect(play('presses nothing')).toEqual(untaught);
  });
});

const titles = sharedCase('titles.json');
const days = resolve(import.meta.dirname, '../../../../fixtures/working-week.json');
const load = (path) => JSON.parse(readFileSync(path, 'utf8'));

test.skipIf(!titles)('the shared titles', () => {
  expectWithin(judged(load(titles).map(withKind)), { missed: 0.03, needless: 0.08 });
});

test.each(Object.keys(VIEWS))('the working week’s days, singly and as one feed, %s', (view) => {
  const ceilings = { missed: 0, mistimed: 0.1, needless: view === 'titles alone' ? 0.15 : 0.05, confused: 0.1 };
  const singly = load(days).flatMap((day) => playFeed([day], view));
  expectWithin(singly, ceilings);
  expectWithin(playFeed(load(days), view), ceilings);
});
