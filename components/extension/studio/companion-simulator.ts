import {
  css,
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { SAMPLE_CLIENT, type Scenario, SCENARIOS, standInWriter } from '../../../core/companion/scenarios.js';
import type { Companion } from '../../../core/companion/definition/schema.js';
import type { Writer } from '../../../core/model/writers/writer.js';
import { Screen } from '../shared/screen.js';
import '../../warmup-agent/index.js';
import type { WarmupAgent } from '../../warmup-agent/index.js';
import { INTERNALS } from '../../warmup-agent/internals.js';
import { type Findings, findingsView, withObservation } from './findings.js';

const styles = css`
  warmup-agent {
    /* It shows the draft's colour, and never the saved one of the page around it. */
    --_firm-brand: initial;
    height: 480px;
    border: 1px solid var(--_border);
    border-radius: 16px;
  }
  h2 {
    font-size: 22px;
  }
  .scenarios {
    gap: 6px;
  }
  [aria-pressed='true'] {
    border-color: var(--_accent);
    background: var(--_surface);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px 16px;
    margin: 0;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  dt {
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
  dd ol {
    padding-inline-start: 1.4em;
  }
`;

/** The real element under the draft's rules, with what the rules did shown beside it. Nothing here is kept or sent. */
class CompanionSimulator extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];
  static override properties: PropertyDeclarations = {
    companion: { attribute: false },
    isAdvanced: { type: Boolean },
    take: { state: true },
    findings: { state: true },
  };

  declare companion: Companion;
  /** Without it there is only the ritual: no scenarios and no findings. */
  declare isAdvanced: boolean;
  /** Each take has a new element, so that no gate remembers the last. */
  declare private take: { scenario?: Scenario; writer?: Writer };
  declare private findings: Findings;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('companion') || changed.has('isAdvanced'))
      this.begin(this.isAdvanced ? this.take?.scenario : undefined);
  }

  private begin(scenario?: Scenario): void {
    this.take = { scenario, writer: scenario?.model && standInWriter(scenario.model) };
    this.findings = { trace: [] };
  }

  private readonly setUp = (element?: Element): void => {
    if (!element) return;
    const { take } = this;
    const internals = (element as WarmupAgent)[INTERNALS];
    internals.autoplay = take.scenario?.answers;
    internals.observe = (observation) => {
      if (take === this.take) this.findings = withObservation(this.findings, observation);
    };
  };

  override render(): TemplateResult {
    const { scenario, writer } = this.take;
    const agent = html`<warmup-agent
      ${ref(this.setUp)}
      theme=${this.settings.theme}
      .clientName=${SAMPLE_CLIENT}
      .companion=${this.companion}
      .writer=${writer}
    ></warmup-agent>`;
    const choice = (each?: Scenario): TemplateResult =>
      html`<button
        class="small-button"
        aria-pressed=${each === scenario ? 'true' : 'false'}
        @click=${() => this.begin(each)}
      >
        ${each?.name ?? 'Try it yourself'}
      </button>`;
    return html`<section class="stack" aria-labelledby="heading">
      <h2 id="heading">${this.isAdvanced ? 'Simulator' : 'Try it'}</h2>
      ${this.isAdvanced ? html`<div class="row scenarios" role="group" aria-label="Scenarios">${[undefined, ...SCENARIOS].map(choice)}</div>` : nothing}
      ${
        scenario?.module && !this.companion.modules[scenario.module]
          ? html`<p class="warning">The ${scenario.module} module is off, so this is taken as any other answer.</p>`
          : nothing
      }
      ${keyed(this.take, agent)} ${this.isAdvanced ? findingsView(this.findings, this.companion) : nothing}
    </section>`;
  }
}

customElements.define('companion-simulator', CompanionSimulator);
