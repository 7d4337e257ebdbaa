import type { Pace } from '../../core/ritual/options.js';
import type { Language } from '../../core/translation/languages.js';

export interface Sentences {
  title: string;
  pace: string;
  noRoomToPin: string;
  paces: Record<Pace, string>;
}

export const SENTENCES: Record<Language, Sentences> = {
  en: {
    title: 'Warm-Up',
    pace: 'Pace',
    noRoomToPin: 'You can keep five intentions. Tap one to replace it with this one.',
    paces: { full: 'Full warm-up', brief: 'Fewer words', quick: 'One screen', breath: 'Just breathe' },
  },
  fr: {
    title: 'Préparation',
    pace: 'Rythme',
    noRoomToPin: 'Vous pouvez garder cinq intentions. Touchez-en une pour la remplacer par celle-ci.',
    paces: { full: 'Version complète', brief: 'Version brève', quick: 'Un seul écran', breath: 'Juste respirer' },
  },
  es: {
    title: 'Preparación',
    pace: 'Ritmo',
    noRoomToPin: 'Puedes guardar cinco intenciones. Toca una para reemplazarla por esta.',
    paces: { full: 'Versión completa', brief: 'Versión breve', quick: 'Una pantalla', breath: 'Solo respirar' },
  },
};
