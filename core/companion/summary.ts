import type { Companion } from './definition/schema.js';

/** The little of a definition that matters outside the ritual. It has no avatar, so it is cheap to keep at hand. */
export interface CompanionSummary {
  name: string;
  /** Absent while the warmth module is off. */
  warmth?: Companion['warmth'];
  /** The firm's wording of the tiers, by language. */
  translatedWarmth?: Record<string, Companion['translations'][string]['warmth']>;
  isLocked: boolean;
  exportRegions: string[];
}

export const summaryOf = ({
  identity,
  modules,
  warmth,
  variables,
  guardrails,
  translations,
}: Companion): CompanionSummary => ({
  name: identity.name,
  ...(modules.warmth && {
    warmth,
    translatedWarmth: Object.fromEntries(
      Object.entries(translations).map(([language, words]) => [language, words.warmth]),
    ),
  }),
  isLocked: variables.session_locked,
  exportRegions: guardrails.exportRegions,
});
