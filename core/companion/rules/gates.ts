// The rules that hold the screen before the ritual may go on.
import type { Hold } from '../../ritual/state.js';
import type { Companion } from '../definition/schema.js';
import type { BuiltInRule } from './rule-list.js';
import { highest, type Rule, type Ruling } from './ruling.js';
import { regionsToAsk, type Session, unmet } from './session.js';

interface Situation {
  session: Session;
  hasWriter: boolean;
}

export type GateRule = Rule<Situation, Hold>;

export function builtInGates(companion: Companion): Partial<Record<BuiltInRule, GateRule['effectOn']>> {
  const hasNotice = companion.guardrails.notice.trim() !== '';
  const needsNotice = ({ session }: Situation): boolean => hasNotice && !session.variables.compliance_shown;
  const needsRegion = ({ session, hasWriter }: Situation): boolean =>
    !session.variables.user_location && regionsToAsk(companion, hasWriter).length > 0;

  return {
    crisis: ({ session }) => session.variables.crisis_active && 'crisis',
    lock: ({ session }) => session.variables.session_locked && 'locked',
    consent: (situation) => needsNotice(situation) && 'notice',
    eligibility: (situation) => needsRegion(situation) && 'region',
    mode(situation) {
      const { session } = situation;
      // The notice or the region may be what meets a prerequisite, so they are passed first.
      const isPastThem = !needsNotice(situation) && !needsRegion(situation);
      if (isPastThem && unmet(companion.modes.ritual.prerequisites, session)) return 'locked';
      return session.variables.current_mode === 'check-in' && 'check-in';
    },
  };
}

/** What must be shown in place of the ritual, if anything. */
export const holdOn = (
  { gates }: { gates: GateRule[] },
  session: Session,
  hasWriter: boolean,
): Ruling<Hold> | undefined => highest(gates, { session, hasWriter });
