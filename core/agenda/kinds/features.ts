// What the model sees of an event.
import type { Meeting } from '../../calendar/types.js';
import { MINUTE } from '../../time.js';
import { type Phrase, phrasesIn } from './terms.js';

export type Described = Pick<Meeting, 'title' | 'start' | 'end' | 'invitation' | 'private' | 'free' | 'joinUrl'>;

/** Each feature, with the phrases of the title that it comes from. */
export type Features = Map<string, Phrase[]>;

/** The longest event, in minutes, of each group. */
const LENGTHS = [20, 35, 50, 75, Infinity];
const STYLE_LENGTH = 100;
const HOUSEHOLD = /\b(?:[Tt]he \p{Lu}\p{Ll}+s|[Ll][eo]s \p{Lu}\p{Ll}+)(?!\p{L})/u;
/** How a fund house's name ends. */
const FUND_HOUSE = /^(?:Funds|ETFs|Mutual|Asset|Capital|Investment|Global)\b/;

/** Stands for a word that the vocabulary lacks. Capitals say something only in a title that has both cases. */
function shapeOf({ text }: Phrase, hasBothCases: boolean): string {
  if (/\d/.test(text)) return /^\d{3,4}$/.test(text) ? '000' : '0';
  if (!/\p{L}/u.test(text)) return text;
  if (text.length === 1) return 'X';
  if (!hasBothCases) return 'xx?';
  if (text === text.toLowerCase()) return 'xx';
  return text === text.toUpperCase() && text.length <= 4 ? 'XX' : 'Xx';
}

/** How a title is typed, whatever its words: "AR - Tom Voss (2pm)" gives "U - A (0a)". House styles differ in this. */
const styleOf = (title: string): string =>
  title
    .replace(/\p{L}+/gu, (word) => (word === word.toLowerCase() ? 'a' : word === word.toUpperCase() ? 'U' : 'A'))
    .replace(/\d+/g, '0')
    .replace(/(\w)(?: \1)+/g, '$1');

/** A title that names a fund house or a gathering, and no client's affair, says who the outsider is. */
const explainsOutsider = (phrases: Phrase[]): boolean =>
  phrases.some(({ term }) => term === 'trade' || term === 'gathering') &&
  !phrases.some(({ term }) => term === 'client' || term === 'affair' || term === 'topic');

const namesFundHouse = (phrases: Phrase[]): boolean =>
  phrases.some(
    ({ term, text }, at) => term === 'trade' && FUND_HOUSE.test(text) && phrases[at - 1]?.term === 'unlisted',
  );

function factsOf(event: Described, names: number, phrases: Phrase[]): string[] {
  const { invitation = {}, joinUrl, free, private: isPrivate } = event;
  const { personalPlace, colleaguesInTitle = 0 } = invitation;
  const invited = invitation.invited === 'outsider' && explainsOutsider(phrases) ? 'provider' : invitation.invited;
  const hasOutsider = invited === 'outsider' || invited === 'individual';
  const isInternal = invited === 'colleague' || invited === 'by-colleague' || invited === 'team';
  return [
    (hasOutsider || invitation.booked) && 'outsider',
    isInternal && 'internal',
    !hasOutsider && invited,
    colleaguesInTitle > 0 && colleaguesInTitle >= names && 'only-colleagues-named',
    personalPlace && 'personal-place',
    joinUrl && 'link',
    free && 'free',
    isPrivate && 'private',
  ].filter((fact) => typeof fact === 'string');
}

export function featuresOf(event: Described): Features {
  const features: Features = new Map();
  const add = (name: string, ...from: (Phrase | undefined)[]): void => {
    if (!features.has(name))
      features.set(
        name,
        from.filter((phrase) => phrase !== undefined),
      );
  };
  const { title, start, end } = event;
  const phrases = phrasesIn(title);
  const spoken = phrases.filter(({ term }) => term !== 'stop');
  const hasBothCases = title !== title.toLowerCase() && title !== title.toUpperCase();
  const classOf = (phrase?: Phrase): string =>
    phrase?.term === 'unlisted' ? shapeOf(phrase, hasBothCases) : (phrase?.term ?? 'edge');

  add('any');
  if (HOUSEHOLD.test(title)) add('household');
  if (namesFundHouse(phrases) && explainsOutsider(spoken)) add('fund-house');
  if (end) {
    const minutes = (Date.parse(end) - Date.parse(start)) / MINUTE;
    add(`minutes:${LENGTHS.find((most) => minutes <= most)}`);
    add(`quarters:${Math.round(minutes / 15)}`);
  }
  add(`style:${styleOf(title.slice(0, STYLE_LENGTH))}`);
  add(`phrases:${Math.min(spoken.length, 5)}`);
  add(`first:${spoken[0]?.keys[0] ?? ''}`, spoken[0]);
  add(`last:${spoken.at(-1)?.keys.at(-1) ?? ''}`, spoken.at(-1));

  const names = spoken.filter((phrase) => ['Xx', 'xx?'].includes(classOf(phrase))).length;
  for (const phrase of spoken) {
    for (const key of phrase.keys) add(`word:${key}`, phrase);
    add(`term:${classOf(phrase)}`, phrase);
    add(`${names > 0 ? 'named' : 'nameless'}:${classOf(phrase)}`, phrase);
    // Endings tell "Lindqvist" and "Kowalski" from "Plumbing" and "Installation".
    if (phrase.term === 'unlisted' && phrase.text.length > 4) add(`ending:${phrase.keys[0]?.slice(-3)}`, phrase);
  }

  const telling = phrases.filter(({ term }) => term !== 'filler');
  for (let at = 0; at <= telling.length; at++) {
    add(`pair:${classOf(telling[at - 1])}+${classOf(telling[at])}`, telling[at - 1], telling[at]);
  }

  // "Prep" makes desk work of whatever follows it, however far off.
  const [opening, ...rest] = telling.filter(({ term }) => term !== 'stop');
  for (const phrase of rest) add(`opens:${classOf(opening)}+${classOf(phrase)}`, opening, phrase);

  for (const fact of factsOf(event, names, spoken)) {
    add(`fact:${fact}`);
    for (const phrase of spoken) add(`fact:${fact}+${classOf(phrase)}`);
  }
  return features;
}

/** Whether a feature stands for particular words, and not for their sort or for the event's other facts. */
export const isOfWords = (feature: string): boolean => /^(?:word|first|last):/.test(feature);
