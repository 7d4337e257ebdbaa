import { msg, str } from '@lit/localize';
import { closestLanguage } from '../ritual/languages/tags.js';
import { fill } from '../ritual/text.js';
import { currentLanguage, translated } from '../translation/current-language.js';
import { forCount } from '../translation/formats.js';
import type { CompanionSummary } from './summary.js';
import { type Tier, warmth, type WarmthInput } from './warmth.js';

/** Who speaks outside the ritual. All but the name come only with the warmth module. */
export interface Voice {
  name: string;
  tier?: Tier;
  nudges?: string[];
  weekly?: string;
}

/** Each line is the firm's translation, or else the catalogue's of a default line, or else the firm's own as written. */
export function voiceOf({ name, warmth: tiers, translatedWarmth }: CompanionSummary, week: WarmthInput): Voice {
  if (!tiers) return { name };
  const { tier } = warmth(week, tiers);
  const own = tiers[tier];
  const language = closestLanguage(Object.keys(translatedWarmth), currentLanguage()) ?? '';
  const { nudges = own.nudges.map(translated), weekly = translated(own.weekly) } =
    translatedWarmth[language]?.[tier] ?? {};
  const number = week.accomplishments;
  const inEnglish = `${number} ${number === 1 ? 'warm-up' : 'warm-ups'}`;
  const count =
    weekly === own.weekly ? inEnglish : forCount(number, msg(str`${number} warm-up`), msg(str`${number} warm-ups`));
  return { name, tier, nudges: nudges.map((line) => fill(line, { name })), weekly: fill(weekly, { name, count }) };
}
