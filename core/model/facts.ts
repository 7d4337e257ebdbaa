import type { ActionType, Handler } from './protocol/types.js';

/** What the device knows and the model does not. */
export interface Facts {
  clientName?: string;
  meetingTitle?: string;
  minutesUntilMeeting?: number;
  lastIntention?: string;
}

/** The built-in actions, each only where its fact has a value. */
export function factHandlers({ clientName, meetingTitle, minutesUntilMeeting = -1, lastIntention }: Facts): Handler[] {
  const minutes = minutesUntilMeeting >= 0 ? String(Math.round(minutesUntilMeeting)) : undefined;
  const offer = (type: ActionType, name: string, description: string, value?: string): Handler[] =>
    value?.trim() ? [{ type, name, description, run: () => value.trim() }] : [];

  return [
    ...offer('tool', 'client_name', 'The name of the client.', clientName),
    ...offer('tool', 'meeting_title', 'The title in the calendar.', meetingTitle),
    ...offer('tool', 'minutes_until_meeting', 'How many minutes are left, as a number.', minutes),
    ...offer('relic', 'last_intention', 'The intention that the advisor chose last time.', lastIntention),
  ];
}
