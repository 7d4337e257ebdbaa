import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { joinService } from '../../../core/calendar/join-link.js';
import { CALENDAR_LINKS } from '../../../core/extension/calendar-hosts.js';
import type { Overview } from '../../../core/extension/overview.js';
import type { Host } from '../../../core/extension/host.js';
import { currentLocale } from '../../../core/translation/formats.js';
import type { MenuItem } from './action-menu.js';
import type { ScreenContext } from './screen.js';

export function joinLabel(joinUrl: string | undefined): string | undefined {
  const service = joinUrl && joinService(joinUrl);
  return service ? msg(str`Join on ${service}`) : undefined;
}

export function joinLink(
  joinUrl: string | undefined,
  onJoin: () => void,
  look: 'primary' | 'secondary' = 'secondary',
): TemplateResult | typeof nothing {
  const label = joinLabel(joinUrl);
  if (!label) return nothing;
  return html`<a class=${look} href=${joinUrl} target="_blank" rel="noreferrer" @click=${onJoin}>${label}</a>`;
}

/** The journal's page has something to say even while the journal is off, unless the firm has locked it so. */
export const hasJournalPage = ({ settings, policy }: Overview): boolean =>
  settings.journal || !policy.locked.includes('journal');

/** The journal and the settings, for a menu. */
export const pageItems = ({ overview, host }: ScreenContext): MenuItem[] => [
  ...(hasJournalPage(overview) ? [{ label: msg('Journal'), href: 'journal.html' }] : []),
  { label: msg('Settings'), act: () => void host.openOptions() },
];

/** "Google Calendar or Outlook", each a link. */
export function calendarLinks(): TemplateResult {
  const names = CALENDAR_LINKS.map(({ name }) => (name === 'Google Calendar' ? msg('Google Calendar') : name));
  const parts = new Intl.ListFormat(currentLocale(), { type: 'disjunction' }).formatToParts(names);
  return html`${parts.map(({ value }) => {
    const url = CALENDAR_LINKS[names.indexOf(value)]?.url;
    return url ? html`<a href=${url} target="_blank" rel="noreferrer">${value}</a>` : value;
  })}`;
}

/** The ways to give the extension a calendar. */
export function howToConnect(host: Host): TemplateResult {
  const open = (): Promise<void> => host.openSetting('add-calendar');
  const connect = html`<button class="link" @click=${open}>${msg('connect another calendar')}</button>`;
  return msg(html`For a nudge before meetings, open ${calendarLinks()} in this browser, or ${connect}.`);
}
