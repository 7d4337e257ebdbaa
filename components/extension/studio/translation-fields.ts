// A box in each other language for every line that the firm has written.
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { changedFields } from '../../../core/companion/definition/changes.js';
import { valueAt } from '../../../core/companion/definition/draft.js';
import { textsIn } from '../../../core/companion/definition/lines.js';
import { defaultCompanion } from '../../../core/companion/definition/parse.js';
import type { Companion } from '../../../core/companion/definition/schema.js';
import { closestLanguage } from '../../../core/ritual/languages/tags.js';
import type { Hint } from '../../../core/ritual/script.js';
import { LANGUAGES } from '../../../core/translation/languages.js';
import type { Form } from './form.js';
import { hintAsLine, hintIn } from './voice-fields.js';

const TRANSLATABLE = /^script\.(?!language)|\.(?:tagline|greeting|notice|crisisResource|nudges|weekly)$/;
const RULE_MESSAGES = 'ruleMessages.';

/** The firm's own wording of each line that it has written or translated, by its path in a translation. */
function linesToTranslate(draft: Companion, language: string): Map<string, unknown> {
  const written = changedFields(defaultCompanion, draft).filter((path) => TRANSLATABLE.test(path));
  const translated = textsIn(draft.translations[language]).map(([path]) =>
    path.startsWith(RULE_MESSAGES) ? path : path.replace(/\.\d+(?:\.\w+)?$/, ''),
  );
  const rules = draft.rules.filter((rule) => typeof rule !== 'string');
  return new Map([
    ...[...written, ...translated].map((path) => [path, valueAt(draft, path) ?? ''] as const),
    ...rules.map(({ name, message }) => [RULE_MESSAGES + name, message] as const),
  ]);
}

function translationField(form: Form, language: string, line: string, own: unknown): TemplateResult {
  const path = `translations.${language}.${line}`;
  const name = form.controlFor(line)?.label ?? line.replace(RULE_MESSAGES, 'Message of ');
  const label = `${name} (${language})`;
  if (typeof own === 'string') return form.text(path, label, own, 2);
  if (!line.startsWith('script.hints'))
    return form.list(path, label, (own as string[]).join(' · '), (valueAt(form.draft, path) ?? []) as string[]);
  const asLines = (hints: unknown = []): string[] => (hints as Hint[]).map(hintAsLine);
  return form.list(path, label, asLines(own).join(' · '), asLines(valueAt(form.draft, path)), hintIn);
}

/** It takes each line's name from the line's own control, so it is drawn after them. */
export function translationFields(form: Form): TemplateResult {
  const given = Object.keys(form.draft.translations);
  const offered = LANGUAGES.filter((language) => !closestLanguage([form.draft.script.language, ...given], language));
  const fields = [...given, ...offered]
    .sort()
    .flatMap((language) => [...linesToTranslate(form.draft, language)].map((line) => [language, ...line] as const));
  return html`<p class="quiet">
      Each line that you change is listed here for the other languages. Where a box is empty, advisors see your line as
      you wrote it.
    </p>
    ${repeat(
      fields,
      ([language, line]) => `${language} ${line}`,
      (field) => translationField(form, ...field),
    )}`;
}
