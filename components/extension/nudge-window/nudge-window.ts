import { msg } from '@lit/localize';
import { css, type CSSResultGroup, html, type TemplateResult } from 'lit';
import type { WindowNudge } from '../../../core/nudge/window.js';
import { playCue } from '../../warmup-agent/controllers/cues.js';
import { Page, renderAvatar } from '../shared/page.js';

const styles = css`
  :host {
    display: grid;
  }
  main.stack {
    --gap: 14px;
    place-content: center;
    justify-items: center;
    padding: 20px 24px;
    text-align: center;
  }
  .avatar {
    width: 44px;
    height: 44px;
  }
  h1 {
    font-size: 26px;
  }
  .row {
    justify-content: center;
  }
`;

/**
 * A nudge in a window of its own, which is no run. It opens while the advisor may be typing, so no button has the
 * focus. Fires `done` when it is to be closed.
 */
export class NudgeWindow extends Page {
  static override styles: CSSResultGroup = [Page.styles, styles];

  declare nudge: WindowNudge;

  protected override firstUpdated(): void {
    if (this.settings.sound) playCue(new AudioContext(), 'inhale', 0);
  }

  private readonly warmUp = (): Promise<void> =>
    this.attempt(async () => {
      await this.host.openPanel({ id: crypto.randomUUID(), opening: { source: 'nudge', meeting: this.nudge.meeting } });
      this.emit('done');
    });

  private readonly snooze = (): Promise<void> => this.attempt(() => this.host.send('snooze', this.nudge.meeting.id));

  override render(): TemplateResult {
    const { title, message } = this.nudge.text;
    return html`<main class="stack">
      ${renderAvatar(this.overview)}
      <h1>${title}</h1>
      <p>${message}</p>
      <div class="row">
        <button class="primary" @click=${this.warmUp}>${msg('Warm up now')}</button>
        <button class="secondary" @click=${this.snooze}>${msg('Snooze for a minute')}</button>
      </div>
      ${this.renderError()}
    </main>`;
  }
}

customElements.define('nudge-window', NudgeWindow);
