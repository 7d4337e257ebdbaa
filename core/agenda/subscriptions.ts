// The calendars that the advisor has added, as they are stored.
import type { Feed } from '../calendar/feed/feed.js';
import type { Account } from '../calendar/graph/account.js';

export interface CalendarFile {
  kind: 'file';
  id: string;
  name: string;
  /** In milliseconds. Files imported before it was recorded have none. */
  importedAt?: number;
}

export type SavedSubscription = Feed | CalendarFile | Account;

/** One that is damaged, gone or could not be decrypted. Its name is empty if that is lost too. */
export interface LostSubscription {
  kind: 'lost';
  was: SavedSubscription['kind'];
  id: string;
  name: string;
}

export type Subscription = SavedSubscription | LostSubscription;

/** Those of one kind, whole or lost. */
export const ofKind = <Kind extends SavedSubscription['kind']>(
  subscriptions: Subscription[],
  kind: Kind,
): (Extract<SavedSubscription, { kind: Kind }> | LostSubscription)[] =>
  subscriptions.filter(
    (each): each is Extract<SavedSubscription, { kind: Kind }> | LostSubscription =>
      (each.kind === 'lost' ? each.was : each.kind) === kind,
  );

/** Enough to recognise an address by, and too little to use it. */
const SHOWN_CHARACTERS = 4;

/** The end of each part of a feed's address, last part first. */
function endingsOf(subscription: Subscription): string[] {
  if (subscription.kind !== 'feed') return [];
  const { pathname, search } = new URL(subscription.url);
  const parts = (pathname + search).split(/\.ics\b|[/?&]/i).filter(Boolean);
  return parts.map((part) => part.slice(-SHOWN_CHARACTERS)).reverse();
}

/** Two feeds on one host are told apart by a few characters in which their addresses differ, or else by number. */
export const withDistinctNames = <Each extends Subscription>(subscriptions: Each[]): Each[] =>
  subscriptions.map((subscription) => {
    const namesakes = subscriptions.filter(({ name }) => name === subscription.name);
    if (namesakes.length === 1 || !subscription.name) return subscription;
    const others = namesakes.filter((other) => other !== subscription).map(endingsOf);
    const ending = endingsOf(subscription).find((own) => !others.some((endings) => endings.includes(own)));
    const mark = ending ? `…${ending}` : namesakes.indexOf(subscription) + 1;
    return { ...subscription, name: `${subscription.name} (${mark})` };
  });
