import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatDate, formatUnit } from '../../../../core/translation/formats.js';
import type { OptionsRow, Row } from '../row.js';

const leads = (): [number, string][] =>
  Array.from({ length: 15 }, (_, index) => [index + 1, formatUnit(index + 1, 'minute')]);

/** Sunday first. 1 January 2023 was one. */
const dayNames = (): string[] =>
  Array.from({ length: 7 }, (_, day) => formatDate(Date.UTC(2023, 0, 1 + day), { weekday: 'short', timeZone: 'UTC' }));

export function nudgeRow(row: OptionsRow): Row {
  const { nudge, leadMinutes, workingHoursOnly, readPages } = row.settings;
  const lead = formatUnit(leadMinutes, 'minute');
  const when = workingHoursOnly ? msg(str`${lead} ahead, in working hours`) : msg(str`${lead} ahead`);
  return {
    heading: msg('Nudge me'),
    value: nudge ? when : msg('Off'),
    chief: nudge ? 'leadMinutes' : 'nudge',
    content: html`${row.toggle('nudge', msg('Nudge me before a meeting'), msg('One silent notification, and a countdown on the toolbar.'))}
    ${row.choice('leadMinutes', msg('Minutes ahead'), leads(), msg('The full warm-up takes about two minutes.'))}
    ${row.toggle('nudgeWindow', msg('Also open a small window'), msg('It is seen with Do Not Disturb on. It names nobody, and never opens during a meeting on your calendar.'))}
    ${row.toggle('notifyDuringMeetings', msg('Notify me during another meeting'), msg('Otherwise the nudge waits until it ends, in case you are sharing your screen.'))}
    ${row.toggle('workingHoursOnly', msg('Only in working hours'))}
    ${workingHoursOnly ? renderWorkingHours(row) : nothing}
    ${readPages ? row.toggle('openCalendarAtStart', msg('Open my calendar when the browser starts'), msg('In a pinned tab, in the background, so that the day’s changes are seen.')) : nothing}`,
  };
}

function renderWorkingHours(row: OptionsRow): TemplateResult {
  const flip = (day: number): Promise<void> => {
    const { workDays } = row.settings;
    return row.save({
      workDays: workDays.includes(day) ? workDays.filter((other) => other !== day) : [...workDays, day],
    });
  };
  return html`${row.time('workStart', msg('From'))} ${row.time('workEnd', msg('Until'))}
    <fieldset ?disabled=${row.isLocked('workDays')}>
      <legend>${row.isLocked('workDays') ? msg('Working days, set by your firm') : msg('Working days')}</legend>
      <div class="row">
        ${dayNames().map(
          (name, day) =>
            html`<label
              ><input
                type="checkbox"
                .checked=${live(row.settings.workDays.includes(day))}
                @change=${() => flip(day)}
              />${name}</label
            >`,
        )}
      </div>
    </fieldset>`;
}
