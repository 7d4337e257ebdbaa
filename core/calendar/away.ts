import { AWAY, OUTLOOK_AWAY } from './page/label-terms.js';
import type { Reading } from './types.js';

const UNTITLED = /^(?:\(No subject\))?$/;

/** A visit to a client is shown as Away too, often with nobody invited, so the agenda judges these by their titles. */
export const withAwayEvents = <Read extends Reading>({ away = [], ...reading }: Read): Omit<Read, 'away'> => ({
  ...reading,
  meetings: [
    ...reading.meetings,
    ...away.filter(({ title }) => ![AWAY, OUTLOOK_AWAY, UNTITLED].some((words) => words.test(title.trim()))),
  ],
});
