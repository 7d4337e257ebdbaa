export type { Feed } from '../calendar/feed/feed.js';
export type { CalendarFile, LostSubscription, SavedSubscription, Subscription } from './subscriptions.js';
