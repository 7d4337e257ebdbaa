import { find } from '../find.js';
import type { Attributes } from './tag.js';

const DEFAULT_ROUNDS = 3;
const MOST_ROUNDS = { default: 4, otherPatterns: 10 };

// Each control is named after its attribute, and has an empty value at the attribute's default.
type Control = HTMLInputElement | HTMLSelectElement;

function valueOf(control: Control): string | undefined {
  if (control.type === 'checkbox') return control.checked ? '' : undefined;
  const value = control.value.trim();
  if (!value) return undefined;
  return control.type === 'datetime-local' ? instantOf(value) : value;
}

/** A colour field cannot be empty, so the colour that it starts with stands for none. */
export function readBrand(): string {
  const { value, defaultValue } = find<HTMLInputElement>('#brand');
  return value === defaultValue ? '' : value;
}

/** The field holds local time; the tag needs an instant. A year that is still being typed may be none. */
function instantOf(localTime: string): string | undefined {
  const date = new Date(localTime);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString().replace('.000Z', 'Z');
}

export function readSettings(form: HTMLFormElement): Attributes {
  const attributes: Attributes = new Map();
  for (const control of form.querySelectorAll<Control>('[name]')) {
    const value = valueOf(control);
    if (value !== undefined) attributes.set(control.name, value);
  }
  return attributes;
}

/** Offers only the counts that the chosen pattern allows, and keeps the choice as near as it can. */
export function offerRounds(): void {
  const rounds = find<HTMLSelectElement>('[name=rounds]');
  const most = find<HTMLSelectElement>('[name=pattern]').value ? MOST_ROUNDS.otherPatterns : MOST_ROUNDS.default;
  if (rounds.length === most) return;

  const chosen = Math.min(Number(rounds.value) || DEFAULT_ROUNDS, most);
  const counts = Array.from({ length: most }, (_, index) => index + 1);
  rounds.replaceChildren(...counts.map((count) => new Option(`${count}`, count === DEFAULT_ROUNDS ? '' : `${count}`)));
  rounds.selectedIndex = chosen - 1;
}
