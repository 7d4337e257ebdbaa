import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Insights } from '../../../core/journal/insights.js';
import type { IntentionCount } from '../../../core/journal/intentions.js';
import { formatDate, formatNumber } from '../../../core/translation/formats.js';
import { durationText, leftAt, percentText } from './sentences.js';

const minuteBands = (): string[] => [
  msg('Under 1 minute'),
  msg('1 to 2 minutes'),
  msg('2 to 3 minutes'),
  msg('3 to 4 minutes'),
  msg('4 minutes or more'),
];

/** A bar chart that is a real table, so a screen reader or a copy and paste gets the figures. */
function chart(caption: string, [label, figure]: [string, string], rows: [string, number][]): TemplateResult {
  const most = Math.max(1, ...rows.map(([, count]) => count));
  return html`<table>
    <caption class="serif">
      ${caption}
    </caption>
    <thead>
      <tr>
        <th scope="col">${label}</th>
        <th scope="col">${figure}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([name, count]) =>
          html`<tr>
            <th scope="row"><bdi>${name}</bdi></th>
            <td><span class="bar" style=${styleMap({ '--share': count / most })}></span>${formatNumber(count)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

function headline({ begun, completed, medianMs }: Insights): TemplateResult {
  const figures = [
    [msg('Warm-ups completed'), formatNumber(completed), msg('in the whole journal')],
    [
      msg('Completion rate'),
      begun ? percentText(completed, begun) : '–',
      msg(str`of the ${formatNumber(begun)} begun`),
    ],
    [
      msg('Typical duration'),
      medianMs === undefined ? '–' : durationText(medianMs),
      msg('the median of those completed'),
    ],
  ];
  return html`<dl>
    ${figures.map(
      ([name, figure, basis]) =>
        html`<div class="card">
          <dt class="quiet">${name}</dt>
          <dd class="serif">${figure}</dd>
          <dd class="quiet">${basis}</dd>
        </div>`,
    )}
  </dl>`;
}

const weekName = (week: string): string => formatDate(week, { month: 'short', day: 'numeric', timeZone: 'UTC' });

const intentionChart = (caption: string, intentions: IntentionCount[]): TemplateResult | typeof nothing =>
  intentions.length > 0
    ? chart(
        caption,
        [msg('Intention'), msg('Times')],
        intentions.map(({ text, count }) => [text, count]),
      )
    : nothing;

export const mainCharts = ({ weeks }: Insights, kept: IntentionCount[]): TemplateResult =>
  html`<div class="charts">
    ${chart(
      msg('Recent weeks'),
      [msg('Week of'), msg('Warm-ups')],
      weeks.map((each) => [weekName(each.week), each.completed]),
    )}
    ${intentionChart(msg('Intentions you kept most'), kept)}
  </div>`;

export function moreCharts(insights: Insights, recurring: IntentionCount[]): TemplateResult {
  const { completed, left, leftAtWelcome, declined, breathing, byMinute } = insights;
  return html`${headline(insights)}
    <div class="charts">
      ${chart(msg('How far you got'), [msg('Ending'), msg('Begun')], [[msg('Completed'), completed], ...left.filter(({ count }) => count > 0).map(({ step, count }): [string, number] => [leftAt()[step], count])])}
      ${chart(
        msg('Breathing'),
        [msg('Choice'), msg('Completed')],
        [
          [msg('Breathed'), breathing.breathed],
          [msg('Chose it, then skipped'), breathing.skipped],
          [msg('Went without'), breathing.without],
        ],
      )}
      ${chart(
        msg('Duration'),
        [msg('Length'), msg('Completed')],
        minuteBands().map((band, index) => [band, byMinute[index] ?? 0]),
      )}
      ${intentionChart(msg('Recurring intentions'), recurring)}
      ${chart(
        msg('Opened, not begun'),
        [msg('What happened'), msg('Times')],
        [
          [leftAt().WELCOME, leftAtWelcome],
          [msg('“Not right now”'), declined],
        ],
      )}
    </div>`;
}
