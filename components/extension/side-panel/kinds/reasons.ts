// Says why an event has its kind.
import { msg, str } from '@lit/localize';
import type { Classification, Kind, Reason } from '../../../../core/agenda/kinds/kind.js';
import { formatList } from '../../../../core/translation/formats.js';

export const kindLabels = (): Record<Kind, string> => ({
  client: msg('client'),
  call: msg('call'),
  travel: msg('travel'),
  own: msg('your time'),
});

const byTitle = (): Record<Kind, string> => ({
  client: msg('It reads like a client meeting.'),
  call: msg('It reads like a meeting with people other than clients.'),
  travel: msg('It reads like travel.'),
  own: msg('It reads like time of your own.'),
});

const byCategory = (): Record<Kind, string> => ({
  client: msg('Its category marks it as a client meeting.'),
  call: msg('Its category marks it as a meeting with people other than clients.'),
  travel: msg('Its category marks it as travel.'),
  own: msg('Its category marks it as time of your own.'),
});

const byAdvisor = (): Record<'series' | 'title' | 'week', [client: string, other: string]> => ({
  series: [msg('You said that this is a client meeting.'), msg('You said that this is not a client meeting.')],
  title: [
    msg('You said that an event with this title is a client meeting.'),
    msg('You said that an event with this title is not a client meeting.'),
  ],
  week: [
    msg('When you checked your week, this was a client meeting.'),
    msg('When you checked your week, this was not a client meeting.'),
  ],
});

const sentences = (): Record<Exclude<Reason, 'corrected' | 'checked' | 'category' | 'title'>, string> => ({
  included: msg('Its title has a word that your settings include.'),
  excluded: msg('Your settings exclude its title.'),
  'not-included': msg('Its title has none of the words that your settings require.'),
  long: msg('It lasts twelve hours or more.'),
  following: msg('You are following it, not attending.'),
  free: msg('Your calendar shows this time as free.'),
  busy: msg('Your calendar says only that you are busy, so it may be a client meeting.'),
  planner: msg('A planning tool put it on your calendar.'),
  booked: msg('It was booked through a scheduling page.'),
  outsider: msg('Someone outside your firm is invited.'),
  colleagues: msg('Only colleagues are invited, and nothing points to a client.'),
  provider: msg('It is with someone from a fund company or a supplier.'),
  webinar: msg('Its invitation is for a webinar.'),
  crowd: msg('Many people are invited.'),
  remembered: msg('This is how it stood when your calendar was last read.'),
});

function mainSentence({ kind, reason, corrected, unsure }: Classification): string {
  if (unsure) return msg('I’m unsure of this one, so I nudge you in case it is with a client.');
  if (reason === 'title') return byTitle()[kind];
  if (reason === 'category') return byCategory()[kind];
  if (reason === 'corrected' || reason === 'checked')
    return byAdvisor()[corrected ?? 'week'][kind === 'client' ? 0 : 1];
  return sentences()[reason];
}

/** While titles are masked it quotes none of their words. */
export function reasonText(classification: Classification, masked: boolean): string {
  const clues = masked ? [] : (classification.clues ?? []);
  const taught = clues.filter((clue) => clue.taught);
  const quoted = (some: typeof clues): string => formatList(some.map(({ text }) => msg(str`“${text}”`)));
  return [
    mainSentence(classification),
    ...(clues.length > 0 ? [msg(str`What weighed most: ${quoted(clues)}.`)] : []),
    ...(taught.length > 0 ? [msg(str`You taught me ${quoted(taught)}.`)] : []),
  ].join(' ');
}
