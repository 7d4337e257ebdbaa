// What shows while one of a firm's rules holds the ritual.
import type { Companion } from '../../../../core/companion/definition/schema.js';
import { ELSEWHERE, regionsToAsk } from '../../../../core/companion/rules/session.js';
import type { Hold } from '../../../../core/ritual/state.js';
import { yesOrNo, type Interruption } from '../../views/view.js';

export function interruptionFor(hold: Exclude<Hold, 'crisis'>, companion: Companion, hasWriter: boolean): Interruption {
  const { script, guardrails } = companion;
  switch (hold) {
    case 'locked':
      return { line: script.locked, choices: [] };
    case 'notice':
      // A first paragraph shows as a heading, which a legal notice is not.
      return {
        line: `${script.noticeHeading}\n\n${guardrails.notice}`,
        choices: yesOrNo(
          script.acceptNotice,
          { type: 'consent', change: { notice: guardrails.notice } },
          script.notNow,
          {
            type: 'refuse-notice',
          },
        ),
      };
    case 'region':
      return {
        line: script.regionQuestion,
        choices: [...regionsToAsk(companion, hasWriter), ELSEWHERE].map((region, index) => ({
          label: region === ELSEWHERE ? script.otherRegion : region,
          look: 'secondary',
          event: { type: 'consent', change: { region } },
          isNext: index === 0,
        })),
      };
    case 'check-in':
      return {
        line: script.checkIn,
        choices: yesOrNo(script.checkInYes, { type: 'begin' }, script.checkInNo, { type: 'skip' }),
      };
  }
}
