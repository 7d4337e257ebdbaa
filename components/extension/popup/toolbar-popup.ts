import { msg } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { isWarmUpDue, startOf } from '../../../core/agenda/timing.js';
import { nextLead } from '../shared/time-phrases.js';
import { userZone } from '../../../core/calendar/zone.js';
import { formatTime } from '../../../core/translation/formats.js';
import { CALENDAR_PATTERNS } from '../../../core/extension/calendar-hosts.js';
import type { ActiveTab } from '../../../core/extension/commands.js';
import { hasNoCalendar } from '../../../core/extension/forecast.js';
import type { Opening } from '../../../core/runs/opening.js';
import type { RunContents } from '../../../core/runs/run-record.js';
import { isBegun } from '../../../core/ritual/state.js';
import { HOUR } from '../../../core/time.js';
import type { MenuItem } from '../shared/action-menu.js';
import '../shared/nudge-notices.js';
import '../habit/reflection-card.js';
import { maskButton } from '../shared/mask-controls.js';
import { meetingTitle } from '../shared/meeting-title.js';
import { RitualWindow } from '../ritual/ritual-window.js';

const styles = css`
  :host {
    position: fixed;
    inset: 0;
  }
  nudge-notices,
  reflection-card {
    --notice-margin: 0 0 8px;
  }
`;

const PANEL_ICON = html`<svg width="17" height="17" viewBox="0 0 20 20" aria-hidden="true">
  <rect x="2" y="3.5" width="16" height="13" rx="2.5" fill="none" stroke="currentColor" stroke-width="1.4" />
  <rect x="11.5" y="5.7" width="4.3" height="8.6" rx="1" fill="currentColor" />
</svg>`;

/** The ritual at its welcome, with the next meeting named and the side panel on offer. */
export class ToolbarPopup extends RitualWindow {
  static override styles: CSSResultGroup = [RitualWindow.styles, styles];
  static override properties: PropertyDeclarations = {
    tab: { attribute: false },
    contact: {},
    marked: { state: true },
    isCopied: { state: true },
  };

  declare tab: ActiveTab | undefined;
  /** The name on the CRM record under the popup. It is offered, and used only if the advisor takes it. */
  declare contact: string | undefined;
  /** A meeting marked here stays, with its Undo, and the next one does not slide into its place. */
  declare private marked: AgendaMeeting | undefined;
  declare private isCopied: boolean | undefined;

  override render(): TemplateResult {
    const { next } = this.day;
    const meeting = this.marked ?? (next && (next.dueAt ?? startOf(next)) - this.now <= HOUR ? next : undefined);
    const opening = this.opening ?? { source: 'popup', meeting };
    const slotted = html`<button slot="actions" class="icon" title=${msg('Open side panel')} @click=${this.moveToPanel}>
        ${PANEL_ICON}
      </button>
      <nudge-notices slot="notices"></nudge-notices>
      ${this.renderReflection(meeting)} ${opening.meeting ? nothing : this.renderNext()} ${this.renderContact(opening)}`;
    return html`<main @meeting-marked=${() => (this.marked = meeting)}>
        ${this.renderRitual(opening, slotted, this.siteItems())}
      </main>
      ${this.renderFooter()}`;
  }

  /** It would take the room of the questions, so it waits while there is a meeting to warm up for. */
  private renderReflection(next: AgendaMeeting | undefined): TemplateResult | typeof nothing {
    if (next && isWarmUpDue(next, this.now)) return nothing;
    return html`<reflection-card slot="notices"></reflection-card>`;
  }

  private renderNext(): TemplateResult | typeof nothing {
    const { next } = this.day;
    if (!next) return nothing;
    return html`<div slot="context" class="quiet split">
      <p class="one-line">
        ${nextLead(next.start, this.now, userZone())} · ${formatTime(next.start)} · ${meetingTitle(next, this.masked)}
      </p>
      ${maskButton(this)}
    </div>`;
  }

  private renderContact(opening: Opening): TemplateResult | typeof nothing {
    if (!this.contact || opening.clientName) return nothing;
    return html`<p slot="context">
      <button class="small-button one-line" @click=${() => (this.opening = { ...opening, clientName: this.contact })}>
        ${this.masked ? msg('Warm up for this contact') : msg(html`Warm up for <bdi>${this.contact}</bdi>`)}
      </button>
    </p>`;
  }

  private renderFooter(): TemplateResult | typeof nothing {
    if (this.error) return html`<footer>${this.renderError()}</footer>`;
    if (this.isCopied) {
      return html`<footer><p class="quiet" role="status">${msg('Copied, with names and titles masked.')}</p></footer>`;
    }
    const isBeforeStart = !this.opening || this.ritual?.isBeforeStart;
    if (!isBeforeStart || !hasNoCalendar(this.overview) || !this.settings.nudge) return nothing;
    return html`<footer class="quiet split">
      ${msg('No calendar yet, so no nudges.')}
      <button class="link" @click=${() => this.host.openSetting('add-calendar')}>${msg('Add one')}</button>
    </footer>`;
  }

  private siteItems(): MenuItem[] {
    if (!this.tab || !this.settings.readPages) return [];
    const { id, site } = this.tab;
    const { sites, hostsToAllow } = this.overview;
    const copy = (): Promise<void> =>
      this.attempt(() => this.host.copyDiagnostic(id).then(() => (this.isCopied = true)));
    if ([...CALENDAR_PATTERNS, ...sites].includes(site) && !hostsToAllow.includes(site)) {
      return [{ label: msg('Copy a diagnostic'), act: () => void copy() }];
    }
    // The browser's question may close the popup, so the worker is told without waiting for the answer.
    const addSite = (): Promise<void> =>
      this.attempt(async () => {
        const [allowed] = await Promise.all([this.host.requestHosts([site]), this.host.send('addSite', site)]);
        if (!allowed) await this.host.send('removeSite', site);
      });
    return [{ label: msg('Read the calendar on this site'), act: () => void addSite() }];
  }

  /** An untouched welcome is opened afresh, and one for nothing in particular leaves the panel to its agenda. */
  private runToHandOver(): RunContents | undefined {
    const run = this.ritual?.reporter.contents();
    if (!run?.opening) return undefined;
    const { state, ...fresh } = run.opening;
    if (state && isBegun(state)) return run;
    return (fresh.meeting ?? fresh.clientName ?? fresh.pace) ? { id: run.id, opening: fresh } : undefined;
  }

  private moveToPanel(): Promise<void> {
    return this.attempt(async () => {
      await this.host.openPanel(this.runToHandOver());
      this.emit('moved-to-panel');
    });
  }
}

customElements.define('toolbar-popup', ToolbarPopup);
