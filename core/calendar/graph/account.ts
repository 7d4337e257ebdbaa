import type { MicrosoftApp } from './app.js';
import type { Tokens } from './sign-in.js';

/** One account is signed in at a time. */
export const ACCOUNT = { kind: 'microsoft', id: 'microsoft', name: 'Microsoft 365' } as const;

/** A calendar of the account other than its default one, which is always read. */
export interface ExtraCalendar {
  id: string;
  name: string;
  /** The address of its owner, if that is somebody else. */
  sharedBy?: string;
}

export interface Account {
  kind: 'microsoft';
  id: string;
  name: string;
  /** The app that the tokens were issued to. */
  app: MicrosoftApp;
  ownerEmail?: string;
  tokens: Tokens;
  /** Those that the advisor has ticked. */
  extraCalendars?: ExtraCalendar[];
}

/** What the settings page needs to offer a sign-in. */
export interface AccountSetup {
  app?: MicrosoftApp;
  redirectUrl: string;
}

export const hasShared = (calendars: ExtraCalendar[] = []): boolean => calendars.some(({ sharedBy }) => sharedBy);
