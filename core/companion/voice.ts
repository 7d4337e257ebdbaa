import { closestLanguage } from '../ritual/languages/tags.js';
import { fill } from '../ritual/text.js';
import { isSameData } from '../same-data.js';
import { currentLanguage } from '../translation/current-language.js';
import type { Language } from '../translation/languages.js';
import type { CompanionSummary } from './summary.js';
import { type TierWords, TRANSLATED_WARMTH } from './translated-warmth.js';
import { DEFAULT_TIERS, type Tier, warmth, type WarmthInput } from './warmth.js';

/** Who speaks outside the ritual. All but the name come only with the warmth module. */
export interface Voice {
  name: string;
  tier?: Tier;
  nudges?: string[];
  weekly?: string;
}

export function voiceOf(summary: CompanionSummary, week: WarmthInput, language: Language = currentLanguage()): Voice {
  const { name, warmth: tiers, translatedWarmth } = summary;
  if (!tiers) return { name };
  const { tier } = warmth(week, tiers);
  const standard = language === 'en' ? undefined : TRANSLATED_WARMTH[language];
  const translated: Partial<TierWords> | undefined =
    translatedWarmth[closestLanguage(Object.keys(translatedWarmth), language) ?? '']?.[tier];
  // The firm's translation, or else its own words as they were written, or else the default in this language.
  const wordsFor = <Part extends keyof TierWords>(part: Part): TierWords[Part] => {
    const own: TierWords = tiers[tier];
    const words = standard && isSameData(own[part], DEFAULT_TIERS[tier][part]) ? standard[tier] : own;
    return translated?.[part] ?? words[part];
  };
  const weekly = wordsFor('weekly');
  const isUntranslated = weekly === tiers[tier].weekly;
  const [one, other] = standard && !isUntranslated ? standard.count : ['{number} warm-up', '{number} warm-ups'];
  const number = week.accomplishments;
  const isOne = new Intl.PluralRules(isUntranslated ? 'en' : language).select(number) === 'one';
  const count = fill(isOne ? one : other, { number });
  const nudges = wordsFor('nudges').map((line) => fill(line, { name }));
  return { name, tier, nudges, weekly: fill(weekly, { name, count }) };
}
