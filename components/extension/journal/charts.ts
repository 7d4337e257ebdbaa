import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Insights } from '../../../core/journal/insights.js';
import type { IntentionCount } from '../../../core/journal/intentions.js';
import { durationText, LEFT_AT, percentText } from './sentences.js';

const MINUTE_BANDS = ['Under 1 minute', '1 to 2 minutes', '2 to 3 minutes', '3 to 4 minutes', '4 minutes or more'];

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
            <td><span class="bar" style=${styleMap({ '--share': count / most })}></span>${count.toLocaleString()}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

function headline({ begun, completed, medianMs }: Insights): TemplateResult {
  const figures = [
    ['Warm-ups completed', completed.toLocaleString(), 'in the whole journal'],
    ['Completion rate', begun ? percentText(completed, begun) : '–', `of the ${begun.toLocaleString()} begun`],
    ['Typical duration', medianMs === undefined ? '–' : durationText(medianMs), 'the median of those completed'],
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

const weekName = (week: string): string =>
  new Date(week).toLocaleDateString(undefined, { month: 'short', day: 'numeric', timeZone: 'UTC' });

const intentionChart = (caption: string, intentions: IntentionCount[]): TemplateResult | typeof nothing =>
  intentions.length > 0
    ? chart(
        caption,
        ['Intention', 'Times'],
        intentions.map(({ text, count }) => [text, count]),
      )
    : nothing;

export const mainCharts = ({ weeks }: Insights, kept: IntentionCount[]): TemplateResult =>
  html`<div class="charts">
    ${chart(
      'Recent weeks',
      ['Week of', 'Warm-ups'],
      weeks.map((each) => [weekName(each.week), each.completed]),
    )}
    ${intentionChart('Intentions you kept most', kept)}
  </div>`;

export function moreCharts(insights: Insights, recurring: IntentionCount[]): TemplateResult {
  const { completed, left, leftAtWelcome, declined, breathing, byMinute } = insights;
  return html`${headline(insights)}
    <div class="charts">
      ${chart('How far you got', ['Ending', 'Begun'], [['Completed', completed], ...left.filter(({ count }) => count > 0).map(({ step, count }): [string, number] => [LEFT_AT[step], count])])}
      ${chart(
        'Breathing',
        ['Choice', 'Completed'],
        [
          ['Breathed', breathing.breathed],
          ['Chose it, then skipped', breathing.skipped],
          ['Went without', breathing.without],
        ],
      )}
      ${chart(
        'Duration',
        ['Length', 'Completed'],
        MINUTE_BANDS.map((band, index) => [band, byMinute[index] ?? 0]),
      )}
      ${intentionChart('Recurring intentions', recurring)}
      ${chart(
        'Opened, not begun',
        ['What happened', 'Times'],
        [
          [LEFT_AT.WELCOME, leftAtWelcome],
          ['“Not right now”', declined],
        ],
      )}
    </div>`;
}
