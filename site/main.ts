import { find } from './find.js';
import { offerRounds, readBrand, readSettings } from './playground/settings.js';
import { writeStyle, writeTag } from './playground/tag.js';

const form = find<HTMLFormElement>('#settings');
const preview = find<HTMLElement & { restart(): void }>('#preview');

function showSettings(): void {
  offerRounds();
  const attributes = readSettings(form);
  for (const { name } of form.querySelectorAll<HTMLInputElement>('[name]')) {
    const value = attributes.get(name);
    if (value === undefined) preview.removeAttribute(name);
    else preview.setAttribute(name, value);
  }
  const brand = readBrand();
  preview.style.setProperty('--warmup-brand', brand);
  find('#tag').textContent = writeTag(attributes);
  find('#style').textContent = writeStyle(brand);
  find('#style-output').hidden = !brand;
  for (const status of document.querySelectorAll('.output [role=status]')) status.textContent = '';
}

/** Copies an element's text, and says what happened. Plain-http pages have no clipboard, and a browser may refuse. */
async function copyText(source: HTMLElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return 'Copied.';
  } catch {
    getSelection()?.selectAllChildren(source);
    return 'The browser would not copy. It is selected for you.';
  }
}

/** The breathing card has a sound switch of its own. */
function followSoundSwitch(event: Event): void {
  find<HTMLInputElement>('[name=sound]').checked = (event as CustomEvent<{ sound: boolean }>).detail.sound;
  showSettings();
}

function showReport(event: Event): void {
  find('#report').textContent = JSON.stringify((event as CustomEvent).detail, null, 2);
}

form.addEventListener('input', showSettings);
preview.addEventListener('warmup-preference', followSoundSwitch);
preview.addEventListener('warmup-end', showReport);
find('#restart').addEventListener('click', () => preview.restart());
// A run keeps the pace at which it started.
find('[name=pace]').addEventListener('change', () => preview.restart());
for (const button of document.querySelectorAll('.output button')) {
  const output = button.closest('.output') ?? document;
  const showOutcome = (outcome: string): string => (find('[role=status]', output).textContent = outcome);
  button.addEventListener('click', () => void copyText(find('code', output)).then(showOutcome));
}
showSettings();
