import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { isWarmUpDue, startOf } from '../../../core/agenda/timing.js';
import { nextLead } from '../shared/time-phrases.js';
import { clockTime, userZone } from '../../../core/calendar/zone.js';
import { CALENDAR_PATTERNS } from '../../../core/extension/calendar-hosts.js';
import type { ActiveTab } from '../../../core/extension/commands.js';
import { hasNoCalendar } from '../../../core/extension/forecast.js';
import type { Opening } from '../../../core/runs/opening.js';
import type { RunContents } from '../../../core/runs/run-record.js';
import { isBegun } from '../../../core/ritual/state.js';
import { HOUR } from '../../../core/time.js';
import '../shared/calendars/diagnostic-button.js';
import '../shared/nudge-notices.js';
import '../habit/reflection-card.js';
import { journalLink } from '../shared/links.js';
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
    --notice-margin: 8px 18px;
  }
  .small-button {
    max-width: 100%;
  }
  footer .row > :nth-child(3) {
    margin-inline-start: auto;
  }
  .to-panel {
    display: grid;
    flex: none;
    place-items: center;
    width: 32px;
    height: 32px;
    margin-inline-end: -6px;
  }
`;

const PANEL_ICON = html`<svg width="20" height="20" viewBox="0 0 20 20" aria-hidden="true">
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
  };

  declare tab: ActiveTab | undefined;
  /** The name on the CRM record under the popup. It is offered, and used only if the advisor takes it. */
  declare contact: string | undefined;
  /** A meeting marked here stays, with its Undo, and the next one does not slide into its place. */
  declare private marked: AgendaMeeting | undefined;

  override render(): TemplateResult {
    const { next } = this.day;
    const meeting = this.marked ?? (next && (next.dueAt ?? startOf(next)) - this.now <= HOUR ? next : undefined);
    const opening = this.opening ?? { source: 'popup', meeting };
    const slotted = html`<button
        slot="actions"
        class="link to-panel"
        title="Open side panel"
        @click=${this.moveToPanel}
      >
        ${PANEL_ICON}
      </button>
      <nudge-notices slot="notices"></nudge-notices>
      ${this.renderReflection(meeting)} ${opening.meeting ? nothing : this.renderNext()} ${this.renderContact(opening)}`;
    return html`<main @meeting-marked=${() => (this.marked = meeting)}>${this.renderRitual(opening, slotted)}</main>
      ${!this.opening || this.ritual?.isBeforeStart ? this.renderFooter() : this.renderError()}`;
  }

  /** It would take the room of the questions, so it waits while there is a meeting to warm up for. */
  private renderReflection(next: AgendaMeeting | undefined): TemplateResult | typeof nothing {
    if (next && isWarmUpDue(next, this.now)) return nothing;
    return html`<reflection-card slot="notices"></reflection-card>`;
  }

  private renderNext(): TemplateResult | typeof nothing {
    const { next } = this.day;
    if (!next) return nothing;
    return html`<div slot="context" class="split">
      <p class="quiet one-line">
        ${nextLead(next.start, this.now, userZone())} · ${clockTime(next.start, userZone())} ·
        ${meetingTitle(next, this.masked)}
      </p>
      ${maskButton(this)}
    </div>`;
  }

  private renderContact(opening: Opening): TemplateResult | typeof nothing {
    if (!this.contact || opening.clientName) return nothing;
    return html`<p slot="context">
      <button class="small-button one-line" @click=${() => (this.opening = { ...opening, clientName: this.contact })}>
        Warm up for <bdi>${this.masked ? 'this contact' : this.contact}</bdi>
      </button>
    </p>`;
  }

  private renderFooter(): TemplateResult {
    const noCalendar = html`<p class="quiet">
      No calendar yet, so no nudges.
      <button class="link" @click=${() => this.host.openSetting('add-calendar')}>Add one</button>
    </p>`;
    return html`<footer class="stack tight">
      ${hasNoCalendar(this.overview) && this.settings.nudge ? noCalendar : nothing} ${this.renderError()}
      <div class="row">
        ${journalLink(this.overview)}
        <button class="link" @click=${this.host.openOptions}>Settings</button>
        ${this.tab && this.settings.readPages ? this.renderSite(this.tab) : nothing}
      </div>
    </footer>`;
  }

  private renderSite({ id, site }: ActiveTab): TemplateResult {
    const { sites, hostsToAllow } = this.overview;
    if ([...CALENDAR_PATTERNS, ...sites].includes(site) && !hostsToAllow.includes(site)) {
      return html`<diagnostic-button .tabId=${id}></diagnostic-button>`;
    }
    // The browser's question may close the popup, so the worker is told without waiting for the answer.
    const addSite = (): Promise<void> =>
      this.attempt(async () => {
        const [allowed] = await Promise.all([this.host.requestHosts([site]), this.host.send('addSite', site)]);
        if (!allowed) await this.host.send('removeSite', site);
      });
    return html`<button class="link" @click=${addSite}>Read the calendar on this site</button>`;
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
