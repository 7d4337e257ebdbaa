import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { CalendarStatus } from '../../../../core/agenda/calendar-state.js';
import {
  type Cloud,
  graphPattern,
  type MicrosoftApp,
  PERMISSION,
  SHARED_PERMISSION,
} from '../../../../core/calendar/graph/app.js';
import { SENT_AT_SIGN_IN } from '../../../../core/network/data-kinds.js';
import { throwIfFailed } from '../../shared/calendars/failure-sentences.js';
import { submitted } from '../../shared/forms.js';
import './account-calendars.js';
import { OptionsSection } from '../section.js';

const styles = css`
  :host {
    display: contents;
  }
  bdi,
  .note {
    overflow-wrap: anywhere;
  }
  .note {
    padding: 12px;
    border-radius: 10px;
    background: var(--_background);
    white-space: pre-line;
  }
`;

export const cloudLabels = (): Record<Cloud, string> => ({
  global: msg('Microsoft 365, or GCC'),
  'gcc-high': msg('US Government GCC High'),
  dod: msg('US Government DoD'),
  china: msg('China (21Vianet)'),
});

const conditionalAccess = (): string =>
  msg(
    'If Conditional Access asks for a managed device, the browser must prove it. Chrome on Windows needs the policy CloudAPAuthEnabled or Microsoft’s Single Sign On extension, Edge a signed-in work profile, and Firefox its Windows single sign-on.',
  );

function noteForIt(redirectUrl: string, app: MicrosoftApp | undefined): string {
  const steps = app
    ? [msg(str`Check that the app ${app.clientId} has the single-page application redirect ${redirectUrl}`)]
    : [msg(str`Register an app with the single-page application redirect ${redirectUrl} and no secret.`)];
  steps.push(
    msg(
      str`Grant admin consent for Microsoft Graph’s delegated permissions ${PERMISSION} and offline_access. Shared calendars also need ${SHARED_PERMISSION}.`,
    ),
  );
  if (!app) steps.push(msg('Send me its application (client) ID and our directory (tenant) ID.'));
  return [
    msg(
      'I would like the browser extension “Warm-Up with Lydia” to read my own calendar, so that it can remind me before client meetings. It changes nothing, and has no server: my browser asks Microsoft directly. In Microsoft Entra, please:',
    ),
    ...steps.map((step, index) => `${index + 1}. ${step}`),
    conditionalAccess(),
  ].join('\n\n');
}

/** Signing in to a Microsoft 365 calendar, and what a firm must do first. */
class AccountOptions extends OptionsSection {
  static override styles: CSSResultGroup = [OptionsSection.styles, styles];
  static override properties: PropertyDeclarations = { isCopied: { state: true } };

  declare private isCopied: boolean | undefined;
  private hasJustSignedIn = false;

  override render(): TemplateResult | typeof nothing {
    if (!this.overview.accountSetup) return nothing;
    const { app, redirectUrl } = this.overview.accountSetup;
    const account = this.overview.calendars.find(({ kind }) => kind === 'account');
    const forIt = this.renderForIt(noteForIt(redirectUrl, app));
    const setup = app
      ? html`<summary>${msg('For your IT team')}</summary>
          ${forIt}`
      : html`<summary>${msg('Sign in with Microsoft')}</summary>
          <div class="stack">
            <p>
              ${msg('This reads your Microsoft 365 calendar even if you only use Outlook on the desktop. Your IT team must allow it first, so send them this note.')}
            </p>
            ${forIt}
          </div>`;
    // New IDs close the folds in the redraw that shows the button above them, so that it never moves under a press.
    return html`<div class="stack">
      ${account ? this.renderAccount(account) : app ? this.renderSignIn(app) : nothing} ${this.renderError()}
      ${keyed(`${app?.clientId} ${app?.tenant}`, html`<details>${setup}</details>`)}
    </div>`;
  }

  private renderAccount({ id, address }: CalendarStatus): TemplateResult {
    return html`<p class="split">
        <span
          >${address ? msg(html`Signed in with Microsoft as <bdi>${address}</bdi>`) : msg('Signed in with Microsoft')}</span
        >
        <button class="link" @click=${() => this.attempt(() => this.host.send('removeCalendar', id))}>
          ${msg('Sign out')}
        </button>
      </p>
      <account-calendars ?open=${this.hasJustSignedIn}></account-calendars>`;
  }

  private renderSignIn(app: MicrosoftApp): TemplateResult {
    return html`<div class="stack tight">
      <p>
        <button class="secondary" aria-disabled=${Boolean(this.isBusy)} @click=${() => this.signIn(app)}>
          ${msg('Sign in with Microsoft')}
        </button>
      </p>
      <div role="status">
        <p class="quiet">
          ${this.isBusy ? msg('Carry on in Microsoft’s window.') : msg('Your Microsoft 365 calendar is read, and never changed.')}
        </p>
      </div>
    </div>`;
  }

  private renderForIt(note: string): TemplateResult {
    return html`<div class="stack">
      <p class="note quiet" .textContent=${note}></p>
      <p class="row">
        <button class="small-button" @click=${() => this.copy(note)}>${msg('Copy the note')}</button>
        <span role="status">${this.isCopied ? html`<span class="quiet">${msg('Copied.')}</span>` : nothing}</span>
      </p>
      <details>
        <summary>${msg('Enter the IDs from your IT team')}</summary>
        <form class="stack" @submit=${this.saveApp}>
          ${this.idBox('microsoftClientId', msg('Application (client) ID'))}
          ${this.idBox('microsoftTenant', msg('Directory (tenant) ID'))}
          ${this.choice('microsoftCloud', msg('Cloud'), Object.entries(cloudLabels()) as [Cloud, string][])}
          <p><button class="secondary">${msg('Save the IDs')}</button></p>
        </form>
      </details>
    </div>`;
  }

  /** Unlike a `textBox`, it may be left empty. */
  private idBox(name: 'microsoftClientId' | 'microsoftTenant', label: string): TemplateResult {
    const control = html`<input id=${name} autocomplete="off" spellcheck="false" .value=${this.settings[name]} />`;
    return this.field(name, 'below', label, undefined, control);
  }

  private saveApp(event: SubmitEvent): Promise<void> {
    const { field } = submitted(event);
    const typed = {
      microsoftClientId: field('microsoftClientId').trim(),
      microsoftTenant: field('microsoftTenant').trim(),
    };
    return this.save(this.unlocked(typed));
  }

  private copy(note: string): Promise<void> {
    return this.attempt(async () => {
      await navigator.clipboard.writeText(note);
      this.isCopied = true;
    });
  }

  private signIn(app: MicrosoftApp): Promise<void> {
    return this.whileBusy(() =>
      this.withHost(graphPattern(app), SENT_AT_SIGN_IN, async () => {
        throwIfFailed(await this.host.send('signIn'));
        this.hasJustSignedIn = true;
      }),
    );
  }
}

customElements.define('account-options', AccountOptions);
