import { JSDOM } from 'jsdom';
import { readCalendarPage } from '../../../core/calendar/page/index.js';
import type { PageOptions, PageReading } from '../../../core/calendar/types.js';

export const NEW_YORK = 'America/New_York';
/** Tuesday, 7:00 in New York. */
export const NOW = new Date('2026-10-13T11:00:00Z');

const parser = new new JSDOM().window.DOMParser();

export const parse = (html: string) => parser.parseFromString(html, 'text/html');

export const read = (html: string, url: string, options: Partial<PageOptions> = {}) =>
  readCalendarPage(parse(html), { url, now: NOW, timeZone: NEW_YORK, ...options });

export const summary = ({ meetings }: Pick<PageReading, 'meetings'>) =>
  meetings.map(({ title, start, end }) => ({ title, start, end }));
