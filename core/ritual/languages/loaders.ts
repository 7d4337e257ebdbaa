import { defaultScript } from '../script.js';
import { baseLanguageOf } from './tags.js';
import type { Translation } from './translation.js';

const translations = new Map<string, () => Promise<{ default: Translation }>>([
  ['fr', () => import('./french.js')],
  ['es', () => import('./spanish.js')],
]);

/** What loads the script for a language tag. English, and a language that has no script, need nothing loaded. */
export const loaderFor = (tag: string): (() => Promise<{ default: Translation }>) | undefined =>
  translations.get(tag.toLowerCase()) ?? translations.get(baseLanguageOf(tag));

/** A line that the script lacks, as one written for an earlier release may, is said in English. */
export function addTranslation(script: Translation): void {
  if (!script?.language) throw new TypeError('warmup-agent: a script needs a language, such as "de".');
  const [tag = ''] = Intl.getCanonicalLocales(script.language);
  const whole = { ...defaultScript, ...script };
  for (const part of ['questions', 'hints', 'patterns', 'phases'] as const) {
    Object.assign(whole, { [part]: { ...defaultScript[part], ...script[part] } });
  }
  translations.set(tag.toLowerCase(), () => Promise.resolve({ default: whole }));
}
