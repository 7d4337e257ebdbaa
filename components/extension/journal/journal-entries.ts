import { msg, str } from '@lit/localize';
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { byStart, type JournalEntry } from '../../../core/journal/entry.js';
import type { Reflection } from '../../../core/journal/records.js';
import { formatDate } from '../../../core/translation/formats.js';
import { Screen } from '../shared/screen.js';
import { describeOutcome } from './sentences.js';
import { entryStyles } from './styles.js';

const SHOWN_AT_FIRST = 10;

/** Answers may name a client, so they stay folded until asked for. */
function foldedAnswers({ answers, model }: JournalEntry): TemplateResult | typeof nothing {
  const lines = [
    [msg('Meeting:'), answers?.meetingType],
    [msg('Intention:'), answers?.intention],
    [msg('Client to feel:'), answers?.clientFeeling],
    [msg('The model wrote:'), model?.reply],
    [msg('Verdict:'), model?.verdict],
  ].filter(([, text]) => text);
  if (lines.length === 0) return nothing;
  return html`<details>
    <summary class="quiet">${msg('Answers')}</summary>
    ${lines.map(([name, text]) => html`<p><span class="quiet">${name}</span> <bdi>${text}</bdi></p>`)}
  </details>`;
}

/** The latest entries. A deleted one leaves the disk at once, but keeps its row, with an Undo. */
class JournalEntries extends Screen {
  static override styles: CSSResultGroup = [Screen.styles, entryStyles];
  static override properties: PropertyDeclarations = { entries: { attribute: false }, wanted: { state: true } };

  /** Newest first. */
  declare entries: JournalEntry[];
  declare private wanted: number | undefined;
  /** Those deleted or restored here, by id. They stay listed, so that no button goes from under the focus. */
  private readonly handled = new Map<string, JournalEntry>();
  /** With the reflections that went with each. */
  private readonly deleted = new Map<string, Reflection[]>();
  private news = '';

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
      this.news = this.deleted.has(id) ? msg('The entry is deleted.') : msg('The entry is back.');
      this.requestUpdate();
    });
  }

  override render(): TemplateResult | typeof nothing {
    const { entries, handled, wanted = SHOWN_AT_FIRST } = this;
    const listed = [...entries.slice(0, wanted).filter(({ id }) => !handled.has(id)), ...handled.values()];
    if (listed.length === 0) return nothing;
    const showMore = (): void => {
      // The last press takes the button away, so the focus stays where the new rows will begin.
      this.renderRoot.querySelector<HTMLElement>('li:last-child')?.focus();
      this.wanted = wanted * 2;
    };
    return html`<section class="stack" aria-labelledby="heading">
      <h2 id="heading">${msg('Entries')}</h2>
      ${this.renderError()}
      <ul class="plain">
        ${repeat(listed.sort(byStart).reverse(), ({ id }) => id, this.renderEntry)}
      </ul>
      ${entries.length > wanted ? html`<p><button class="link" @click=${showMore}>${msg('Show more')}</button></p>` : nothing}
      <p class="unseen" role="status">${this.news}</p>
    </section>`;
  }

  private readonly renderEntry = (entry: JournalEntry): TemplateResult => {
    const when = formatDate(entry.startedAt, { dateStyle: 'medium', timeStyle: 'short' });
    const isDeleted = this.deleted.has(entry.id);
    return html`<li tabindex="-1">
      <div>
        <p>
          <time class="quiet" datetime=${entry.startedAt}>${when}</time>
          <span class="outcome"
            >${isDeleted ? html`<i class="quiet">${msg('Deleted')}</i>` : describeOutcome(entry)}</span
          >
        </p>
        ${isDeleted || this.masked ? nothing : foldedAnswers(entry)}
      </div>
      <button
        class=${isDeleted ? 'small-button' : 'link'}
        aria-label=${isDeleted ? msg(str`Undo deleting the entry of ${when}`) : msg(str`Delete the entry of ${when}`)}
        @click=${() => this.deleteOrRestore(entry)}
      >
        ${isDeleted ? msg('Undo') : msg('Delete')}
      </button>
    </li>`;
  };
}

customElements.define('journal-entries', JournalEntries);
