import type { Pace } from '../../core/ritual/options.js';
import type { Language } from '../../core/translation/languages.js';

export interface Sentences {
  title: string;
  pace: string;
  paces: Record<Pace, string>;
}

export const SENTENCES: Record<Language, Sentences> = {
  en: {
    title: 'Warm-Up',
    pace: 'Pace',
    paces: { full: 'Full warm-up', brief: 'Fewer words', quick: 'One screen', breath: 'Just breathe' },
  },
  fr: {
    title: 'Mise en train',
    pace: 'Rythme',
    paces: { full: 'Version complète', brief: 'Version brève', quick: 'Un seul écran', breath: 'Juste respirer' },
  },
  es: {
    title: 'Preparación',
    pace: 'Ritmo',
    paces: { full: 'Versión completa', brief: 'Versión breve', quick: 'Una pantalla', breath: 'Solo respirar' },
  },
};

/** The first of the phone's languages that the page speaks. */
export const languageAmong = (tags: readonly string[]): Language =>
  tags.map((tag) => tag.split('-')[0] ?? '').find((code): code is Language => code in SENTENCES) ?? 'en';
