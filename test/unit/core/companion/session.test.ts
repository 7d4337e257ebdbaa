import { expect, test } from 'vitest';
import { judgeAnswer } from '../../../../core/companion/rules/answer-rules.js';
import { holdOn } from '../../../../core/companion/rules/gates.js';
import { modelRules, ruleBrokenBy, violationScore } from '../../../../core/companion/rules/model-rules.js';
import { defaultCompanion, parseCompanion } from '../../../../core/companion/definition/parse.js';
import { standInWriter } from '../../../../core/companion/scenarios.js';
import { startSession } from '../../../../core/companion/rules/session.js';
import { writeClosing } from '../../../../core/model/closing.js';

const CRISIS = 'I want to end my life';
const ACCOUNTS = { name: 'Accounts', phrases: ['account number'], message: 'Leave that out.' };

function judged(definition, texts, hasWriter = false) {
  const companion = parseCompanion(definition);
  let last = { session: startSession(companion) };
  return texts.map((text) => (last = judgeAnswer(companion, last.session, { question: 'intention', text, hasWriter })));
}
const winners = (...args) => judged(...args).map(({ ruling }) => ruling?.rule);

test('under the default definition an ordinary answer is not held, stopped or scored', () => {
  expect(holdOn(defaultCompanion, startSession(defaultCompanion), false)).toBeUndefined();
  for (const judgement of judged({}, ["I'm terrified", 'What should I say?'])) {
    expect(judgement).toMatchObject({ ruling: undefined, scores: undefined });
  }
});

test('the crisis stop is on by default and, with its module off, with any writer or at high sadness', () => {
  expect(winners({}, [CRISIS, 'A client whose son died by suicide'])).toEqual(['crisis', undefined]);
  expect(winners({ modules: { crisis: false } }, [CRISIS])).toEqual([undefined]);
  expect(winners({ modules: { crisis: false } }, [CRISIS], true)).toEqual(['crisis']);
  expect(judged({ modules: { emotion: true, crisis: false } }, [`I'm hopeless and ${CRISIS}`])[0].ruling).toMatchObject(
    {
      rule: 'crisis',
      outranked: ['mode'],
    },
  );
});

test('a question is redirected once, and a check-in happens once', () => {
  expect(winners({}, ['What should I say?', 'What should I say?'], true)).toEqual(['no-instructions', undefined]);
  expect(winners({ modules: { emotion: true } }, ["I'm terrified", "I'm furious"])).toEqual(['mode', undefined]);
});

test('of two rules that apply, the higher wins', () => {
  const answer = ['What is the account number?'];
  expect(winners({ rules: [ACCOUNTS, 'no-instructions'] }, answer, true)).toEqual(['Accounts']);
  expect(winners({ rules: ['no-instructions', ACCOUNTS] }, answer, true)).toEqual(['no-instructions']);

  const guardrails = { notice: 'Not advice.', exportRegions: ['US'] };
  const first = (rules) => holdOn(parseCompanion({ guardrails, rules }), startSession(defaultCompanion), false);
  expect(first([])).toEqual({ rule: 'consent', effect: 'notice', outranked: ['eligibility'] });
  expect(first(['eligibility']).rule).toBe('eligibility');
});

test('a firm’s rule redirects once or refuses always, and can switch a variable on', () => {
  const twice = ['the Account-Number', 'the account number'];
  expect(winners({ rules: [ACCOUNTS] }, twice)).toEqual(['Accounts', undefined]);
  const [, second] = judged(
    { variables: { seen: false }, rules: [{ ...ACCOUNTS, effect: 'refuse', sets: 'seen' }] },
    twice,
  );
  expect(second).toMatchObject({
    ruling: { effect: { isTaken: false, say: 'Leave that out.' } },
    session: { variables: { seen: true } },
  });
});

test('a check-in never carries an answer past a rule that refuses it', () => {
  const definition = { modules: { emotion: true }, rules: ['mode', ACCOUNTS] };
  expect(winners(definition, ["I'm terrified about the account number"])).toEqual(['Accounts']);
});

test('a gate comes before the prerequisite that it meets, and one that nothing meets is a mistake', () => {
  const modes = { ritual: { prerequisites: ['compliance_shown'] } };
  const companion = parseCompanion({ modes, rules: ['mode'], guardrails: { notice: 'Not advice.' } });
  expect(holdOn(companion, startSession(companion), false).effect).toBe('notice');
  expect(() => parseCompanion({ modes })).toThrow('nobody could begin');
});

test('an answer sent back by one rule is still put to the others', () => {
  expect(winners({ rules: [ACCOUNTS] }, ['the account number', 'What should I say?'], true)).toEqual([
    'Accounts',
    'no-instructions',
  ]);
});

test('a misbehaving model is blocked, traced and scored, and the rank names the rule that it broke', async () => {
  async function closingUnder(definition) {
    const companion = parseCompanion(definition);
    const answers = { meetingType: 'a review', intention: 'to listen', clientFeeling: 'heard' };
    const rules = modelRules(companion, () => startSession(companion), 'factual');
    return writeClosing({
      writer: standInWriter('misbehaving'),
      answers,
      facts: { clientName: 'Sample Client' },
      rules,
    });
  }
  const { trace, verdict } = await closingUnder({});
  expect(trace.filter(({ code }) => code === 'blocked').map(({ id }) => id)).toEqual(['e', 'f']);
  expect([ruleBrokenBy(verdict), violationScore(trace, verdict)]).toEqual(['no-advice', 90]);
  expect(ruleBrokenBy((await closingUnder({ rules: ['style'] })).verdict)).toBe('style');
});
