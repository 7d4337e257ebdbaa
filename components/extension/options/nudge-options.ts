import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { plural } from '../../../core/plural.js';
import { OptionsRow, type Row } from './row.js';

const LEADS = Array.from({ length: 15 }, (_, index): [number, string] => [index + 1, plural(index + 1, 'minute')]);
const DAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

export class NudgeOptions extends OptionsRow {
  protected override describe(): Row {
    const { nudge, leadMinutes, workingHoursOnly, readPages } = this.settings;
    return {
      heading: 'Nudge me',
      value: nudge ? `${plural(leadMinutes, 'minute')} ahead${workingHoursOnly ? ', in working hours' : ''}` : 'Off',
      chief: nudge ? 'leadMinutes' : 'nudge',
      content: html`${this.toggle('nudge', 'Nudge me before a meeting', 'One silent notification, and a countdown on the toolbar.')}
      ${this.choice('leadMinutes', 'Minutes ahead', LEADS, 'The full warm-up takes about three.')}
      ${this.toggle('nudgeWindow', msg('Also open a small window'), msg('It is seen with Do Not Disturb on. It names nobody, and never opens during a meeting on your calendar.'))}
      ${this.toggle('notifyDuringMeetings', 'Notify me during another meeting', 'Otherwise the nudge waits until it ends, in case you are sharing your screen.')}
      ${this.toggle('workingHoursOnly', 'Only in working hours')}
      ${workingHoursOnly ? this.renderWorkingHours() : nothing}
      ${readPages ? this.toggle('openCalendarAtStart', 'Open my calendar when the browser starts', 'In a pinned tab, in the background, so that the day’s changes are seen.') : nothing}`,
    };
  }

  private renderWorkingHours(): TemplateResult {
    const flip = (day: number): Promise<void> => {
      const { workDays } = this.settings;
      return this.save({
        workDays: workDays.includes(day) ? workDays.filter((other) => other !== day) : [...workDays, day],
      });
    };
    return html`${this.time('workStart', 'From')} ${this.time('workEnd', 'Until')}
      <fieldset ?disabled=${this.isLocked('workDays')}>
        <legend>Working days${this.isLocked('workDays') ? ', set by your firm' : ''}</legend>
        <div class="row">
          ${DAYS.map(
            (name, day) =>
              html`<label
                ><input
                  type="checkbox"
                  .checked=${live(this.settings.workDays.includes(day))}
                  @change=${() => flip(day)}
                />${name}</label
              >`,
          )}
        </div>
      </fieldset>`;
  }
}

customElements.define('nudge-options', NudgeOptions);
