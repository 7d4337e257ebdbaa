import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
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

export const CLOUD_LABELS: Record<Cloud, string> = {
  global: 'Microsoft 365, or GCC',
  'gcc-high': 'US Government GCC High',
  dod: 'US Government DoD',
  china: 'China (21Vianet)',
};

const CONDITIONAL_ACCESS =
  'If Conditional Access asks for a managed device, the browser must prove it. Chrome on Windows needs the policy CloudAPAuthEnabled or Microsoft’s Single Sign On extension, Edge a signed-in work profile, and Firefox its Windows single sign-on.';

function noteForIt(redirectUrl: string, app: MicrosoftApp | undefined): string {
  const steps = app
    ? [`Check that the app ${app.clientId} has the single-page application redirect ${redirectUrl}`]
    : [`Register an app with the single-page application redirect ${redirectUrl} and no secret.`];
  steps.push(
    `Grant admin consent for Microsoft Graph’s delegated permissions ${PERMISSION} and offline_access. Shared calendars also need ${SHARED_PERMISSION}.`,
  );
  if (!app) steps.push('Send me its application (client) ID and our directory (tenant) ID.');
  return [
    'I would like the browser extension “Warm-Up with Lydia” to read my own calendar, so that it can remind me before client meetings. It changes nothing, and has no server: my browser asks Microsoft directly. In Microsoft Entra, please:',
    ...steps.map((step, index) => `${index + 1}. ${step}`),
    CONDITIONAL_ACCESS,
  ].join('\n\n');
}

/** Signing in to a Microsoft 365 calendar, and what a firm must do first. */
export class AccountOptions extends OptionsSection {
  static override styles: CSSResultGroup = [OptionsSection.styles, styles];
  static override properties: PropertyDeclarations = { isSigningIn: { state: true }, isCopied: { state: true } };

  declare private isSigningIn: boolean | undefined;
  declare private isCopied: boolean | undefined;
  private hasJustSignedIn = false;

  override render(): TemplateResult | typeof nothing {
    if (!this.overview.accountSetup) return nothing;
    const { app, redirectUrl } = this.overview.accountSetup;
    const account = this.overview.calendars.find(({ kind }) => kind === 'account');
    const forIt = this.renderForIt(noteForIt(redirectUrl, app));
    const setup = app
      ? html`<summary>For your IT team</summary>
          ${forIt}`
      : html`<summary>Sign in with Microsoft</summary>
          <div class="stack">
            <p>
              This reads your Microsoft 365 calendar even if you only use Outlook on the desktop. Your IT team must
              allow it first, so send them this note.
            </p>
            ${forIt}
          </div>`;
    return html`<div class="stack">
      ${account ? this.renderAccount(account) : app ? this.renderSignIn(app) : nothing} ${this.renderError()}
      <details>${setup}</details>
    </div>`;
  }

  private renderAccount({ id, address }: CalendarStatus): TemplateResult {
    return html`<p class="split">
        <span>Signed in with Microsoft${address ? html` as <bdi>${address}</bdi>` : nothing}</span>
        <button class="link" @click=${() => this.attempt(() => this.host.send('removeCalendar', id))}>Sign out</button>
      </p>
      <account-calendars ?open=${this.hasJustSignedIn}></account-calendars>`;
  }

  private renderSignIn(app: MicrosoftApp): TemplateResult {
    return html`<div class="stack tight">
      <p>
        <button class="secondary" aria-disabled=${Boolean(this.isSigningIn)} @click=${() => this.signIn(app)}>
          Sign in with Microsoft
        </button>
      </p>
      <div role="status">
        <p class="quiet">
          ${this.isSigningIn ? 'Carry on in Microsoft’s window.' : 'Your Microsoft 365 calendar is read, and never changed.'}
        </p>
      </div>
    </div>`;
  }

  private renderForIt(note: string): TemplateResult {
    return html`<div class="stack">
      <p class="note quiet" .textContent=${note}></p>
      <p class="row">
        <button class="small-button" @click=${() => this.copy(note)}>Copy the note</button>
        <span role="status">${this.isCopied ? html`<span class="quiet">Copied.</span>` : nothing}</span>
      </p>
      <details>
        <summary>Enter the IDs from your IT team</summary>
        <form class="stack" @submit=${this.saveApp}>
          ${this.idBox('microsoftClientId', 'Application (client) ID')}
          ${this.idBox('microsoftTenant', 'Directory (tenant) ID')}
          ${this.choice('microsoftCloud', 'Cloud', Object.entries(CLOUD_LABELS) as [Cloud, string][])}
          <p><button class="secondary">Save the IDs</button></p>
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
    return this.attempt(async () => {
      await this.store(this.unlocked(typed));
      if (!typed.microsoftClientId) return;
      // Signing in is the next step, and its button is above the folds.
      for (const fold of this.renderRoot.querySelectorAll('details')) fold.open = false;
      this.refocus();
    });
  }

  private copy(note: string): Promise<void> {
    return this.attempt(async () => {
      await navigator.clipboard.writeText(note);
      this.isCopied = true;
    });
  }

  private async signIn(app: MicrosoftApp): Promise<void> {
    if (this.isSigningIn) return;
    this.isSigningIn = true;
    await this.attempt(async () => {
      await this.allow(graphPattern(app), SENT_AT_SIGN_IN);
      throwIfFailed(await this.host.send('signIn'));
    });
    this.hasJustSignedIn = !this.error;
    this.isSigningIn = false;
    if (this.error) await this.host.send('releaseHost', graphPattern(app));
  }
}

customElements.define('account-options', AccountOptions);
