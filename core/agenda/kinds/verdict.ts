// Weighs the evidence on one meeting: a few rules for hard evidence, and then the model.
import { OUTLOOK_FREE } from '../../calendar/page/label-terms.js';
import type { InvitationFacts, Meeting } from '../../calendar/types.js';
import { HOUR } from '../../time.js';
import type { Correction } from './corrections.js';
import type { Features } from './features.js';
import type { Classification, Reason } from './kind.js';
import { probability } from './logistic.js';
import { cluesIn, otherKind, type OwnWeight, shippedScore, sumOver } from './score.js';
import { saysOnlyBusy } from './terms.js';
import type { Listing } from './word-lists.js';

export interface Evidence {
  correction?: Correction;
  listing?: Listing;
  /** Whether the advisor ticked it, or one just like it, in a checked week. */
  checked?: boolean;
  features: Features;
  ownWeight: OwnWeight;
  knowsClients: boolean;
}

/** The chance of a client from which an event is nudged. It is low, as a missed client costs more than a needless nudge. */
const NUDGE_FROM = { untaught: 0.15, taught: 0.2 };
const SURE_FROM = 0.5;

const DAY_LONG = 12 * HOUR;
const FOLLOWING = /^\s*(?:following|siguiendo)\s*:/i;
/** In these languages an advisor may type the same for a follow-up, so it counts only when shown as Free. */
const MAYBE_FOLLOWING = /^\s*(?:suivi|abonné|seguimiento|seguindo|folgen|volgen)\s*:/i;
const PLANNER_MARK = /\(via (?:clockwise|reclaim|motion)\)\s*$/i;
/** The advisor also books the dentist, is invited by their family, and interviews people who write from home. */
const EXPLAINS_A_GUEST = ['term:personal', 'term:gathering', 'term:travel'];

const GUEST_REASONS: Record<NonNullable<InvitationFacts['invited']>, Reason> = {
  outsider: 'outsider',
  individual: 'outsider',
  provider: 'provider',
  crowd: 'crowd',
  team: 'colleagues',
  'by-colleague': 'colleagues',
  colleague: 'colleagues',
};

/** Time that is no meeting, whatever it is about. */
function asNoMeeting({ title, start, end, free }: Meeting): Classification | undefined {
  if (end && Date.parse(end) - Date.parse(start) >= DAY_LONG) return { kind: 'own', reason: 'long' };
  if (FOLLOWING.test(title) || (free && MAYBE_FOLLOWING.test(title))) return { kind: 'own', reason: 'following' };
  return OUTLOOK_FREE.test(title.trim()) ? { kind: 'own', reason: 'free' } : undefined;
}

function byModel({ invitation: { invited } = {} }: Meeting, evidence: Evidence): Classification {
  const { features, ownWeight, knowsClients } = evidence;
  const shipped = shippedScore(features);
  const chance = probability(shipped + sumOver(features, ownWeight));
  // Until it has been shown client meetings too, what the model is told may add a nudge but never take one away.
  const isClient = knowsClients
    ? chance >= NUDGE_FROM.taught
    : Math.max(chance, probability(shipped)) >= NUDGE_FROM.untaught;
  const guests = invited && GUEST_REASONS[invited];
  return {
    kind: isClient ? 'client' : otherKind(features),
    reason: guests && isClient === (guests === 'outsider') ? guests : 'title',
    clues: cluesIn(features, ownWeight, isClient),
    ...(isClient && chance < SURE_FROM && { unsure: true, ...(otherKind(features) === 'call' && { elseCall: true }) }),
  };
}

function inferred(meeting: Meeting, evidence: Evidence): Classification {
  const { category, webinar, planner, booked, invited } = meeting.invitation ?? {};
  const { features } = evidence;
  if (category) return { kind: category, reason: 'category' };
  if (webinar) return { kind: 'call', reason: 'webinar' };
  if (planner || PLANNER_MARK.test(meeting.title)) {
    return { kind: otherKind(features) === 'travel' ? 'travel' : 'own', reason: 'planner' };
  }
  if (!EXPLAINS_A_GUEST.some((term) => features.has(term))) {
    if (booked && invited !== 'provider') return { kind: 'client', reason: 'booked' };
    if (invited === 'individual') return { kind: 'client', reason: 'outsider' };
  }
  if (features.has('fund-house')) return { kind: 'call', reason: invited === 'provider' ? 'provider' : 'title' };
  if (!invited && !meeting.free && saysOnlyBusy(meeting.title)) return { kind: 'client', reason: 'busy' };
  return byModel(meeting, evidence);
}

export function verdictOn(meeting: Meeting, evidence: Evidence): Classification {
  const { correction, listing, checked, features } = evidence;
  const noMeeting = asNoMeeting(meeting);
  const guess = noMeeting ?? inferred(meeting, evidence);
  // The advisor says only "not a client". What looked like a client meeting is most likely with somebody else.
  const isSetAside = meeting.private || listing === 'excluded-title';
  const likelyOther = isSetAside ? 'own' : otherKind(features) === 'travel' ? 'travel' : 'call';
  const told = (isClient: boolean, reason: Reason): Classification => ({
    kind: isClient ? 'client' : guess.kind === 'client' ? likelyOther : guess.kind,
    reason,
  });

  if (correction) return { ...told(correction.isClientMeeting, 'corrected'), corrected: correction.scope };
  if (noMeeting) return noMeeting;
  if (listing)
    return told(listing === 'included', listing === 'included' || listing === 'not-included' ? listing : 'excluded');
  return checked === undefined ? guess : told(checked, 'checked');
}
