import { html, nothing, type TemplateResult } from 'lit';
import type { ValidationError } from '../../../core/companion/definition/validation-errors.js';
import type { Form } from './form.js';

/** An action is absent while it cannot be taken. */
interface SaveBar {
  error: unknown;
  validationErrors: ValidationError[];
  clashes: string[];
  status: string;
  reveal: (controlId: string) => void;
  save?: () => void;
  undo?: () => void;
  discard?: () => void;
}

const link = (id: string, text: string, action?: () => void): TemplateResult | typeof nothing =>
  action ? html`<button id=${id} class="link" @click=${action}>${text}</button>` : nothing;

/** It names fields by their labels, so it is drawn after them. */
export function saveBar(
  form: Form,
  { error, validationErrors, clashes, status, reveal, save, undo, discard }: SaveBar,
): TemplateResult {
  const nameOf = (field: string): string => `“${form.controlFor(field)?.label ?? field}”`;
  const [first] = validationErrors;
  const control = first && form.controlFor(first.field);
  const clash = `Another tab has saved its own ${[...new Set(clashes.map(nameOf))].join(', ')}. Saving here replaces that.`;
  // Save is never `disabled`, which would drop the focus as soon as it has been pressed.
  return html`<div class="save-bar stack tight">
    ${error} ${clashes.length > 0 ? html`<p class="warning" role="alert">${clash}</p>` : nothing}
    <div class="row">
      <button id="save" class="primary" aria-disabled=${save ? 'false' : 'true'} @click=${save}>
        ${clashes.length > 0 ? 'Save anyway' : 'Save'}
      </button>
      <p class="quiet" role="status">
        ${first ? `${validationErrors.length} ${validationErrors.length === 1 ? 'mistake' : 'mistakes'} to fix: ${nameOf(first.field)} ${first.problem}.` : status}
      </p>
      ${link('show-mistake', 'Show me', control && (() => reveal(control.id)))} ${link('undo', 'Undo', undo)}
      ${link('discard', 'Discard changes', discard)}
    </div>
  </div>`;
}
