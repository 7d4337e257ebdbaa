import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { type CompanionHistory, ownPart, type SaveListing } from '../../../core/companion/definition/changes.js';
import { defaultCompanion, parseCompanion, refuseLargeFile } from '../../../core/companion/definition/parse.js';
import type { Companion } from '../../../core/companion/definition/schema.js';
import { decodeText } from '../../../core/text-file.js';
import { bytesOf, chosenFiles, download } from '../shared/files.js';
import { formStyles } from '../shared/form-styles.js';
import { Screen } from '../shared/screen.js';

const FIELDS_NAMED = 4;
const pretty = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

export interface Replacement {
  draft: Companion;
  announcement: string;
}

/** The definition as a file, and the list of saves. Fires `replace-draft` with a Replacement: it saves nothing itself. */
class CompanionFiles extends Screen {
  static override styles = [Screen.styles, formStyles];
  static override properties: PropertyDeclarations = {
    valid: { attribute: false },
    saves: { attribute: false },
    history: { attribute: false },
    locked: { type: Boolean },
  };

  /** The draft, unless it has mistakes. */
  declare valid: Companion | undefined;
  declare saves: SaveListing[];
  declare history: CompanionHistory;
  declare locked: boolean;

  override render(): TemplateResult {
    const own = this.valid && ownPart(this.valid);
    return html`<section class="stack section" aria-labelledby="heading">
      <h2 id="heading">Share and restore</h2>
      <p class="row">
        <button
          class="secondary"
          ?disabled=${!own}
          @click=${() => own && download('companion.json', 'application/json', pretty(own))}
        >
          Export JSON
        </button>
        <button class="secondary" ?disabled=${!own} @click=${() => own && this.exportPolicies(own)}>
          Export policies for IT
        </button>
      </p>
      <label class="stack tight">
        Import a definition
        <input
          type="file"
          accept=".json,application/json"
          ?disabled=${this.locked}
          @change=${(event: Event) => this.import(chosenFiles(event))}
        />
      </label>
      ${this.renderError()}
      <details>
        <summary>Preview the JSON</summary>
        <pre class="card">${own ? pretty(own).replace(/(;base64,.{24}).+"/, '$1…"') : 'Fix the mistakes first.'}</pre>
      </details>
      <details>
        <summary>Saved changes</summary>
        ${
          this.saves.length > 0
            ? html`<ol class="plain stack tight">
                ${this.saves.toReversed().map((change) => this.renderChange(change))}
              </ol>`
            : html`<p class="quiet">None yet.</p>`
        }
      </details>
      <p>
        <button
          class="link"
          ?disabled=${this.locked}
          @click=${() => this.offer(defaultCompanion, 'This is the default. Save it to put it in force.')}
        >
          Go back to the default
        </button>
      </p>
    </section>`;
  }

  private renderChange({ id, savedAt, fields }: SaveListing): TemplateResult {
    const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
    const more = fields.length > FIELDS_NAMED ? ` and ${fields.length - FIELDS_NAMED} more` : '';
    return html`<li class="item">
      <div>
        ${when}
        <p class="quiet">${fields.slice(0, FIELDS_NAMED).join(', ')}${more}</p>
      </div>
      ${this.locked ? nothing : html`<button class="link" aria-label="Restore the save of ${when}" @click=${() => this.restore(id, when)}>Restore</button>`}
    </li>`;
  }

  private exportPolicies(companion: object): Promise<void> {
    return this.attempt(async () => {
      const { policyArchive } = await import('./policy-archive.js');
      download('warmup-policies.zip', 'application/zip', policyArchive(companion, await this.host.installation()));
    });
  }

  private offer(draft: Companion, announcement: string): void {
    this.emit('replace-draft', { draft, announcement } satisfies Replacement);
  }

  private restore(id: number, when: string): Promise<void> {
    return this.attempt(async () =>
      this.offer(
        parseCompanion(await this.history.definition(id)),
        `This is the save of ${when}. Save it to put it in force.`,
      ),
    );
  }

  private import([file]: File[]): Promise<void> {
    return this.attempt(async () => {
      if (!file) return;
      refuseLargeFile(file.size);
      const { readCompanionFile } = await import('../../../core/kit/policy-file.js');
      this.offer(readCompanionFile(decodeText(await bytesOf(file))), 'Imported. Look it over, then save it.');
    });
  }
}

customElements.define('companion-files', CompanionFiles);
