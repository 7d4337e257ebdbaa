import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { toWall, userZone } from '../../../core/calendar/zone.js';
import { fromJson, refuseLargeImport, toCsv, toJsonFiles } from '../../../core/journal/exchange.js';
import { importRecords } from '../../../core/journal/importing.js';
import type { JournalContents, JournalRecord } from '../../../core/journal/records.js';
import { decodeText } from '../../../core/text-file.js';
import { toIso } from '../../../core/time.js';
import { describeError } from '../shared/fault-sentences.js';
import { bytesOf, chosenFiles, download } from '../shared/files.js';
import { Screen } from '../shared/screen.js';
import { describeImport } from './sentences.js';

const FORMATS = {
  json: ['application/json', toJsonFiles],
  csv: ['text/csv', (records: JournalRecord[]) => [toCsv(records)]],
} as const;

async function recordsIn(file: File): Promise<JournalRecord[]> {
  try {
    refuseLargeImport(file.size);
    return fromJson(decodeText(await bytesOf(file)));
  } catch (cause) {
    throw new Error(`${msg(str`Nothing was imported, because of ${file.name}.`)} ${describeError(cause)}`, { cause });
  }
}

/** Export, import and deleting everything. The last two fire `journal-rewritten`. */
class JournalTools extends Screen {
  static override properties: PropertyDeclarations = {
    readJournal: { attribute: false },
    outcome: { state: true },
    confirming: { state: true },
    progress: { state: true },
  };

  declare readJournal: () => Promise<JournalContents>;
  declare private outcome: string | undefined;
  declare private confirming: boolean | undefined;
  /** The share of an import that is done, while there is one. */
  declare private progress: number | undefined;

  constructor() {
    super();
    addEventListener('beforeunload', (event) => this.progress !== undefined && event.preventDefault());
  }

  override render(): TemplateResult {
    return html`<section class="stack" aria-labelledby="heading">
      <h2 id="heading">${msg('Your data')}</h2>
      <p class="row">
        <button class="secondary" @click=${() => this.export('json')}>${msg('Export JSON')}</button>
        <button class="secondary" @click=${() => this.export('csv')}>${msg('Export CSV')}</button>
      </p>
      <p class="quiet">${msg('JSON is a backup that you can import again. CSV is only for a spreadsheet.')}</p>
      <label class="stack tight">
        ${msg('Import a JSON export')}
        <input
          type="file"
          multiple
          accept=".json,application/json"
          @change=${(event: Event) => this.import(chosenFiles(event))}
        />
      </label>
      <p class="row">
        <button id="delete" class="link" @click=${() => (this.confirming = !this.confirming)}>
          ${this.confirming ? msg('Keep the journal') : msg('Delete everything')}
        </button>
        ${this.confirming ? html`<button class="small-button" @click=${() => this.deleteEverything()}>${msg('Yes, delete every entry for good')}</button>` : ''}
      </p>
      ${this.progress === undefined ? nothing : html`<progress aria-label=${msg('Import')} value=${this.progress}></progress>`}
      <p role="status">${this.outcome}</p>
      ${this.renderError()}
    </section>`;
  }

  private async report(action: () => Promise<string | undefined>): Promise<void> {
    this.outcome = msg('Working…');
    await this.attempt(async () => (this.outcome = await action()));
    if (this.error) this.outcome = undefined;
  }

  private async records(): Promise<JournalRecord[]> {
    return (await this.readJournal()).records;
  }

  private export(extension: keyof typeof FORMATS): Promise<void> {
    const [type, write] = FORMATS[extension];
    return this.report(async () => {
      const files = write(await this.records());
      const name = `warm-up-journal-${toIso(toWall(this.now, userZone())).slice(0, 10)}`;
      for (const [index, text] of files.entries()) {
        const part = files.length > 1 ? `-part-${index + 1}-of-${files.length}` : '';
        download(`${name}${part}.${extension}`, type, text);
      }
      return files.length > 1
        ? msg(str`The journal is large, so it is in ${files.length} files. Keep them all.`)
        : undefined;
    });
  }

  private import(files: File[]): Promise<void> {
    return this.report(async () => {
      if (files.length === 0) return undefined;
      for (const { name } of files) this.privateNames.add(name);
      const records = (await Promise.all(files.map(recordsIn))).flat();
      this.progress = 0;
      try {
        const result = await importRecords(
          records,
          { read: () => this.records(), write: (batch) => this.host.send('importJournal', batch) },
          (share) => (this.progress = share),
        );
        const sentence = describeImport(result, this.overview.policy.locked.includes('answerHistory'));
        if (result.stoppedBy) throw new Error(sentence);
        return sentence;
      } finally {
        this.progress = undefined;
        this.emit('journal-rewritten');
      }
    });
  }

  private deleteEverything(): Promise<void> {
    this.confirming = false;
    this.shadowRoot?.getElementById('delete')?.focus();
    return this.report(async () => {
      await this.host.send('deleteJournal');
      this.emit('journal-rewritten');
      return msg('The journal is empty.');
    });
  }
}

customElements.define('journal-tools', JournalTools);
