import { html, nothing, type TemplateResult } from 'lit';
import { canMove, moved } from '../../../core/companion/definition/draft.js';
import { BUILT_IN_RULES, type BuiltInRule } from '../../../core/companion/rules/rule-list.js';
import type { FirmRule } from '../../../core/companion/definition/schema.js';
import type { Form } from './form.js';

export const RULE_NAMES: Record<BuiltInRule, string> = {
  crisis: 'Crisis',
  lock: 'Lock',
  consent: 'Consent to the notice',
  eligibility: 'Eligible region',
  'no-advice': 'No advice',
  'no-instructions': 'No instructions in an answer',
  mode: 'The mode’s own rules',
  format: 'Format',
  style: 'Tone',
};

const NEW_RULE: FirmRule = {
  name: 'New rule',
  phrases: ['account number'],
  effect: 'redirect',
  message: 'Please leave that out of the warm-up.',
};
const DRAGGED = 'application/x-rule-rank';

function ownRuleFields(form: Form, path: string): TemplateResult {
  const switches = Object.entries(form.draft.variables).flatMap(([name, value]) =>
    typeof value === 'boolean' ? [[name, name] as const] : [],
  );
  return form.fold(
    [path],
    'Edit',
    html`${form.text(`${path}.name`, 'Name of the rule')} ${form.list(`${path}.phrases`, 'When an answer contains')}
      ${form.text(`${path}.message`, 'Say')}
      ${form.choice(`${path}.effect`, 'If it is sent again', { redirect: 'Take it', refuse: 'Still refuse it' })}
      ${form.choice(`${path}.sets`, 'Switch on', { '': 'Nothing', ...Object.fromEntries(switches) })}
      <p>${form.removeButton(path, 'this rule', 'add-rule')}</p>`,
  );
}

/** The rules in rank. `announce` tells a screen reader where a rule went, and keeps the focus on it. */
export function ruleRanking(form: Form, announce: (message: string, focusId: string) => void): TemplateResult {
  const { rules } = form.draft;
  const nameAt = (index: number): string => {
    const rule = rules[index];
    return typeof rule === 'string' ? RULE_NAMES[rule] : (rule?.name ?? '');
  };
  function move(from: number, to: number): void {
    if (!canMove(rules, from, to)) return;
    form.set('rules', moved(rules, from, to));
    announce(`${nameAt(from)} is now rule ${to + 1} of ${rules.length}.`, `rule-${to}-${to < from ? 'up' : 'down'}`);
  }
  const arrow = (index: number, step: -1 | 1): TemplateResult => {
    const way = step < 0 ? 'up' : 'down';
    return html`<button
      id="rule-${index}-${way}"
      class="small-button"
      data-repeatable
      aria-label="Move ${nameAt(index)} ${way}"
      aria-disabled=${canMove(rules, index, index + step) ? 'false' : 'true'}
      @click=${() => move(index, index + step)}
    >
      ${step < 0 ? '↑' : '↓'}
    </button>`;
  };
  const onDrop = (event: DragEvent, index: number): void => {
    const from = event.dataTransfer?.getData(DRAGGED);
    if (from) move(Number(from), index);
  };

  return html`<p class="quiet">
      When two apply, the higher wins. Drag a rule, or use its arrows. The hard stops always come first.
    </p>
    <ol class="plain stack tight" aria-label="Rules in rank">
      ${rules.map(
        (rule, index) =>
          html`<li class="rule">
            <div
              class="rank"
              draggable="true"
              @dragstart=${(event: DragEvent) => event.dataTransfer?.setData(DRAGGED, String(index))}
              @dragover=${(event: Event) => event.preventDefault()}
              @drop=${(event: DragEvent) => onDrop(event, index)}
            >
              <span aria-hidden="true" class="quiet">⠿</span>
              <span
                >${nameAt(index)}
                <span class="quiet">${typeof rule === 'string' ? BUILT_IN_RULES[rule].kind : 'your rule'}</span></span
              >
              ${arrow(index, -1)} ${arrow(index, 1)}
            </div>
            ${typeof rule === 'string' ? nothing : ownRuleFields(form, `rules.${index}`)}
          </li>`,
      )}
    </ol>
    <p>
      <button
        id="add-rule"
        class="small-button"
        @click=${() => form.set('rules', rules.toSpliced(rules.indexOf('no-advice'), 0, NEW_RULE))}
      >
        Add a rule
      </button>
    </p>`;
}
