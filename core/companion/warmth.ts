export type Tier = 'celebration' | 'encouragement' | 'acknowledgment' | 'factual';
export type TimeOfDay = 'morning' | 'afternoon' | 'evening';

export interface WarmthInput {
  /** Warm-ups completed this week. */
  accomplishments: number;
  /** Back-to-back meetings today. */
  blockers: number;
  timeOfDay: TimeOfDay;
}

export const DEFAULT_TIERS = {
  celebration: {
    from: 0.8,
    tone: 'Let a quiet gladness show.',
    nudges: ['You have been making room for this. {name} is here.', 'A familiar pause, before you go in.'],
    weekly: '{count} this week. This has become part of how you arrive.',
  },
  encouragement: {
    from: 0.6,
    tone: 'Be gently encouraging.',
    nudges: ['You know what a moment can do. {name} is here.', 'There is time to arrive before you go in.'],
    weekly: '{count} this week. You are making room to arrive.',
  },
  acknowledgment: {
    from: 0.4,
    tone: 'Simply acknowledge where they are.',
    nudges: ['A moment for you, before you go in.', '{name} is here when you are ready.'],
    weekly: '{count} this week, each a moment that you took.',
  },
  factual: {
    from: 0,
    tone: 'Keep it plain and brief.',
    nudges: ['Take a moment with {name} before you go in.', 'A warm-up is ready if you want it.'],
    weekly: '{count} this week.',
  },
};

const REACHABLE = ['celebration', 'encouragement', 'acknowledgment'] as const;
const BY_TIME_OF_DAY: Record<TimeOfDay, number> = { morning: 1.1, afternoon: 1, evening: 0.9 };

export const timeOfDayAt = (hour: number): TimeOfDay => (hour < 12 ? 'morning' : hour < 17 ? 'afternoon' : 'evening');

/** How warm to be, from 0 to 1, and the highest tier that reaches. `tiers` is a definition's `warmth`. */
export function warmth(
  { accomplishments, blockers, timeOfDay }: WarmthInput,
  tiers: Record<(typeof REACHABLE)[number], { from: number }> = DEFAULT_TIERS,
): { level: number; tier: Tier } {
  for (const [name, count] of Object.entries({ accomplishments, blockers })) {
    if (typeof count !== 'number' || !(count >= 0)) throw new TypeError(`${name} must be a number, 0 or more.`);
  }
  if (!Object.hasOwn(BY_TIME_OF_DAY, timeOfDay))
    throw new TypeError('timeOfDay must be morning, afternoon or evening.');

  const base = accomplishments >= 5 ? 0.9 : accomplishments >= 3 ? 0.7 : accomplishments >= 1 ? 0.5 : 0.3;
  const load = blockers > 2 ? 0.8 : blockers >= 1 ? 0.9 : 1;
  // Rounded, so that a product that should land on a tier's edge does.
  const level = Math.min(1, Number((base * load * BY_TIME_OF_DAY[timeOfDay]).toFixed(6)));
  return { level, tier: REACHABLE.find((name) => level >= tiers[name].from) ?? 'factual' };
}
