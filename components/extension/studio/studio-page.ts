import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {
  changedFields,
  type CompanionHistory,
  ownPart,
  type SaveListing,
} from '../../../core/companion/definition/changes.js';
import { check } from '../../../core/companion/definition/draft.js';
import {
  afterOtherSave,
  afterOwnSave,
  edit,
  type Editing,
  openClashes,
  replaceDraft,
  startEditing,
  undo,
} from '../../../core/companion/definition/editing.js';
import { companionOrFallback } from '../../../core/companion/definition/fallback.js';
import { defaultCompanion } from '../../../core/companion/definition/parse.js';
import type { Companion } from '../../../core/companion/definition/schema.js';
import { messageOf } from '../../../core/faults.js';
import { formStyles } from '../shared/form-styles.js';
import { labelled } from '../shared/forms.js';
import { Page, tabStyles } from '../shared/page.js';
import { avatarFrom } from './avatar.js';
import './companion-files.js';
import type { Replacement } from './companion-files.js';
import './companion-simulator.js';
import { Form } from './form.js';
import { saveBar } from './save-bar.js';
import { advancedSections, firstSections } from './sections.js';
import { studioStyles } from './styles.js';

/** Where a practice lead edits the companion definition, with the ritual beside it. Only Save changes what is in force. */
export class StudioPage extends Page {
  static override styles: CSSResultGroup = [Page.styles, tabStyles, formStyles, studioStyles];
  static override properties: PropertyDeclarations = {
    editing: { state: true },
    saves: { state: true },
    announcement: { state: true },
    isAdvanced: { state: true },
  };

  override readonly isTranslated = false;
  declare private editing: Editing;
  declare private saves: SaveListing[] | undefined;
  declare private announcement: string | undefined;
  declare private isAdvanced: boolean;
  /** The overview's definition, when it was last looked at. */
  private offered: unknown = null;
  /** The definition in force as this tab knows it. The worker refuses a save if it has changed since. */
  private inForce: object = {};
  /** Why that definition cannot be used, if it cannot. */
  private damage: string | undefined;
  private isSaving = false;
  private checked!: ReturnType<typeof check>;
  /** The simulator keeps the last draft that had no mistakes. */
  private simulated!: Companion;

  constructor(private readonly history: CompanionHistory) {
    super();
    this.isAdvanced = false;
    addEventListener('beforeunload', (event) => this.hasUpdated && this.isEdited && event.preventDefault());
  }

  private get isEdited(): boolean {
    return changedFields(this.editing.saved, this.checked.valid ?? this.editing.draft).length > 0;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.overview.companion !== this.offered && !this.isSaving) this.takeInSaved();
    if (!changed.has('editing')) return;
    this.checked = check(this.editing.draft);
    this.simulated = this.checked.valid ?? this.simulated;
  }

  private takeInSaved(): void {
    this.offered = this.overview.companion;
    this.inForce = this.overview.companion ?? {};
    const { companion, problem } = companionOrFallback(this.inForce);
    const saved = problem ? defaultCompanion : companion;
    this.damage = problem;
    if (!this.hasUpdated) this.editing = startEditing(saved);
    else if (changedFields(this.editing.saved, saved).length > 0)
      [this.editing, this.announcement] = [afterOtherSave(this.editing, saved), undefined];
    // Not through `attempt`, which would wipe the reason why a save was just refused.
    this.history.list().then(
      (saves) => (this.saves = saves),
      (error: unknown) => (this.error = messageOf(error)),
    );
  }

  private async putInForce(companion: Companion): Promise<void> {
    if (this.isSaving) return;
    this.isSaving = true;
    await this.attempt(async () => {
      const definition = ownPart(companion);
      await this.host.send('saveCompanion', definition, this.inForce);
      [this.inForce, this.damage] = [definition, undefined];
      this.editing = afterOwnSave(this.editing, companion);
      this.announcement = `Saved. ${companion.identity.name} now leads the warm-up in this browser.`;
    });
    this.isSaving = false;
    this.requestUpdate();
  }

  private readonly announce = (announcement: string, focusId?: string): void => {
    this.announcement = announcement;
    if (focusId) void this.updateComplete.then(() => this.shadowRoot?.getElementById(focusId)?.focus());
  };

  private readonly replace = (draft: Companion, announcement: string, focusId?: string): void => {
    this.editing = replaceDraft(this.editing, draft);
    this.announce(announcement, focusId);
  };

  /** Opens whatever hides a control, and goes to it. */
  private async reveal(id: string): Promise<void> {
    const control = this.shadowRoot?.getElementById(id);
    if (control?.closest('#advanced-part')) this.isAdvanced = true;
    for (let fold = control?.closest('details'); fold; fold = fold.parentElement?.closest('details')) fold.open = true;
    await this.updateComplete;
    control?.focus();
  }

  override render(): TemplateResult {
    const form = new Form(this.editing.draft, this.checked.validationErrors, {
      set: (path, value) => ([this.editing, this.announcement] = [edit(this.editing, path, value), undefined]),
      replace: this.replace,
    });
    const chooseAvatar = (file: File): void =>
      void this.attempt(async () => form.replace('identity.avatar', await avatarFrom(file), 'Picture chosen.'));
    return html`<main class="stack">
      <header>
        <h1>Studio</h1>
        <button class="link" @click=${this.host.openOptions}>Settings</button>
      </header>
      ${this.damage ? html`<p class="warning">What was saved cannot be used, so this starts from the default. Saving replaces it. ${this.damage}</p>` : nothing}
      <div class="columns">
        <div class="stack editor">
          ${firstSections(form, chooseAvatar)} ${this.renderAdvanced(form)} ${this.renderSaveBar(form)}
        </div>
        <companion-simulator .companion=${this.simulated} .isAdvanced=${this.isAdvanced}></companion-simulator>
      </div>
    </main>`;
  }

  /** Hidden and not left out, so that a mistake in it still has a label and a control to go to. */
  private renderAdvanced(form: Form): TemplateResult {
    const help = html`<p class="quiet">
      Other lines, translations, rules, modules, test scenarios, and sharing with your firm.
    </p>`;
    const control = html`<input
      id="advanced"
      type="checkbox"
      class="switch"
      aria-describedby="advanced-help"
      .checked=${this.isAdvanced}
      @change=${() => (this.isAdvanced = !this.isAdvanced)}
    />`;
    return html`<div class="advanced-switch">${labelled('advanced', 'beside', 'Advanced', help, control)}</div>
      <div id="advanced-part" class="stack editor" ?hidden=${!this.isAdvanced}>
        ${advancedSections(form, this.announce)}
        <companion-files
          .valid=${this.checked.valid}
          .saves=${this.saves ?? []}
          .history=${this.history}
          .locked=${this.overview.policy.locksCompanion}
          @replace-draft=${({ detail }: CustomEvent<Replacement>) => this.replace(detail.draft, detail.announcement)}
        ></companion-files>
      </div>`;
  }

  private renderSaveBar(form: Form): TemplateResult {
    const { editing, isEdited } = this;
    const { valid, validationErrors } = this.checked;
    const isLocked = this.overview.policy.locksCompanion;
    const canSave = valid && !isLocked && (isEdited || this.damage);
    const goBack = (): void => {
      this.editing = undo(editing);
      this.announce('Undone.', this.editing.replaced.length > 0 ? 'undo' : 'save');
    };
    return saveBar(form, {
      error: this.renderError(),
      validationErrors,
      clashes: openClashes(editing),
      status:
        this.announcement ??
        (isLocked
          ? 'Set by your firm. You can try changes here, but not save them.'
          : isEdited
            ? 'Not saved yet.'
            : 'No changes.'),
      reveal: (id) => void this.reveal(id),
      save: canSave ? () => void this.putInForce(valid) : undefined,
      undo: editing.replaced.length > 0 ? goBack : undefined,
      discard: isEdited ? () => this.replace(editing.saved, 'Changes discarded.', 'undo') : undefined,
    });
  }
}

customElements.define('studio-page', StudioPage);
