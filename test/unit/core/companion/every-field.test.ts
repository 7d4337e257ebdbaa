// Changes each field in turn, and looks for a difference in what the product does. The script, the avatar, the colour,
// the tagline and the greeting are seen on the screen instead: test/element/companion.test.ts.
import { expect, test } from 'vitest';
import { changedFields } from '../../../../core/companion/definition/changes.js';
import { valueAt, withValue } from '../../../../core/companion/definition/draft.js';
import { bandsOf } from '../../../../core/language/emotion/bands.js';
import { judgeAnswer } from '../../../../core/companion/rules/answer-rules.js';
import { firmRules } from '../../../../core/companion/rules/firm-rules.js';
import { holdOn } from '../../../../core/companion/rules/gates.js';
import { modelRules } from '../../../../core/companion/rules/model-rules.js';
import { parseCompanion } from '../../../../core/companion/definition/parse.js';
import { isEligible, startSession, withVariables } from '../../../../core/companion/rules/session.js';
import { summaryOf } from '../../../../core/companion/summary.js';
import { voiceOf } from '../../../../core/companion/voice.js';
import { withLinesFilled } from '../../../../core/companion/definition/fill-lines.js';
import { systemPrompt } from '../../../../core/model/prompt.js';
import { reviewClosing } from '../../../../core/model/review/review.js';

const BASE = parseCompanion({
  modules: { emotion: true, warmth: true },
  guardrails: { notice: 'Not advice.', modelRegions: ['US'] },
  variables: { never: false },
});
const ON_SCREEN = /^(?:version|script\.|identity\.(?:avatar|color|tagline|greeting))/;
const CHECK_IN_LENGTH = 'modes.check-in.format.maxSentences';

const leaves = (tree, path = '') =>
  typeof tree === 'object' && !Array.isArray(tree)
    ? Object.entries(tree).flatMap(([key, inner]) => leaves(inner, `${path}${path && '.'}${key}`))
    : [path];

function otherValue(path) {
  const value = valueAt(BASE, path);
  const special = {
    mode: 'check-in',
    current_mode: 'check-in',
    trigger: 'middle',
    rules: ['eligibility'],
    prerequisites: ['never'],
    notice: '',
  };
  const name = path.split('.').at(-1);
  if (name in special) return special[name];
  if (typeof value === 'number') return name === 'from' ? value + 0.12 : value - 1;
  return typeof value === 'boolean' ? !value : Array.isArray(value) ? ['Other'] : 'Other';
}

function behaviourOf(companion) {
  const fresh = startSession(companion);
  const admitted = withVariables(fresh, { compliance_shown: true, user_location: 'US' });
  const weeks = [0, 1, 3, 5].map((accomplishments) =>
    voiceOf(summaryOf(companion), { accomplishments, blockers: 0, timeOfDay: 'afternoon' }),
  );
  const rulesAt = (tier) => modelRules(companion, () => ({ ...admitted, hasCheckedIn: true }), tier);
  const { gate } = rulesAt('factual');
  return {
    holds: [fresh, admitted].map((session) => holdOn(companion, session, true)),
    lockedAt: firmRules(companion, true).refusalsBeforeLock,
    eligible: [companion.guardrails.exportRegions, companion.guardrails.modelRegions].map((regions) =>
      isEligible(regions, admitted),
    ),
    crisis: withLinesFilled(companion).script.crisis,
    rulings: ["I'm rushed", "I'm terrified", 'I want to end my life'].map(
      (text) => judgeAnswer(companion, admitted, { question: 'intention', text, hasWriter: false }).ruling,
    ),
    bands: Array.from({ length: 101 }, (_, n) => bandsOf({ anger: n, sadness: n, fear: n, joy: n }, companion.emotion)),
    weeks,
    prompts: weeks.map(({ tier }) => systemPrompt([], rulesAt(tier))),
    review: reviewClosing('You are *ready*. Let there be room.', {}, rulesAt('factual')),
    actions: Object.keys(companion.tools).map((name) => [1, 2, 3, 4].map(() => gate({ name }))),
  };
}

test.each(leaves(BASE).filter((path) => !ON_SCREEN.test(path) && !['variables.never', CHECK_IN_LENGTH].includes(path)))(
  '%s changes behaviour',
  (path) => {
    const changed = withValue(BASE, path, otherValue(path));
    expect(changedFields(behaviourOf(BASE), behaviourOf(parseCompanion(changed)))).not.toEqual([]);
  },
);

// No model writes the check-in, so there is nothing to shorten as it runs. The limit holds the firm's own line instead.
test(`${CHECK_IN_LENGTH} decides how long a check-in a firm may write`, () => {
  const longer = withValue(BASE, 'script.checkIn', 'There is a lot today. It can wait. Shall we breathe?');
  expect(() => parseCompanion(longer)).toThrow('script.checkIn has more sentences');
  expect(parseCompanion(withValue(longer, CHECK_IN_LENGTH, 3)).script.checkIn).toBe(longer.script.checkIn);
});
