import type { Companion } from './definition/schema.js';

/** The little of a definition that matters outside the ritual. It has no avatar, so it is cheap to keep at hand. */
export interface CompanionSummary {
  name: string;
  /** Absent while the warmth module is off. */
  warmth?: Companion['warmth'];
  /** The firm's wording of the tiers, by language. */
  translatedWarmth: Record<string, Companion['translations'][string]['warmth']>;
  isLocked: boolean;
  exportRegions: string[];
}

export function summaryOf(companion: Companion): CompanionSummary {
  const translations = Object.entries(companion.translations);
  return {
    name: companion.identity.name,
    warmth: companion.modules.warmth ? companion.warmth : undefined,
    translatedWarmth: Object.fromEntries(translations.map(([language, { warmth }]) => [language, warmth])),
    isLocked: companion.variables.session_locked,
    exportRegions: companion.guardrails.exportRegions,
  };
}
