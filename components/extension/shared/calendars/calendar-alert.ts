import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { CalendarStatus } from '../../../../core/agenda/calendar-state.js';
import { timeAgo } from '../time-phrases.js';
import { sentToFeed } from '../../../../core/network/data-kinds.js';
import { DAY } from '../../../../core/time.js';
import { formStyles } from '../form-styles.js';
import { submitted } from '../forms.js';
import { Screen } from '../screen.js';
import { describeFailure, describeProblem, throwIfFailed } from './failure-sentences.js';
import { calendarName } from './status.js';

const styles = css`
  :host {
    margin: var(--notice-margin, 0);
  }
  .warning {
    flex-wrap: wrap;
  }
  .warning > span {
    flex: 1 1 14em;
  }
  b {
    display: block;
    font-weight: 600;
  }
  .small-button {
    background: var(--_background);
  }
`;

function causeOf({ stale, readAt, failure, problems }: CalendarStatus, now: number): string {
  if (stale === 'asleep') return msg('Its tab is asleep.');
  if (failure) return describeFailure(failure);
  if (stale === 'unread' || readAt === undefined) return msg('It has not been read since the browser started.');
  if (stale)
    return now - readAt > DAY
      ? msg(str`It was last read ${timeAgo(readAt, now)}.`)
      : msg('Its tab is not showing today.');
  return problems.map(describeProblem).join(' ');
}

/** Why a calendar cannot be seen, with the one button that puts it right. */
class CalendarAlert extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, formStyles, styles];
  static override properties: PropertyDeclarations = {
    calendar: { attribute: false },
    named: { type: Boolean },
    isAskingPassword: { state: true },
  };

  declare calendar: CalendarStatus;
  /** Whether it says which calendar it is about. */
  declare named: boolean;
  declare private isAskingPassword: boolean | undefined;

  override render(): TemplateResult {
    const { calendar } = this;
    const hasForm = this.isAskingPassword && calendar.failure?.remedy === 'enter-password';
    const name = calendarName(calendar, false);
    const [label, act] = this.remedy();
    return html`<div class="stack">
      <p class="warning split" role="status">
        <span>
          ${this.named ? html`<b>${msg(html`I cannot see <bdi>${name}</bdi>`)}</b>` : nothing}
          ${causeOf(calendar, this.now)}
        </span>
        ${hasForm ? nothing : html`<button class="small-button" @click=${() => this.attempt(act)}>${label}</button>`}
      </p>
      ${hasForm ? this.renderPasswordForm() : nothing} ${this.renderError()}
    </div>`;
  }

  private remedy(): [label: string, act: () => Promise<unknown>] {
    const { host, overview } = this;
    const { id, kind, stale, failure, setByFirm } = this.calendar;
    const reconnect = async (): Promise<void> => throwIfFailed(await host.send('reconnectCalendar', id));
    if (kind === 'page') return [stale === 'asleep' ? msg('Wake it') : msg('Open it'), reconnect];
    if (failure?.remedy === 'sign-in') return [msg('Sign in again'), reconnect];
    if (failure?.remedy === 'confirm-empty') return [msg('It should be empty'), reconnect];
    if (failure?.remedy === 'allow' && overview.hostsToAllow.length > 0)
      return [msg('Allow it'), () => host.requestHosts(overview.hostsToAllow, overview.dataToAllow)];
    // Only the firm can change an address that it has set.
    if (failure?.remedy === 'enter-password' && !setByFirm)
      return [msg('Enter the password'), () => this.askPassword()];
    if (failure?.remedy === 'add-again' && !setByFirm)
      return [msg('Add it again'), () => host.openSetting('add-calendar')];
    return [msg('Try again'), reconnect];
  }

  private async askPassword(): Promise<void> {
    this.isAskingPassword = true;
    await this.updateComplete;
    this.renderRoot.querySelector('input')?.focus();
  }

  private renderPasswordForm(): TemplateResult {
    const isChanged = this.calendar.failure?.code === 'password-refused';
    return html`<form class="stack" @submit=${this.savePassword}>
      <div class="field below">
        <label for="username">${isChanged ? msg('User name, if it has changed') : msg('User name')}</label>
        <input id="username" name="username" autocomplete="off" />
        <label for="password">${isChanged ? msg('New password') : msg('Password')}</label>
        <input id="password" name="password" type="password" required autocomplete="off" />
      </div>
      <p><button class="secondary">${msg('Save the password')}</button></p>
    </form>`;
  }

  private savePassword(event: SubmitEvent): Promise<void> {
    const { field } = submitted(event);
    const { id, site } = this.calendar;
    const typed = { username: field('username'), password: field('password') };
    return this.attempt(async () => {
      // Firefox asks before a password first leaves.
      if (site) await this.host.requestHosts([site], sentToFeed(typed));
      throwIfFailed(await this.host.send('setFeedPassword', { id, ...typed }));
    });
  }
}

customElements.define('calendar-alert', CalendarAlert);
