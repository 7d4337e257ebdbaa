import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { changedFields } from '../../../core/companion/definition/changes.js';
import { valueAt, withValue } from '../../../core/companion/definition/draft.js';
import type { ValidationError } from '../../../core/companion/definition/validation-errors.js';
import type { Companion } from '../../../core/companion/definition/schema.js';
import { labelled, type Layout } from '../shared/forms.js';

type Control = HTMLInputElement & HTMLTextAreaElement;

const controlOf = ({ target }: Event): Control => target as Control;
const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

interface Changes {
  set(path: string, value: unknown): void;
  /** A change that can be undone. */
  replace(draft: Companion, announcement: string, focusId?: string): void;
}

const isUnder = (field: string, path: string): boolean => field === path || field.startsWith(`${path}.`);

/** Controls for a draft's fields, each named by its dotted path and showing its own mistakes. */
export class Form {
  private readonly labels = new Map<string, string>();

  constructor(
    readonly draft: Companion,
    private readonly validationErrors: ValidationError[],
    private readonly changes: Changes,
  ) {}

  set(path: string, value: unknown): void {
    this.changes.set(path, value);
  }

  replace(path: string, value: unknown, announcement: string, focusId?: string): void {
    this.changes.replace(withValue(this.draft, path, value), announcement, focusId);
  }

  /** The control, among those drawn so far, in which a field is edited. */
  controlFor(field: string): { id: string; label: string } | undefined {
    const [id, label = ''] = [...this.labels].find(([path]) => isUnder(field, path)) ?? [];
    return id ? { id, label } : undefined;
  }

  /** The button goes with what it removes, so the focus moves to `focusId`. */
  removeButton(path: string, what: string, focusId: string, emptied?: string): TemplateResult {
    const remove = (): void => this.replace(path, emptied, `Removed ${what}.`, focusId);
    return html`<button class="link" @click=${remove}>Remove ${what}</button>`;
  }

  private errorsUnder(path: string): ValidationError[] {
    return this.validationErrors.filter(({ field }) => isUnder(field, path));
  }

  private isInvalid(path: string): 'true' | 'false' {
    return this.errorsUnder(path).length > 0 ? 'true' : 'false';
  }

  field(
    path: string,
    layout: Layout,
    label: string,
    help: string | undefined,
    control: TemplateResult,
  ): TemplateResult {
    this.labels.set(path, label);
    const validationErrors = this.errorsUnder(path).map(({ problem }) => html`<p class="warning">This ${problem}.</p>`);
    return labelled(
      path,
      layout,
      label,
      html`<p class="quiet">${help}</p>
        ${validationErrors}`,
      control,
    );
  }

  text(path: string, label: string, help?: string, rows = 1): TemplateResult {
    const value = (valueAt(this.draft, path) ?? '') as string;
    const onInput = (event: Event): void => this.set(path, controlOf(event).value);
    const control =
      rows > 1
        ? html`<textarea
            id=${path}
            rows=${rows}
            aria-describedby="${path}-help"
            aria-invalid=${this.isInvalid(path)}
            .value=${live(value)}
            @input=${onInput}
          ></textarea>`
        : html`<input
            id=${path}
            autocomplete="off"
            aria-describedby="${path}-help"
            aria-invalid=${this.isInvalid(path)}
            .value=${live(value)}
            @input=${onInput}
          />`;
    return this.field(path, 'below', label, help, control);
  }

  /**
   * For a box whose text is not the value itself. Each keystroke counts, but the text is rewritten only when it no longer
   * means the draft's value, so that a new empty line or "0." is not tidied away while typing.
   */
  private typedInto(path: string, text: string, read: (typed: string) => unknown): [unknown, (event: Event) => void] {
    const keepInStep = (element?: Element): void => {
      const control = element as Control | undefined;
      if (!control) return;
      const isStale = changedFields(read(control.value), valueAt(this.draft, path)).length > 0;
      if (isStale || (control.getRootNode() as ShadowRoot).activeElement !== control) control.value = text;
    };
    return [ref(keepInStep), (event) => this.set(path, read(controlOf(event).value))];
  }

  /** One entry a line. */
  list(
    path: string,
    label: string,
    help = 'One on each line.',
    shown = valueAt(this.draft, path) as string[],
    read = (line: string): unknown => line,
  ): TemplateResult {
    const [inStep, onInput] = this.typedInto(path, shown.join('\n'), (typed) => linesOf(typed).map(read));
    const control = html`<textarea
      id=${path}
      rows=${Math.min(8, shown.length + 1)}
      aria-describedby="${path}-help"
      aria-invalid=${this.isInvalid(path)}
      ${inStep}
      @input=${onInput}
    ></textarea>`;
    return this.field(path, 'below', label, help, control);
  }

  number(path: string, label: string, help?: string): TemplateResult {
    const [inStep, onInput] = this.typedInto(path, String(valueAt(this.draft, path)), Number);
    const control = html`<input
      id=${path}
      type="number"
      step="any"
      aria-describedby="${path}-help"
      aria-invalid=${this.isInvalid(path)}
      ${inStep}
      @input=${onInput}
    />`;
    return this.field(path, 'beside', label, help, control);
  }

  toggle(path: string, label: string, help?: string): TemplateResult {
    const onChange = (event: Event): void => this.set(path, controlOf(event).checked);
    const control = html`<input
      id=${path}
      type="checkbox"
      class="switch"
      aria-describedby="${path}-help"
      .checked=${live(valueAt(this.draft, path))}
      @change=${onChange}
    />`;
    return this.field(path, 'beside', label, help, control);
  }

  /** Choosing the empty value removes the field. */
  choice(path: string, label: string, options: Record<string, string>, help?: string): TemplateResult {
    const chosen = valueAt(this.draft, path) ?? '';
    const control = html`<select
      id=${path}
      aria-describedby="${path}-help"
      @change=${(event: Event) => this.set(path, controlOf(event).value || undefined)}
    >
      ${Object.entries(options).map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>`;
    return this.field(path, 'beside', label, help, control);
  }

  /** A folded part, which says when a mistake is hidden in it. */
  fold(paths: string[], heading: string, content: unknown): TemplateResult {
    const count = paths.flatMap((path) => this.errorsUnder(path)).length;
    return html`<details>
      <summary>${heading} ${count > 0 ? html`<span class="badge">${count} to fix</span>` : nothing}</summary>
      <div class="stack">${content}</div>
    </details>`;
  }
}
