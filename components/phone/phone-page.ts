import { css, html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { MOST_PINNED, withoutPinned, withPinned } from '../../core/habit/pinned-intentions.js';
import type { PhonePolicy } from '../../core/settings/phone-policy.js';
import type { Pace } from '../../core/ritual/options.js';
import { isBegun, type RitualState } from '../../core/ritual/state.js';
import '../warmup-agent/index.js';
import type { PreferenceDetail, WarmupAgent } from '../warmup-agent/index.js';
import { INTERNALS } from '../warmup-agent/internals.js';
import { type Preferences, readPreferences, savePreferences } from './preferences.js';
import type { Sentences } from './sentences.js';

/** The element at full height, with this phone's preferences under the firm's policy. */
export class PhonePage extends LitElement {
  static override styles = css`
    warmup-agent {
      height: 100%;
    }
    /* The colours run under the notch, and the words keep clear of it. */
    warmup-agent::part(frame) {
      padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    }
    h1 {
      position: absolute;
      margin: 0;
      clip-path: inset(50%);
    }
    /* Below 16px, iOS zooms the page on focus. */
    select {
      field-sizing: content;
      min-height: 44px;
      border: 0;
      background: none;
      color: var(--_muted);
      font: 16px var(--_font);
    }
    [role='alert'] button {
      min-height: 44px;
      margin: 0 4px 8px;
      padding: 0 16px;
      border: 1px solid var(--_muted);
      border-radius: 22px;
      background: none;
      color: inherit;
      font: inherit;
    }
    option {
      background: Canvas;
      color: CanvasText;
    }
  `;

  static override properties: PropertyDeclarations = {
    preferences: { state: true },
    intention: { state: true },
    state: { state: true },
    waitingForRoom: { state: true },
  };

  declare private preferences: Preferences;
  /** Brought by a link, and held only in memory. */
  declare private intention: string | undefined;
  declare private state: RitualState | undefined;
  /** An intention that was to be pinned, when there were five already. */
  declare private waitingForRoom: string | undefined;
  private agent?: WarmupAgent;

  constructor(
    private readonly policy: PhonePolicy,
    private readonly sentences: Sentences,
  ) {
    super();
    this.preferences = readPreferences();
  }

  /** Whether a reload would lose anything. */
  get isInUse(): boolean {
    return Boolean(this.intention || (this.state && isBegun(this.state)));
  }

  private get mayPin(): boolean {
    return this.policy.defaults.myIntentions !== false;
  }

  breatheWith(intention: string): void {
    this.intention = intention;
    this.state = undefined;
    this.agent?.restart();
  }

  protected override firstUpdated(): void {
    this.agent = this.renderRoot.querySelector('warmup-agent') as WarmupAgent;
    const internals = this.agent[INTERNALS];
    internals.onStateChange = (state) => {
      // The next run may be for another client.
      if (this.state?.run.state === 'TERMINAL_COMPLETE' && this.state.run.id !== state.run.id)
        this.intention = undefined;
      if (this.state?.run.id !== state.run.id) this.waitingForRoom = undefined;
      this.state = state;
    };
    if (this.mayPin) internals.onPin = (intention, isPinned) => this.pin(intention, isPinned);
  }

  private remember(change: Preferences): void {
    this.preferences = { ...this.preferences, ...change };
    savePreferences(this.preferences);
  }

  private pin(intention: string, isPinned: boolean): void {
    const { pinnedIntentions: pinned = [] } = this.preferences;
    this.waitingForRoom = isPinned && pinned.length >= MOST_PINNED ? intention : undefined;
    if (!this.waitingForRoom)
      this.remember({ pinnedIntentions: (isPinned ? withPinned : withoutPinned)(pinned, intention) });
  }

  /** The phone has no settings in which to delete one. */
  private renderReplacing(intention: string): TemplateResult {
    const choice = (pinned: string): TemplateResult =>
      html`<button @click=${() => (this.pin(pinned, false), this.pin(intention, true))}>${pinned}</button>`;
    return html`<div slot="after" role="alert" ${ref((alert) => requestAnimationFrame(() => alert?.scrollIntoView()))}>
      <p>${this.sentences.noRoomToPin}</p>
      ${this.preferences.pinnedIntentions?.map(choice)}
    </div>`;
  }

  private choosePace({ target }: Event): void {
    this.intention = undefined;
    this.agent?.restart();
    this.remember({ pace: (target as HTMLSelectElement).value as Pace });
  }

  private renderPaces(current: Pace): TemplateResult {
    const { pace: label, paces } = this.sentences;
    const option = ([pace, name]: [string, string]): TemplateResult =>
      html`<option value=${pace} .selected=${pace === current}>${name}</option>`;
    return html`<select slot="actions" aria-label=${label} @change=${this.choosePace}>
      ${Object.entries(paces).map(option)}
    </select>`;
  }

  override render(): TemplateResult {
    const { companion, defaults, locked } = this.policy;
    const chosen = Object.entries(this.preferences).filter(([, value]) => value !== undefined);
    const settings = { ...defaults, ...(Object.fromEntries(chosen) as Preferences), ...locked };
    const pace = this.intention ? 'breath' : (settings.pace ?? 'brief');
    const mayChoosePace = !locked.pace && !(this.state && isBegun(this.state));
    return html`<h1>${this.sentences.title}</h1>
      <warmup-agent
        .companion=${companion}
        .pace=${pace}
        .intention=${this.intention}
        .phrasing=${settings.phrasing ?? 'natural'}
        .theme=${settings.theme}
        .pattern=${settings.pattern}
        .rounds=${settings.rounds}
        .sound=${settings.sound ?? false}
        .spoken=${settings.spoken ?? false}
        .pinnedIntentions=${(this.mayPin && settings.pinnedIntentions) || []}
        @warmup-preference=${({ detail }: CustomEvent<PreferenceDetail>) => this.remember(detail)}
      >
        ${mayChoosePace ? this.renderPaces(pace) : nothing}
        ${this.waitingForRoom ? this.renderReplacing(this.waitingForRoom) : nothing}
      </warmup-agent>`;
  }
}

customElements.define('phone-page', PhonePage);
