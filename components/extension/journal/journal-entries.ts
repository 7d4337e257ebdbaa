import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { byStart, type JournalEntry } from '../../../core/journal/entry.js';
import type { Reflection } from '../../../core/journal/records.js';
import { Screen } from '../shared/screen.js';
import { describeOutcome } from './sentences.js';
import { entryStyles } from './styles.js';

/** Answers may name a client, so they stay folded until asked for. */
function foldedAnswers({ answers, model }: JournalEntry): TemplateResult | typeof nothing {
  const lines = [
    ['Meeting', answers?.meetingType],
    ['Intention', answers?.intention],
    ['Client to feel', answers?.clientFeeling],
    ['The model wrote', model?.reply],
    ['Verdict', model?.verdict],
  ].filter(([, text]) => text);
  if (lines.length === 0) return nothing;
  return html`<details>
    <summary class="quiet">Answers</summary>
    ${lines.map(([name, text]) => html`<p><span class="quiet">${name}:</span> <bdi>${text}</bdi></p>`)}
  </details>`;
}

/** The latest entries. A deleted one leaves the disk at once, but keeps its row, with an Undo. Fires `more` for older ones. */
export class JournalEntries extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, entryStyles];
  static override properties: PropertyDeclarations = {
    entries: { attribute: false },
    hasMore: { type: Boolean },
  };

  declare entries: JournalEntry[];
  declare hasMore: boolean;
  /** Those deleted or restored here, by id. They stay listed, so that no button goes from under the focus. */
  private readonly handled = new Map<string, JournalEntry>();
  /** With the reflections that went with each. */
  private readonly deleted = new Map<string, Reflection[]>();
  private news = '';

  /** For when the whole journal has changed under the list. */
  forgetDeleted(): void {
    this.handled.clear();
    this.deleted.clear();
    this.requestUpdate();
  }

  private deleteOrRestore(entry: JournalEntry): Promise<void> {
    const { id } = entry;
    this.handled.set(id, entry);
    return this.attempt(async () => {
      if (this.deleted.has(id)) {
        await this.host.send('restoreEntry', entry, this.deleted.get(id));
        this.deleted.delete(id);
      } else {
        this.deleted.set(id, await this.host.send('deleteEntry', id));
      }
      this.news = this.deleted.has(id) ? 'The entry is deleted.' : 'The entry is back.';
      this.requestUpdate();
    });
  }

  /** The last press takes the button away, so the focus stays where the new rows will begin. */
  private showMore(): void {
    this.renderRoot.querySelector<HTMLElement>('li:last-child')?.focus();
    this.emit('more');
  }

  override render(): TemplateResult | typeof nothing {
    const listed = [...this.entries.filter(({ id }) => !this.handled.has(id)), ...this.handled.values()];
    if (listed.length === 0) return nothing;
    return html`<section class="stack" aria-labelledby="heading">
      <h2 id="heading">Entries</h2>
      ${this.renderError()}
      <ul class="plain">
        ${repeat(
          listed.sort(byStart).reverse(),
          ({ id }) => id,
          (entry) => this.renderEntry(entry),
        )}
      </ul>
      ${this.hasMore ? html`<p><button class="link" @click=${this.showMore}>Show more</button></p>` : nothing}
      <p class="unseen" role="status">${this.news}</p>
    </section>`;
  }

  private renderEntry(entry: JournalEntry): TemplateResult {
    const when = new Date(entry.startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const isDeleted = this.deleted.has(entry.id);
    return html`<li tabindex="-1">
      <div>
        <p>
          <time class="quiet" datetime=${entry.startedAt}>${when}</time>
          <span class="outcome">${isDeleted ? html`<i class="quiet">Deleted</i>` : describeOutcome(entry)}</span>
        </p>
        ${isDeleted || this.masked ? nothing : foldedAnswers(entry)}
      </div>
      <button
        class=${isDeleted ? 'small-button' : 'link'}
        aria-label="${isDeleted ? 'Undo deleting' : 'Delete'} the entry of ${when}"
        @click=${() => this.deleteOrRestore(entry)}
      >
        ${isDeleted ? 'Undo' : 'Delete'}
      </button>
    </li>`;
  }
}

customElements.define('journal-entries', JournalEntries);
