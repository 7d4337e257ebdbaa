import type { Tier } from './warmth.js';

export interface TierWords {
  nudges: string[];
  weekly: string;
}

interface WarmthWords extends Record<Tier, TierWords> {
  /** `{count}`, for one and for several. */
  count: [one: string, other: string];
}

/** The default tiers' words in the extension's other languages. */
export const TRANSLATED_WARMTH: Record<'fr' | 'es', WarmthWords> = {
  fr: {
    count: ['{number} préparation', '{number} préparations'],
    celebration: {
      nudges: ['Vous savez faire de la place à ce moment. {name} est là.', 'Une pause familière, avant d’entrer.'],
      weekly: '{count} cette semaine. Cela fait maintenant partie de votre façon d’arriver.',
    },
    encouragement: {
      nudges: [
        'Vous savez ce qu’un moment peut changer. {name} est là.',
        'Vous avez le temps de vous poser avant d’entrer.',
      ],
      weekly: '{count} cette semaine. Vous prenez le temps d’arriver.',
    },
    acknowledgment: {
      nudges: ['Un moment pour vous, avant d’entrer.', '{name} est là, quand vous voudrez.'],
      weekly: '{count} cette semaine, du temps pris pour vous.',
    },
    factual: {
      nudges: ['Prenez un moment avec {name} avant d’entrer.', 'Une préparation vous attend, si vous le voulez.'],
      weekly: '{count} cette semaine.',
    },
  },
  es: {
    count: ['{number} preparación', '{number} preparaciones'],
    celebration: {
      nudges: ['Le has hecho espacio a este momento. {name} está aquí.', 'Una pausa conocida, antes de entrar.'],
      weekly: '{count} esta semana. Ya es parte de tu forma de llegar.',
    },
    encouragement: {
      nudges: ['Sabes lo que puede hacer un momento. {name} está aquí.', 'Hay tiempo para centrarte antes de entrar.'],
      weekly: '{count} esta semana. Te estás dando tiempo para llegar.',
    },
    acknowledgment: {
      nudges: ['Un momento para ti, antes de entrar.', '{name} está aquí cuando quieras.'],
      weekly: '{count} esta semana, tiempo que te dedicaste.',
    },
    factual: {
      nudges: ['Tómate un momento con {name} antes de entrar.', 'Puedes prepararte ahora, si quieres.'],
      weekly: '{count} esta semana.',
    },
  },
};
