import { clientOf } from '../ritual/client-name.js';
import { defaultScript } from '../ritual/script.js';
import type { ActionType, Handler } from './protocol/types.js';

/** What the device knows and the model does not. */
export interface Facts {
  clientName?: string;
  meetingTitle?: string;
  /** Other names and titles that an answer may hold, such as a meeting's title before it was renamed. */
  otherNames?: string[];
  otherTitles?: string[];
  minutesUntilMeeting?: number;
  lastIntention?: string;
}

/** As the template would say it: "Harlow, Dana" is "Dana Harlow", and a trust is "your client". */
export const spokenName = (clientName = ''): string =>
  clientName.trim() && (clientOf(clientName)?.name ?? defaultScript.client);

/** The built-in actions, each only where its fact has a value. */
export function factHandlers({ clientName, meetingTitle, minutesUntilMeeting = -1, lastIntention }: Facts): Handler[] {
  const minutes = minutesUntilMeeting >= 0 ? String(Math.round(minutesUntilMeeting)) : undefined;
  const offer = (type: ActionType, name: string, description: string, value?: string): Handler[] =>
    value?.trim() ? [{ type, name, description, run: () => value.trim() }] : [];

  return [
    ...offer('tool', 'client_name', 'The name of the client.', spokenName(clientName)),
    ...offer('tool', 'meeting_title', 'The title in the calendar.', meetingTitle),
    ...offer('tool', 'minutes_until_meeting', 'How many minutes are left, as a number.', minutes),
    ...offer('relic', 'last_intention', 'The intention that the advisor chose last time.', lastIntention),
  ];
}
