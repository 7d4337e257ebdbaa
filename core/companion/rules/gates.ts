// The rules that hold the screen before the ritual may go on.
import type { Hold } from '../../ritual/state.js';
import type { Companion } from '../definition/schema.js';
import { type BuiltInRule, firstRuling, type Ruling } from './rule-list.js';
import { regionsToAsk, type Session, unmet } from './session.js';

/** What must be shown in place of the ritual, if anything. */
export function holdOn(companion: Companion, session: Session, hasWriter: boolean): Ruling<Hold> | undefined {
  const { variables } = session;
  const needsNotice = companion.guardrails.notice.trim() !== '' && !variables.compliance_shown;
  const needsRegion = !variables.user_location && regionsToAsk(companion, hasWriter).length > 0;
  // The notice or the region may be what meets a prerequisite, so they are passed first.
  const lacksPrerequisite = !needsNotice && !needsRegion && unmet(companion.modes.ritual.prerequisites, session);
  const holds: Partial<Record<BuiltInRule, Hold | false>> = {
    crisis: variables.crisis_active && 'crisis',
    lock: variables.session_locked && 'locked',
    consent: needsNotice && 'notice',
    eligibility: needsRegion && 'region',
    mode: lacksPrerequisite ? 'locked' : variables.current_mode === 'check-in' && 'check-in',
  };
  return firstRuling(companion.rules, (rule) => typeof rule === 'string' && holds[rule]);
}
