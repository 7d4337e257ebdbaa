import { find } from './find.js';
import { copyText } from './playground/copy.js';
import { offerRounds, readSettings } from './playground/settings.js';
import { writeTag } from './playground/tag.js';

const form = find<HTMLFormElement>('#settings');
const tag = find('#tag');
const copyStatus = find('#copy-status');
const preview = find<HTMLElement & { restart(): void }>('#preview');

function showSettings(): void {
  offerRounds();
  const attributes = readSettings(form);
  for (const { name } of form.querySelectorAll<HTMLInputElement>('[name]')) {
    const value = attributes.get(name);
    if (value === undefined) preview.removeAttribute(name);
    else preview.setAttribute(name, value);
  }
  tag.textContent = writeTag(attributes);
  copyStatus.textContent = '';
}

/** The breathing card has a sound switch of its own. */
function followSoundSwitch(event: Event): void {
  find<HTMLInputElement>('[name=sound]').checked = (event as CustomEvent<{ sound: boolean }>).detail.sound;
  showSettings();
}

form.addEventListener('input', showSettings);
preview.addEventListener('warmup-preference', followSoundSwitch);
find('#restart').addEventListener('click', () => preview.restart());
find('#copy').addEventListener('click', () => void copyText(tag).then((outcome) => (copyStatus.textContent = outcome)));
showSettings();
