import { css, type CSSResultGroup, html } from 'lit';
import type { Health } from '../../../core/network/health.js';
import { plural } from '../../../core/plural.js';
import { describeFault } from '../shared/fault-sentences.js';
import { describeTrouble } from '../shared/service-trouble.js';
import './model-options.js';
import { OptionsRow, type Row } from './row.js';
import './usage-options.js';

const ZONES: [string, string][] = [
  ['', 'Work it out'],
  ...[...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])].map((zone): [string, string] => [
    zone,
    zone.replaceAll('_', ' '),
  ]),
];

const styles = css`
  :host {
    margin-top: 20px;
  }
  .fold:not([open]) h2 {
    color: var(--_muted);
  }
`;

const troubleWith = (service: string, health: Health | undefined): string[] =>
  health?.failure ? [`${service}: ${describeTrouble(health)}`] : [];

export class AdvancedOptions extends OptionsRow {
  static override styles: CSSResultGroup = [OptionsRow.styles, styles];

  protected override describe(): Row {
    const { model, usage, voice } = this.overview;
    return {
      heading: 'Advanced',
      value: 'Model, usage, time zone, theme, your firm’s voice',
      troubles: [
        ...(model?.fault ? [describeFault(model.fault)] : []),
        ...troubleWith('Model', model?.health),
        ...troubleWith('Usage', usage?.health),
        ...(usage?.held ? [`Open Advanced to send or discard ${plural(usage.held, 'usage record')}.`] : []),
      ],
      content: html`${this.choice('calendarTimeZone', 'Calendar time zone', ZONES, 'For Outlook and other pages that do not name their zone.')}
        ${this.choice('theme', 'Theme', [
          ['auto', 'Like my computer'],
          ['light', 'Light'],
          ['dark', 'Dark'],
        ])}
        <model-options></model-options>
        <usage-options></usage-options>
        <p class="part">
          <a href="studio.html">Open the studio</a> to put ${voice.name} in your firm’s voice and inside its rules.
        </p>`,
    };
  }
}

customElements.define('advanced-options', AdvancedOptions);
