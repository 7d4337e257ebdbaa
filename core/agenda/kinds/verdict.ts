// Weighs the evidence on one meeting, the strongest first.
import { OUTLOOK_FREE } from '../../calendar/page/label-terms.js';
import type { Meeting } from '../../calendar/types.js';
import { HOUR } from '../../time.js';
import type { Correction } from './corrections.js';
import type { Kind, Classification } from './kind.js';
import type { Sense, TitleReading } from './title.js';
import type { Listing } from './word-lists.js';

export interface Evidence {
  correction?: Correction;
  listing?: Listing;
  title: TitleReading;
}

const DAY_LONG = 12 * HOUR;
const FOLLOWING = /^\s*(?:following|siguiendo)\s*:/i;
/** In these languages an advisor may type the same for a follow-up, so it counts only when shown as Free. */
const MAYBE_FOLLOWING = /^\s*(?:suivi|abonné|seguimiento|seguindo|folgen|volgen)\s*:/i;

const KINDS: Record<Sense, Kind> = {
  client: 'client',
  subject: 'client',
  topic: 'client',
  plain: 'client',
  busy: 'client',
  gathering: 'call',
  trade: 'call',
  office: 'call',
  routine: 'call',
  travel: 'travel',
  personal: 'own',
  alone: 'own',
  task: 'own',
};

/** Titles that say who an outsider is, other than a client: a wholesaler, an airline, the dentist. */
const EXPLAINS_OUTSIDERS: Sense[] = ['gathering', 'trade', 'travel', 'personal'];

/** Time that is no meeting, whatever it is about. */
function byStanding({ title, start, end, free }: Meeting): Classification | undefined {
  if (end && Date.parse(end) - Date.parse(start) >= DAY_LONG) return { kind: 'own', reason: 'long' };
  if (FOLLOWING.test(title) || (free && MAYBE_FOLLOWING.test(title))) return { kind: 'own', reason: 'following' };
  return OUTLOOK_FREE.test(title.trim()) ? { kind: 'own', reason: 'free' } : undefined;
}

function byInvitation(
  { invitation = {} }: Meeting,
  { sense, names, readsAsName }: TitleReading,
): Classification | undefined {
  const { category, invited, booked, webinar, colleaguesInTitle = 0 } = invitation;
  if (category) return { kind: category, reason: 'category' };
  if (webinar) return { kind: 'call', reason: 'webinar' };
  // A wholesaler does not write from Gmail, so "Schwab paperwork" with such a guest is a client's.
  if (EXPLAINS_OUTSIDERS.includes(sense) && !(sense === 'trade' && invited === 'individual')) return undefined;
  if (booked) return { kind: 'client', reason: 'booked' };
  if (invited === 'outsider' || invited === 'individual') return { kind: 'client', reason: 'outsider' };

  // Nothing that is left rules out a client whom the title points to.
  if (!invited || sense === 'client') return undefined;
  if (invited === 'crowd') return { kind: 'call', reason: 'crowd' };
  const namesSomeoneElse = names > colleaguesInTitle;
  if (sense === 'topic' && namesSomeoneElse) return undefined;
  if (invited === 'provider') return { kind: 'call', reason: 'provider' };
  // An assistant books client meetings too, but puts the client's name on them.
  const pointsToClient =
    invited === 'colleague' ? namesSomeoneElse || sense === 'subject' : namesSomeoneElse && readsAsName;
  const mayBeClient = sense === 'busy' || (KINDS[sense] === 'client' && pointsToClient);
  return invited === 'team' || !mayBeClient ? { kind: 'call', reason: 'colleagues' } : undefined;
}

/** Advisors also hide client meetings, so the flag does not outweigh a name. */
function byPrivacy(meeting: Meeting, { sense, readsAsName, mayBeSocial }: TitleReading): Classification | undefined {
  if (!meeting.private || meeting.joinUrl || sense !== 'plain') return undefined;
  const isOwn = !readsAsName || mayBeSocial || meeting.invitation?.personalPlace;
  return isOwn ? { kind: 'own', reason: 'private' } : undefined;
}

/** Nobody leaves a client's hour open to be booked without so much as a name on it. */
function byAvailability({ free, joinUrl }: Meeting, { sense, names }: TitleReading): Classification | undefined {
  const isVague = names === 0 && (sense === 'plain' || sense === 'topic');
  return free && !joinUrl && isVague ? { kind: 'own', reason: 'free' } : undefined;
}

function byTitle({ sense }: TitleReading): Classification {
  if (sense === 'busy') return { kind: 'client', reason: 'busy' };
  return { kind: KINDS[sense], reason: sense === 'plain' ? 'unknown' : 'title' };
}

export function verdictOn(meeting: Meeting, { correction, listing, title }: Evidence): Classification {
  const standing = byStanding(meeting);
  const inferred =
    standing ??
    byInvitation(meeting, title) ??
    byPrivacy(meeting, title) ??
    byAvailability(meeting, title) ??
    byTitle(title);

  // A mark or an exclusion says only "not a client". A whole excluded title is time set aside, such as "Errands".
  const lastResort = meeting.private || listing === 'excluded-title' ? 'own' : 'call';
  const otherKind = [inferred.kind, KINDS[title.sense]].find((kind) => kind !== 'client') ?? lastResort;

  if (correction) {
    return {
      kind: correction.isClientMeeting ? 'client' : otherKind,
      reason: 'corrected',
      corrected: correction.scope,
    };
  }
  if (standing || !listing) return inferred;
  if (listing === 'included') return { kind: 'client', reason: 'included' };
  return { kind: otherKind, reason: listing === 'not-included' ? listing : 'excluded' };
}
