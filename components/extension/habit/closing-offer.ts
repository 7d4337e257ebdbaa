import { msg } from '@lit/localize';
import { css, type CSSResultGroup, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { userZone } from '../../../core/calendar/zone.js';
import { canCarry, meetingsToSetAhead } from '../../../core/habit/intentions.js';
import type { Offer } from '../../../core/habit/offers.js';
import type { RitualState } from '../../../core/ritual/state.js';
import type { Settings } from '../../../core/settings/settings.js';
import { keepFocus } from '../shared/keep-focus.js';
import { Screen } from '../shared/screen.js';
import './set-ahead.js';

const CHANGES: Record<Offer, Partial<Settings>> = {
  carry: { carryIntention: true },
  brief: { pace: 'brief' },
  quick: { pace: 'quick' },
};

const wording = (): Record<Offer, { question: string; yes: string; no: string }> => ({
  carry: {
    question: msg('Shall I keep your intention with its meeting, and ask later how it went? I forget it tonight.'),
    yes: msg('Yes, each time'),
    no: msg('No thanks'),
  },
  brief: {
    question: msg('You know the way by now. Shall I be briefer next time?'),
    yes: msg('Use the brief pace'),
    no: msg('Keep it as it is'),
  },
  quick: {
    question: msg('Next time, would you like all three questions on one screen?'),
    yes: msg('Use the quick pace'),
    no: msg('Keep it as it is'),
  },
});

const styles = css`
  :host {
    text-align: center;
  }
  .row {
    justify-content: center;
  }
`;

/** The one offer under one run's closing. Fires `carry-accepted`, and `focus-dropped` as its buttons go. */
class ClosingOffer extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];
  static override properties: PropertyDeclarations = {
    state: { attribute: false },
    meeting: { attribute: false },
    offer: { attribute: false },
    isSettled: { state: true },
  };

  declare state: RitualState;
  declare meeting: AgendaMeeting | undefined;
  declare offer: Offer | undefined;
  /** The offer has been answered, or has given way to setting intentions ahead. */
  declare private isSettled: boolean | undefined;

  constructor() {
    super();
    keepFocus(this, () => {
      if (this.following.length > 0) this.renderRoot.querySelector<HTMLElement>('set-ahead')?.focus();
      else this.emit('focus-dropped');
    });
  }

  private get following(): AgendaMeeting[] {
    const { meetings, intentions, settings } = this.overview;
    const today = { meetings, now: this.now, timeZone: userZone() };
    return this.meeting && settings.carryIntention ? meetingsToSetAhead(intentions, this.meeting, today) : [];
  }

  protected override willUpdate(): void {
    const hasNothingToCarry = this.offer === 'carry' && !(this.meeting && canCarry(this.meeting, this.now, userZone()));
    this.isSettled ||= hasNothingToCarry || this.following.length > 0;
  }

  /** In a short window, the question would show without its buttons. It gives way to the closing, and comes again. */
  protected override firstUpdated(): void {
    const firstLines = this.parentElement?.shadowRoot?.querySelector('[part=closing] > p');
    requestAnimationFrame(() => [this, firstLines].forEach((each) => each?.scrollIntoView({ block: 'nearest' })));
  }

  private answer(offer: Offer, isAccepted: boolean): Promise<void> {
    return this.attempt(async () => {
      await (isAccepted ? this.store(CHANGES[offer]) : this.host.send('declineOffer', offer));
      this.isSettled = true;
      if (isAccepted && offer === 'carry') this.emit('carry-accepted');
    });
  }

  override render(): TemplateResult {
    const { offer } = this;
    if (!offer || this.isSettled)
      return html`<set-ahead .following=${this.following} .state=${this.state}></set-ahead>`;
    const { question, yes, no } = wording()[offer];
    return html`<div class="stack tight">
      <p class="quiet">${question}</p>
      <div class="row">
        <button class="small-button" @click=${() => this.answer(offer, true)}>${yes}</button>
        <button class="link" @click=${() => this.answer(offer, false)}>${no}</button>
      </div>
      ${this.renderError()}
    </div>`;
  }
}

customElements.define('closing-offer', ClosingOffer);
