import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html } from 'lit';
import type { Overview } from '../../../core/extension/overview.js';
import { forCount } from '../../../core/translation/formats.js';
import { describeFault } from '../shared/fault-sentences.js';
import { describeTrouble } from '../shared/service-trouble.js';
import './model-options.js';
import { OptionsRow, type Row } from './row.js';
import './usage-options.js';

const zones = (): [string, string][] => [
  ['', msg('Work it out')],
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

function troubles({ model, usage }: Overview): string[] {
  const ofModel = describeTrouble('model', model?.health);
  const ofUsage = describeTrouble('collector', usage?.health);
  const held = usage?.held ?? 0;
  return [
    model?.fault && describeFault(model.fault),
    ofModel && msg(str`Model: ${ofModel}`),
    ofUsage && msg(str`Usage: ${ofUsage}`),
    held > 0 &&
      forCount(
        held,
        msg('Open Advanced to send or discard 1 usage record.'),
        msg(str`Open Advanced to send or discard ${held} usage records.`),
      ),
  ].filter((trouble) => typeof trouble === 'string');
}

class AdvancedOptions extends OptionsRow {
  static override styles: CSSResultGroup = [OptionsRow.styles, styles];

  protected override describe(): Row {
    const { voice } = this.overview;
    return {
      heading: msg('Advanced'),
      value: msg('Model, usage, time zone, theme, your firm’s voice'),
      troubles: troubles(this.overview),
      content: html`${this.choice('calendarTimeZone', msg('Calendar time zone'), zones(), msg('For Outlook and other pages that do not name their zone.'))}
        ${this.choice('theme', msg('Theme'), [
          ['auto', msg('Like my computer')],
          ['light', msg('Light')],
          ['dark', msg('Dark')],
        ])}
        <model-options></model-options>
        <usage-options></usage-options>
        <p class="part">
          ${msg(html`<a href="studio.html">Open the studio</a> to put ${voice.name} in your firm’s voice and inside its rules.`)}
        </p>`,
    };
  }
}

customElements.define('advanced-options', AdvancedOptions);
