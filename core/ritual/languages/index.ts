import { defaultScript, type Hint, type Script } from '../script.js';

/** Hints that suit one type of meeting. They are about how the advisor means to be, never what the meeting should cover. */
export interface HintsForType {
  type: RegExp;
  intention: string[];
  clientFeeling: string[];
}

/** One language's script, and what reads meetings in it. Patterns see text in lower case and without accents. */
export interface Translation extends Script {
  /** A household, from its `{name}`. */
  family?: string;
  /** The first type that an answer names counts. */
  hintsByType?: HintsForType[];
  /** The first kind that a title names counts. Only the hint is shown, so nothing of the client can come through. */
  titleKinds?: [RegExp, Hint][];
}

const translations = new Map<string, () => Promise<{ default: Translation }>>([
  ['fr', () => import('./french.js')],
  ['es', () => import('./spanish.js')],
]);

export const baseLanguageOf = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');

export const isEnglish = ({ language }: Pick<Script, 'language'>): boolean => baseLanguageOf(language) === 'en';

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
  translations.set(tag.toLowerCase(), async () => ({ default: whole }));
}
