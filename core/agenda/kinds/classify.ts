import type { KnownMeeting } from '../entry.js';
import { correctionOf } from './corrections.js';
import { featuresOf } from './features.js';
import type { ClassifiedMeeting } from './kind.js';
import type { Learned } from './learn.js';
import { keyedHash, likenessOf } from './teach.js';
import { verdictOn } from './verdict.js';
import { listingBy, type WordLists } from './word-lists.js';

/** Says what each meeting is, and why. */
export function classify(
  meetings: KnownMeeting[],
  settings: WordLists,
  marks: string[],
  learned?: Learned,
): ClassifiedMeeting[] {
  const listingOf = listingBy(settings);
  const marked = new Set(marks);
  const hash = keyedHash(learned?.key ?? '');
  return meetings.map((meeting) => {
    const features = featuresOf(meeting);
    return {
      ...meeting,
      ...verdictOn(meeting, {
        correction: correctionOf(meeting, marked),
        listing: listingOf(meeting.title),
        checked: learned?.checked[hash(likenessOf(features))],
        features,
        ownWeight: (feature) => learned?.weights[hash(feature)] ?? 0,
        knowsClients: learned?.knowsClients ?? false,
      }),
    };
  });
}
