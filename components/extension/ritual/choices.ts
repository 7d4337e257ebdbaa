import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Opening } from '../../../core/extension/open-runs.js';
import type { Pace } from '../../../core/ritual/options.js';

/** What the advisor may choose for one ritual alone: whom it is with, and another pace. */
export class Choices {
  private clientName?: string;
  private pace?: Pace;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onPace: () => void,
  ) {}

  /** The opening as it now stands, without its run. */
  applyTo({ handoff, pace }: Opening): Opening {
    return { handoff: { ...handoff, clientName: this.clientName ?? handoff.clientName }, pace: this.pace ?? pace };
  }

  /** The client's name once it is known, and until then the calendar's suggestion, which is never used unasked. */
  renderClient(
    name: string | undefined,
    suggested: string | undefined,
    isMasked: boolean,
  ): TemplateResult | typeof nothing {
    if (name)
      return html`<p class="client quiet one-line" role="status">
        For ${isMasked ? 'a client' : html`<bdi>${name}</bdi>`}
      </p>`;
    if (!suggested || isMasked) return nothing;
    const choose = (): void => {
      this.clientName = suggested;
      this.host.requestUpdate();
    };
    return html`<button class="client small-button one-line" @click=${choose}>With <bdi>${suggested}</bdi>?</button>`;
  }

  /** `usual` is the pace in the settings. The popup has room for a breath's link only in its header. */
  renderPaces(pace: Pace, usual: Pace, isInPopup: boolean): Record<'inHeader' | 'inStrip', TemplateResult[]> {
    if (pace === 'breath') return { inHeader: [], inStrip: [this.link(usual, 'Ask the questions')] };
    const others = [
      ...(pace === 'quick' ? [this.link('full', 'Full warm-up')] : []),
      ...(pace === usual ? [] : [this.link(usual, 'One screen')]),
    ];
    const breath = this.link('breath', 'Just breathe');
    return isInPopup ? { inHeader: [breath], inStrip: others } : { inHeader: [], inStrip: [...others, breath] };
  }

  private link(pace: Pace, label: string): TemplateResult {
    const choose = (): void => {
      this.pace = pace;
      this.host.requestUpdate();
      this.onPace();
    };
    return html`<button class="link" @click=${choose}>${label}</button>`;
  }
}
