import { isCrisis } from '../language/crisis.js';

/** What the host knows of the meeting. What it has not given is empty. */
export interface Context {
  clientName: string;
  meetingTitle: string;
  meetingStart: string;
  intention: string;
  reference: string;
  sharingNote: string;
  recentIntentions: string[];
  pinnedIntentions: string[];
}

/** What belongs to one client, and must not be shown with the next until the host sets it again. */
export const CLIENT_DETAILS: (keyof Context)[] = ['meetingTitle', 'meetingStart', 'intention', 'recentIntentions'];

/**
 * Reads it as a host gives it, without what is `stale`. A number, as an id often is, counts as text; any other type is
 * left out and reported.
 */
export function readContext(
  given: Partial<Record<keyof Context, unknown>>,
  warn: (problem: string) => void,
  stale: string[] = [],
): Context {
  const valueOf = (name: keyof Context): unknown => (stale.includes(name) ? undefined : given[name]);

  function text(name: keyof Context, value = valueOf(name)): string {
    if (typeof value === 'string' || typeof value === 'number') return String(value);
    if (value) warn(`warmup-agent: ignoring ${name}; expected text.`);
    return '';
  }

  function list(name: keyof Context, value = valueOf(name)): string[] {
    if (Array.isArray(value)) return value.map((item) => text(name, item ?? ''));
    if (value) warn(`warmup-agent: ignoring ${name}; expected an array.`);
    return [];
  }

  return {
    clientName: text('clientName').trim(),
    meetingTitle: text('meetingTitle'),
    meetingStart: text('meetingStart'),
    intention: text('intention'),
    reference: text('reference'),
    sharingNote: text('sharingNote'),
    recentIntentions: list('recentIntentions'),
    pinnedIntentions: list('pinnedIntentions'),
  };
}

/** Words from the host that Lydia may say back. Words of crisis give nothing. */
export const sayable = (text = ''): string => (text && isCrisis(text) ? '' : text);

/** Whether the host has moved on from a client or a record. One that only arrives late is no change. */
export const hasMovedOn = (before: Context, now: Context): boolean =>
  (['clientName', 'reference'] as const).some((name) => before[name] && before[name] !== now[name]);
