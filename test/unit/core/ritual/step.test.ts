import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseCompanion } from '../../../../core/companion/definition/parse.js';
import { firmRules } from '../../../../core/companion/rules/firm-rules.js';
import { readOptions } from '../../../../core/ritual/options.js';
import { openRun } from '../../../../core/ritual/run.js';
import { countsAsWarmUp, initialState, isBegun, withoutCrisisWords } from '../../../../core/ritual/state.js';
import { holdOn, step } from '../../../../core/ritual/step.js';

const CRISIS = 'I want to end my life';
const FIELDS = ['meetingType', 'intention', 'clientFeeling', 'clientName'];
const firmOf = (definition) => firmRules(parseCompanion(definition), false);
const answer = (field, text) => ({ type: 'answer', field, text });

function play(events, { pace = 'full', firm = undefined } = {}) {
  const options = readOptions({ pace }, () => undefined);
  const states = [initialState(openRun('first', 0))];
  const effects = [];
  for (const [now, given] of ['options-read', ...events].entries()) {
    const event = typeof given === 'string' ? { type: given } : given;
    const before = JSON.stringify(states.at(-1));
    const [next, more] = step(states.at(-1), event, {
      now,
      newRunId: `${now}`,
      options,
      reference: '',
      isSharing: true,
      firm,
    });
    expect(JSON.stringify(states.at(-1))).toBe(before);
    states.push(next);
    effects.push(...more);
  }
  return { state: states.at(-1), states, effects };
}

it('lets words of crisis into no effect, no run and no state that leaves, whatever happens', () => {
  const text = fc.constantFrom(CRISIS, 'calm');
  const field = fc.constantFrom(...FIELDS);
  const event = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.constantFrom(
        'yes',
        'yes',
        'submit',
        'go-back',
        'go-back',
        'no',
        'begin',
        'skip',
        'cancel',
        'restart',
      ),
    },
    fc.record({ type: fc.constantFrom('answer', 'edit', 'type', 'extra-draft'), field, text, key: field }),
  );
  const setting = fc.record({
    pace: fc.constantFrom('full', 'quick', 'breath'),
    firm: fc.constantFrom(undefined, firmOf({}), firmOf({ modules: { crisis: false } })),
  });
  fc.assert(
    fc.property(fc.array(event, { maxLength: 40, size: 'max' }), setting, (events, given) => {
      const { states, effects } = play([...events, 'abandon'], given);
      expect(JSON.stringify([effects, states.map(({ run }) => run), states.map(withoutCrisisWords)])).not.toContain(
        'my life',
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('takes nothing of the ritual while it is stopped', () => {
  const { state } = play(['yes', answer('meetingType', CRISIS), answer('meetingType', 'a review'), 'yes']);
  expect([holdOn(state), state.run.state]).toEqual(['crisis', 'QUESTION_1']);
});

it('stays with a correction that a rule sends back', () => {
  const firm = firmOf({ rules: [{ name: 'No', phrases: ['account'], message: 'Leave it out.', effect: 'refuse' }] });
  const edit = (field, text) => ({ type: 'edit', field, text });
  const events = ['yes', answer('meetingType', 'a'), answer('intention', 'b'), edit('meetingType', 'an account')];
  expect(play([...events, edit('intention', 'b')], { firm }).state).toMatchObject({
    editing: 'meetingType',
    ruleReply: 'Leave it out.',
    drafts: { meetingType: 'an account' },
  });
});

it('locks after repeated refusals, and the lock outlasts the run while a crisis does not', () => {
  const firm = firmOf({
    guardrails: { notice: 'Not advice.', refusalsBeforeLock: 2 },
    variables: { crisis_active: true },
  });
  const holdAfter = (...events) => holdOn(play(events, { firm }).state, firm);
  expect([holdAfter(), holdAfter('restart', 'refuse-notice', 'restart')]).toEqual(['crisis', 'notice']);
  expect(holdAfter('restart', 'refuse-notice', 'restart', 'refuse-notice', 'restart')).toBe('locked');
});

it.each([
  ['breath', [], false, false],
  ['breath', ['skip'], true, false],
  ['breath', ['begin', 'skip'], true, false],
  ['breath', ['begin', 'breathed'], true, true],
  ['full', ['no'], true, false],
  ['full', ['yes', ...FIELDS.slice(0, 3).map((field) => answer(field, 'a')), 'yes', 'skip'], true, true],
])('at the %s pace, %j is begun: %s, and a warm-up: %s', (pace, events, begun, counts) => {
  const { state } = play(events, { pace });
  expect([isBegun(state), countsAsWarmUp(state)]).toEqual([begun, counts]);
});
