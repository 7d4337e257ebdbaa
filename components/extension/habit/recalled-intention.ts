import { phraseAfterYouMeant } from '../../../core/ritual/phrasing/intention.js';
import { clip, withoutFullStop } from '../../../core/ritual/text.js';
import { currentLanguage } from '../../../core/translation/current-language.js';

/** An intention as it is recalled: "You meant to slow down", or, where that would not be English, as it was typed. */
export function recalled(text: string): { lead: string; words: string } {
  const typed = withoutFullStop(clip(text.trim()));
  const phrased = currentLanguage() === 'en' && phraseAfterYouMeant(typed);
  return phrased ? { lead: 'You meant', words: phrased } : { lead: 'Your intention:', words: typed };
}
