import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { Overview } from '../../../../core/extension/overview.js';
import { forCount } from '../../../../core/translation/formats.js';
import { describeFault } from '../../shared/fault-sentences.js';
import { describeTrouble } from '../../shared/service-sentences.js';
import '../model-options.js';
import type { OptionsRow, Row } from '../row.js';
import '../usage-options.js';

const zones = (): [string, string][] =>
  [...new Set(['', 'UTC', ...Intl.supportedValuesOf('timeZone')])].map((zone) => [
    zone,
    zone.replaceAll('_', ' ') || msg('Work it out'),
  ]);

function troubles({ model, usage }: Overview): Row['troubles'] {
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
  ];
}

export function advancedRow(row: OptionsRow): Row {
  const { voice } = row.overview;
  return {
    heading: msg('Advanced'),
    value: msg('Model, usage, time zone, theme, your firm’s voice'),
    troubles: troubles(row.overview),
    content: html`${row.choice('calendarTimeZone', msg('Calendar time zone'), zones(), msg('For Outlook and other pages that do not name their zone.'))}
      ${row.choice('theme', msg('Theme'), [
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
