// Says why an event has its kind.
import type { Classification, Kind, Reason } from '../../../../core/agenda/kinds/kind.js';

export const KIND_LABELS: Record<Kind, string> = { client: 'client', call: 'call', travel: 'travel', own: 'your time' };

const BY_TITLE: Record<Kind, string> = {
  client: 'It reads like a client meeting.',
  call: 'It reads like a meeting with people other than clients.',
  travel: 'It reads like travel.',
  own: 'It reads like time of your own.',
};

const BY_CATEGORY: Record<Kind, string> = {
  client: 'Its category marks it as a client meeting.',
  call: 'Its category marks it as a meeting with people other than clients.',
  travel: 'Its category marks it as travel.',
  own: 'Its category marks it as time of your own.',
};

const BY_ADVISOR = {
  series: ['You said that this is a client meeting.', 'You said that this is not a client meeting.'],
  title: [
    'You said that an event with this title is a client meeting.',
    'You said that an event with this title is not a client meeting.',
  ],
  week: [
    'When you checked your week, this was a client meeting.',
    'When you checked your week, this was not a client meeting.',
  ],
} as const;

const SENTENCES: Record<Exclude<Reason, 'corrected' | 'checked' | 'category' | 'title'>, string> = {
  included: 'Its title has a word that your settings include.',
  excluded: 'Your settings exclude its title.',
  'not-included': 'Its title has none of the words that your settings require.',
  long: 'It lasts twelve hours or more.',
  following: 'You are following it, not attending.',
  free: 'Your calendar shows this time as free.',
  busy: 'Your calendar says only that you are busy, so it may be a client meeting.',
  planner: 'A planning tool put it on your calendar.',
  booked: 'It was booked through a scheduling page.',
  outsider: 'Someone outside your firm is invited.',
  colleagues: 'Only colleagues are invited, and nothing points to a client.',
  provider: 'It is with someone from a fund company or a supplier.',
  webinar: 'Its invitation is for a webinar.',
  crowd: 'Many people are invited.',
  remembered: 'This is how it stood when your calendar was last read.',
};

function mainSentence({ kind, reason, corrected, unsure }: Classification): string {
  if (unsure) return 'I’m unsure of this one, so I nudge you in case it is with a client.';
  if (reason === 'title') return BY_TITLE[kind];
  if (reason === 'category') return BY_CATEGORY[kind];
  if (reason === 'corrected' || reason === 'checked') return BY_ADVISOR[corrected ?? 'week'][kind === 'client' ? 0 : 1];
  return SENTENCES[reason];
}

/** While titles are masked it quotes none of their words. */
export function reasonText(classification: Classification, masked: boolean): string {
  const clues = masked ? [] : (classification.clues ?? []);
  const taught = clues.filter((clue) => clue.taught);
  const quoted = (some: typeof clues): string => new Intl.ListFormat('en').format(some.map(({ text }) => `“${text}”`));
  return [
    mainSentence(classification),
    ...(clues.length > 0 ? [`What weighed most: ${quoted(clues)}.`] : []),
    ...(taught.length > 0 ? [`You taught me ${quoted(taught)}.`] : []),
  ].join(' ');
}
