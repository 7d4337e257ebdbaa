import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { userZone } from '../../../core/calendar/zone.js';
import { canCarry, meetingsToSetAhead } from '../../../core/habit/intentions.js';
import type { Offer } from '../../../core/habit/offers.js';
import type { Settings } from '../../../core/settings/settings.js';
import { keepFocus } from '../shared/keep-focus.js';
import { Screen } from '../shared/screen.js';
import './set-ahead.js';

type Reply = [label: string, change: Partial<Settings>];

const OFFERS: Record<Offer, { question: string; yes: Reply; no: Reply }> = {
  carry: {
    question: 'Shall I keep your intention with its meeting, and ask later how it went? I forget it tonight.',
    yes: ['Yes, each time', { carryIntention: true }],
    no: ['No thanks', { carryIntention: false }],
  },
  quick: {
    question: 'Next time, would you like all three questions on one screen?',
    yes: ['Use the quick pace', { pace: 'quick' }],
    no: ['Keep it as it is', { pace: 'brief' }],
  },
  brief: {
    question: 'You know the way by now. Shall I be briefer next time?',
    yes: ['Use the brief pace', { pace: 'brief' }],
    no: ['Keep it as it is', { pace: 'full' }],
  },
};

const styles = css`
  :host {
    text-align: center;
  }
  .row {
    justify-content: center;
  }
`;

/** The one offer under one run's closing. Fires `carry-accepted`, and `focus-dropped` as its buttons go. */
export class ClosingOffer extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];
  static override properties: PropertyDeclarations = {
    runId: {},
    meeting: { attribute: false },
    offer: { state: true },
    ahead: { state: true },
  };

  declare runId: string;
  declare meeting: AgendaMeeting | undefined;
  declare private offer: Offer | undefined;
  /** Fixed once offered, so that a change in the calendar takes nothing that is being typed. */
  declare private ahead: AgendaMeeting[] | undefined;
  private hasOffered = false;

  constructor() {
    super();
    keepFocus(this, () => {
      const next = this.renderRoot.querySelector<HTMLElement>('set-ahead');
      if (next) next.focus();
      else this.emit('focus-dropped');
    });
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated && this.settings.carryIntention) this.offerToSetAhead();
    // This very run may earn an offer, a moment after its closing appears.
    if (this.ahead || this.hasOffered) return;
    const hasMeeting = this.meeting && canCarry(this.meeting, this.now, userZone());
    const offer = (this.offer = this.overview.offers.find((each) => each !== 'carry' || hasMeeting));
    this.hasOffered = offer !== undefined;
    if (offer) void this.attempt(() => this.host.send('noteOffer', offer));
  }

  private offerToSetAhead(): void {
    const { meetings, intentions } = this.overview;
    const today = { meetings, now: this.now, timeZone: userZone() };
    const ahead = this.meeting && meetingsToSetAhead(intentions, this.meeting, today);
    if (ahead?.length) this.ahead = ahead;
  }

  private reply(change: Partial<Settings>): Promise<void> {
    return this.attempt(async () => {
      await this.store(change);
      this.offer = undefined;
      if (!change.carryIntention) return;
      this.emit('carry-accepted');
      this.offerToSetAhead();
    });
  }

  override render(): TemplateResult | typeof nothing {
    if (this.ahead) {
      return html`<set-ahead .meetings=${this.ahead} .runId=${this.runId}></set-ahead>`;
    }
    if (!this.offer) return nothing;
    const { question, yes, no } = OFFERS[this.offer];
    return html`<div class="stack tight">
      <p class="quiet">${question}</p>
      <p class="row">
        <button class="small-button" @click=${() => this.reply(yes[1])}>${yes[0]}</button>
        <button class="link" @click=${() => this.reply(no[1])}>${no[0]}</button>
      </p>
      ${this.renderError()}
    </div>`;
  }
}

customElements.define('closing-offer', ClosingOffer);
