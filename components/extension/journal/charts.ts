import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Insights } from '../../../core/journal/insights.js';
import type { IntentionCount } from '../../../core/journal/intentions.js';
import { formatDate, formatNumber } from '../../../core/translation/formats.js';
import { durationText, leftAt, percentText } from './sentences.js';

type Rows = [name: string, count: number][];

/** A bar chart that is a real table, so a screen reader or a copy and paste gets the figures. */
function chart(caption: string, [label, figure]: [string, string], rows: Rows): TemplateResult | typeof nothing {
  if (rows.length === 0) return nothing;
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

function lengthName(minutes: number, isLongest: boolean): string {
  if (minutes === 0) return msg('Under 1 minute');
  return isLongest ? msg(str`${minutes} minutes or more`) : msg(str`${minutes} to ${minutes + 1} minutes`);
}

function intentionChart(caption: string, intentions: IntentionCount[]): TemplateResult | typeof nothing {
  const rows: Rows = intentions.map(({ text, count }) => [text, count]);
  return chart(caption, [msg('Intention'), msg('Times')], rows);
}

export function mainCharts({ weeks }: Insights, kept: IntentionCount[]): TemplateResult {
  const rows: Rows = weeks.map(({ week, completed }) => [weekName(week), completed]);
  return html`<div class="charts">
    ${chart(msg('Recent weeks'), [msg('Week of'), msg('Warm-ups')], rows)}
    ${intentionChart(msg('Intentions you kept most'), kept)}
  </div>`;
}

export function moreCharts(insights: Insights, recurring: IntentionCount[]): TemplateResult {
  const { completed, left, leftAtWelcome, declined, breathing, byMinute } = insights;
  const leavings: Rows = left.filter(({ count }) => count > 0).map(({ step, count }) => [leftAt()[step], count]);
  const choices: Rows = [
    [msg('Breathed'), breathing.breathed],
    [msg('Chose it, then skipped'), breathing.skipped],
    [msg('Went without'), breathing.without],
  ];
  const lengths: Rows = byMinute.map((count, minutes) => [lengthName(minutes, minutes === byMinute.length - 1), count]);
  const notBegun: Rows = [
    [leftAt().WELCOME, leftAtWelcome],
    [msg('“Not right now”'), declined],
  ];
  return html`${headline(insights)}
    <div class="charts">
      ${chart(msg('How far you got'), [msg('Ending'), msg('Begun')], [[msg('Completed'), completed], ...leavings])}
      ${chart(msg('Breathing'), [msg('Choice'), msg('Completed')], choices)}
      ${chart(msg('Duration'), [msg('Length'), msg('Completed')], lengths)}
      ${intentionChart(msg('Recurring intentions'), recurring)}
      ${chart(msg('Opened, not begun'), [msg('What happened'), msg('Times')], notBegun)}
    </div>`;
}
