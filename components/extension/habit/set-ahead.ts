import { msg, str } from '@lit/localize';
import { css, type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { AgendaMeeting } from '../../../core/agenda/agenda-meeting.js';
import { currentLanguage } from '../../../core/translation/current-language.js';
import { forCount, formatTime } from '../../../core/translation/formats.js';
import { draftKey, meetingsBeingSet } from '../../../core/habit/intentions.js';
import type { RitualState } from '../../../core/ritual/state.js';
import { isBlank } from '../../../core/ritual/text.js';
import { submitted } from '../shared/forms.js';
import { maskButton } from '../shared/mask-controls.js';
import { meetingTitle } from '../shared/meeting-title.js';
import { Screen } from '../shared/screen.js';
import { LastIntentions, suggestedName } from './last-intentions.js';

/** The `detail` of `drafts-change`: texts for the ritual's `extraDrafts`, or nothing for one to drop. */
export type DraftChange = Record<string, string | undefined>;

const styles = css`
  form {
    text-align: start;
  }
  input {
    padding: 6px 0;
    border: 0;
    border-bottom: 1px solid var(--_muted);
    background: none;
    font: italic 18px var(--_display-font);
  }
  input:focus-visible {
    border-color: var(--_accent);
    outline-color: transparent;
    box-shadow: 0 1px var(--_accent);
  }
  ::placeholder {
    color: var(--_muted);
  }
  form[hidden] {
    display: none;
  }
  .objection {
    text-align: start;
    white-space: pre-line;
  }
`;

/**
 * Takes an intention for each of the meetings that follow back to back, when there will be no time to ask. What is typed
 * is kept in the ritual's state, by firing `drafts-change`.
 */
class SetAhead extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, styles];
  static override properties: PropertyDeclarations = {
    following: { attribute: false },
    state: { attribute: false },
    isDone: { state: true },
    objection: { state: true },
    naming: { state: true },
  };

  /** The meetings that follow and have no intention. */
  declare following: AgendaMeeting[];
  declare state: RitualState;
  declare private isDone: boolean | undefined;
  declare private objection: string | undefined;
  /** The name that is still being typed, which the journal is not asked about. */
  declare private naming: string | undefined;
  private readonly lastIntentions = new LastIntentions(this);

  private get beingSet(): AgendaMeeting[] {
    return meetingsBeingSet(this.state.extraDrafts, this.overview.meetings);
  }

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('[tabindex], input, button')?.focus();
  }

  private setDrafts(keys: string[], text: string | undefined): void {
    this.emit('drafts-change', Object.fromEntries(keys.map((key) => [key, text])) satisfies DraftChange);
  }

  /** The change comes back through the element and the ritual, so it is drawn by the next task. */
  private focusOnceDrawn(): void {
    setTimeout(() => {
      this.scrollIntoView({ block: 'nearest' });
      this.focus();
    });
  }

  private begin(): void {
    this.setDrafts(
      this.following.flatMap(({ id }) => [draftKey('name', id), draftKey('intention', id)]),
      '',
    );
    this.focusOnceDrawn();
  }

  private setObjection(objection: string | undefined): void {
    this.objection = objection;
    this.focusOnceDrawn();
  }

  private async keep(event: SubmitEvent): Promise<void> {
    const { field } = submitted(event);
    const names = this.settings.answerHistory ? this.beingSet.map(({ id }) => field(draftKey('name', id))) : [];
    const intentions = this.beingSet
      .map(({ id }) => ({
        meetingId: id,
        runId: this.state.run.id,
        text: field(draftKey('intention', id)),
        clientName: this.state.extraDrafts[draftKey('name', id)]?.trim() || undefined,
      }))
      .filter(({ text }) => !isBlank(text));
    await this.attempt(async () => {
      const { objectionTo } = await import('../../../core/habit/objection.js');
      const texts = intentions.map(({ text }) => text);
      this.setObjection(await objectionTo(texts, this.overview.companion, currentLanguage(), names));
      if (this.objection || intentions.length === 0) return;
      await this.host.send('carryIntentions', intentions);
      this.isDone = true;
      this.setDrafts(Object.keys(this.state.extraDrafts), undefined);
      this.focusOnceDrawn();
    });
  }

  override render(): TemplateResult | typeof nothing {
    if (this.state.isConcealed) return nothing;
    if (this.isDone)
      return html`<p class="quiet" tabindex="-1">${msg('I’ll have your words ready between meetings.')}</p>`;
    if (this.beingSet.length > 0) return this.renderForm();
    const count = this.following.length;
    if (count === 0) return nothing;
    return html`<div class="stack tight">
      <p class="quiet">
        ${forCount(count, msg(str`${count} more meeting follows with no break.`), msg(str`${count} more meetings follow with no break.`))}
      </p>
      <p>
        <button class="small-button" @click=${this.begin}>
          ${count === 1 ? msg('Set an intention for it') : msg('Set an intention for each')}
        </button>
      </p>
    </div>`;
  }

  private renderForm(): TemplateResult {
    const objection = html`<p class="objection" role="alert" tabindex="-1">${this.objection}</p>
      <button class="link" @click=${() => this.setObjection(undefined)}>${msg('Go back')}</button>`;
    return html`${this.objection ? objection : nothing}
      <form class="stack" ?hidden=${Boolean(this.objection)} @submit=${this.keep}>
        ${repeat(
          this.beingSet,
          ({ id }) => id,
          (meeting) => this.renderMeeting(meeting),
        )}
        ${this.renderError()}
        <button class="secondary">${msg('Keep for today')}</button>
      </form>
      ${maskButton(this)}`;
  }

  /** A name is of use only to the journal, which gives "Last time" by it. */
  private renderMeeting(meeting: AgendaMeeting): TemplateResult {
    const [nameKey, intentionKey] = [draftKey('name', meeting.id), draftKey('intention', meeting.id)];
    const { [nameKey]: name, [intentionKey]: intention } = this.state.extraDrafts;
    const { masked, settings } = this;
    const suggested = settings.answerHistory && !masked && !name && suggestedName(meeting);
    const last = !masked && !intention && this.naming !== nameKey && this.lastIntentions.with(name?.trim());
    return html`<fieldset class="stack tight">
      <legend class="quiet one-line">${formatTime(meeting.start)} · ${meetingTitle(meeting, masked)}</legend>
      ${this.renderInput(intentionKey, msg('Intention'), msg('to…'))}
      ${last ? this.renderHint(intentionKey, last, msg(html`Last time: <bdi>${last}</bdi>`)) : nothing}
      ${settings.answerHistory ? this.renderInput(nameKey, msg('Client’s name'), msg('Client’s name, if you like')) : nothing}
      ${suggested ? this.renderHint(nameKey, suggested, msg(html`With <bdi>${suggested}</bdi>?`)) : nothing}
    </fieldset>`;
  }

  /** The draft is only the starting value: words of crisis stay in the box, and never come back from the state. */
  private renderInput(key: string, label: string, placeholder: string): TemplateResult {
    const onInput = ({ target }: Event): void => {
      this.naming = key;
      this.setDrafts([key], (target as HTMLInputElement).value);
    };
    return html`<input
      name=${key}
      aria-label=${label}
      placeholder=${placeholder}
      .defaultValue=${this.state.extraDrafts[key] ?? ''}
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      @input=${onInput}
      @change=${() => (this.naming = undefined)}
    />`;
  }

  private renderHint(key: string, text: string, label: TemplateResult): TemplateResult {
    const take = ({ currentTarget }: Event): void => {
      const input = (currentTarget as HTMLButtonElement).form?.elements.namedItem(key) as HTMLInputElement;
      input.value = text;
      input.focus();
      this.setDrafts([key], text);
    };
    return html`<p><button type="button" class="small-button one-line" @click=${take}>${label}</button></p>`;
  }
}

customElements.define('set-ahead', SetAhead);
