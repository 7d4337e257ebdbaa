import { html, type TemplateResult } from 'lit';
import { CALENDAR_LINKS } from '../../../../core/extension/calendar-hosts.js';
import { currentLocale } from '../../../../core/translation/formats.js';

/** "Google Calendar or Outlook", each a link. */
export function calendarLinks(): TemplateResult {
  const names = CALENDAR_LINKS.map(({ name }) => name);
  const parts = new Intl.ListFormat(currentLocale(), { type: 'disjunction' }).formatToParts(names);
  return html`${parts.map(({ value }) => {
    const url = CALENDAR_LINKS.find(({ name }) => name === value)?.url;
    return url ? html`<a href=${url} target="_blank" rel="noreferrer">${value}</a>` : value;
  })}`;
}
