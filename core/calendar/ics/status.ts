// Whether an event is a meeting that its owner still means to attend.
import { readCancellation } from '../cancelled-title.js';
import { hasDeclined } from '../invitation/owner.js';
import type { CalendarEvent } from './event.js';
import { inviteesOf } from './invitation.js';

const CONTROL_CODES = /[^\P{Cc}\n\t]/gu;

export const plainTitle = (text: string): string => readCancellation(text.replace(CONTROL_CODES, '')).title;

export const titleOf = ({ source }: CalendarEvent): string => plainTitle(source.text('SUMMARY'));

export const isCancelled = ({ source, calendar }: CalendarEvent): boolean =>
  calendar.cancels || /^CANCELL?ED$/.test(source.keyword('STATUS'));

const ownerDeclined = ({ source, calendar: { owner } }: CalendarEvent): boolean =>
  source.lines('ATTENDEE').some((line) => /DECLINED/i.test(line)) && hasDeclined(owner, inviteesOf(source));

/** Outlook keeps a cancelled or declined meeting as CONFIRMED, and only marks its title. */
export const isWithdrawn = (event: CalendarEvent): boolean =>
  isCancelled(event) || readCancellation(event.source.text('SUMMARY')).isCancelled || ownerDeclined(event);
