import { msg } from '@lit/localize';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { keepFocus } from './keep-focus.js';
import { Screen } from './screen.js';

function whatToAllow(userAgent: string): string {
  if (userAgent.includes('Windows'))
    return msg(
      'In Windows Settings, open System, then Notifications, and switch this browser on. If you use Do not disturb or Focus assist, add the browser to your priority notifications.',
    );
  // On a Mac a notification that stays on screen goes through a second app, which has a permission of its own.
  if (userAgent.includes('Macintosh'))
    return msg(
      'In System Settings, open Notifications, and allow both this browser and its Alerts helper, which may be listed under the same name. If you use Do Not Disturb or another Focus, add both to its allowed apps.',
    );
  if (userAgent.includes('CrOS'))
    return msg(
      'On your Chromebook, click the time and switch off Do Not Disturb. Then open Settings, then Apps, then Notifications, and check that nothing is blocked.',
    );
  return msg('In your desktop’s settings, open Notifications, allow this browser, and switch off Do Not Disturb.');
}

/** Follows a practice nudge: asks whether it was seen, and helps if it was not. */
class NudgeCheck extends Screen {
  static override properties: PropertyDeclarations = { wasSeen: { state: true } };

  declare private wasSeen: boolean | undefined;

  constructor() {
    super();
    keepFocus(this, () => this.renderRoot.querySelector<HTMLElement>('[tabindex]')?.focus());
  }

  private readonly useWindow = (): Promise<void> =>
    this.attempt(async () => {
      await this.store({ nudgeWindow: true });
      await this.host.send('startPractice');
    });

  private readonly openWarmUp = (): Promise<void> => {
    const meeting = this.overview.meetings.find(({ practice }) => practice);
    return this.attempt(() =>
      this.host.openPanel({ id: crypto.randomUUID(), opening: { source: 'practice', meeting } }),
    );
  };

  override render(): TemplateResult {
    if (this.wasSeen === undefined) return this.renderQuestion();
    if (this.wasSeen) return html`<p tabindex="-1">${msg('Good. Click a nudge to begin your warm-up.')}</p>`;
    return html`<div class="stack">
      <p tabindex="-1">${whatToAllow(navigator.userAgent)}</p>
      ${this.renderWindowOffer()}
      <p><button class="link" @click=${this.openWarmUp}>${msg('Open the warm-up anyway')}</button></p>
      ${this.renderError()}
    </div>`;
  }

  private renderQuestion(): TemplateResult {
    return html`<div class="stack">
      <p>${msg('A practice nudge was sent. Did you see it?')}</p>
      <div class="row">
        <button class="secondary" @click=${() => (this.wasSeen = true)}>${msg('Yes, I saw it')}</button>
        <button class="secondary" @click=${() => (this.wasSeen = false)}>${msg('No, nothing came')}</button>
      </div>
    </div>`;
  }

  private renderWindowOffer(): TemplateResult | typeof nothing {
    if (this.settings.nudgeWindow) return html`<p>${msg('Your nudges also open a small window.')}</p>`;
    if (this.overview.policy.locked.includes('nudgeWindow')) return nothing;
    return html`<p>
        ${msg('Or have a small window open by itself, even with Do Not Disturb on. It names nobody, and never opens during a meeting on your calendar.')}
      </p>
      <p><button class="secondary" @click=${this.useWindow}>${msg('Use the small window')}</button></p>`;
  }
}

customElements.define('nudge-check', NudgeCheck);
