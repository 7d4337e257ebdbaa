import type { Consent } from '../../ritual/run.js';
import { NO_RULE_MEMORY, type RuleMemory } from '../../ritual/state.js';
import type { Companion } from '../definition/schema.js';

export type SessionVariables = Companion['variables'];

/** What the rules remember, with a value for every variable. */
export interface Session extends RuleMemory {
  variables: SessionVariables;
}

/** The answer to the region question that is in no firm's list. */
export const ELSEWHERE = '(elsewhere)';

export const startSession = ({ variables }: Companion): Session => ({
  ...NO_RULE_MEMORY,
  variables,
  hasCheckedIn: variables.current_mode === 'check-in',
});

export const withVariables = (session: Session, change: Partial<SessionVariables>): Session => ({
  ...session,
  variables: { ...session.variables, ...change } as SessionVariables,
});

export const unmet = (prerequisites: string[], { variables }: Session): string | undefined =>
  prerequisites.find((name) => !variables[name]);

export const isEligible = (regions: string[], { variables }: Session): boolean =>
  regions.length === 0 || regions.includes(variables.user_location);

export const regionsToAsk = ({ guardrails }: Companion, hasWriter: boolean): string[] => [
  ...new Set([...(hasWriter ? guardrails.modelRegions : []), ...guardrails.exportRegions]),
];

/** Opens the gates that a run has passed already. A notice whose text has changed since is shown again. */
export function withConsent(companion: Companion, session: Session, consent?: Consent): Session {
  if (!consent) return session;
  const { compliance_shown, user_location } = session.variables;
  const isOffered = [...regionsToAsk(companion, true), ELSEWHERE].includes(consent.region);
  return withVariables(session, {
    compliance_shown: compliance_shown || (consent.notice !== '' && consent.notice === companion.guardrails.notice),
    user_location: isOffered && !companion.variables.user_location ? consent.region : user_location,
  });
}
