import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { offersCheck, weekToCheck } from '../../../../core/agenda/kinds/week.js';
import { MINUTE } from '../../../../core/time.js';
import { Screen } from '../../shared/screen.js';

const UNDO_OFFERED_FOR = 10 * MINUTE;

const styles = css`
  .card {
    align-items: start;
    padding: 12px 8px 12px 16px;
    font-size: 14px;
  }
  .card .link {
    color: var(--_accent);
    font-size: inherit;
    font-weight: 600;
  }
`;

function invitation(unsure: number): string {
  if (unsure === 0) return msg('Have I got your client meetings right?');
  return unsure === 1
    ? msg('I’m unsure about one event this week.')
    : msg(str`I’m unsure about ${unsure} events this week.`);
}

/** The way to "Check my week": an offer when it is due, and otherwise a quiet link. Fires `check-week`. */
export class WeekOffer extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];
  static override properties: PropertyDeclarations = { undoUntil: { state: true } };

  declare private undoUntil: number | undefined;

  /** On the way back from the week: to Undo if it was saved. */
  async resume(wasSaved: boolean): Promise<void> {
    this.undoUntil = wasSaved ? this.now + UNDO_OFFERED_FOR : undefined;
    await this.updateComplete;
    this.renderRoot.querySelector('button')?.focus();
  }

  private async finish(command: 'undoCheckedWeek' | 'putOffWeekCheck'): Promise<void> {
    await this.attempt(() => this.host.send(command));
    await this.resume(false);
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.settings.learnFromAnswers || this.overview.provisional) return nothing;
    return html`<div class="stack tight">${this.renderSaved()} ${this.renderOffer()} ${this.renderError()}</div>`;
  }

  private renderSaved(): TemplateResult | typeof nothing {
    if (this.now >= (this.undoUntil ?? 0) || !this.overview.learning.canUndoWeek) return nothing;
    return html`<p class="split">
      <span id="saved" role="status">${msg('Thank you. I’ve learned from your week.')}</span>
      <button class="link" aria-describedby="saved" @click=${() => this.finish('undoCheckedWeek')}>
        ${msg('Undo')}
      </button>
    </p>`;
  }

  private renderOffer(): TemplateResult {
    const { meetings, learning } = this.overview;
    const week = weekToCheck(meetings, this.now);
    const isOffered = offersCheck(week, learning.weekCheckedAt, this.now);
    // One button serves both, so that it keeps the focus when the offer goes.
    return html`<div class=${isOffered ? 'card split' : ''}>
      <div>
        ${isOffered ? html`<p>${invitation(week.unsure.length)}</p>` : nothing}
        <button class="link" @click=${() => this.emit('check-week')}>${msg('Check my week')}</button>
      </div>
      ${isOffered ? html`<button class="dismiss" aria-label=${msg('Not this week')} @click=${() => this.finish('putOffWeekCheck')}>×</button>` : nothing}
    </div>`;
  }
}

customElements.define('week-offer', WeekOffer);
