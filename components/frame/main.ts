/** The script of dist/frame.html, for hosts that allow only frames. */
import { messageOf } from '../../core/faults.js';
import '../warmup-agent/index.js';
import { OPTIONS, parentOriginOf } from './address.js';
import { bridge } from './bridge.js';

function ritual(query: URLSearchParams): HTMLElement {
  const origin = parentOriginOf(query);
  const element = document.createElement('warmup-agent');
  for (const [name, value] of query) {
    if (OPTIONS.includes(name)) element.setAttribute(name, value);
    else if (name !== 'origin') console.warn(`warmup-agent: ignoring ?${name}; the options are ${OPTIONS.join(', ')}.`);
  }
  bridge(element, origin);
  return element;
}

function refusal(error: unknown): HTMLElement {
  const alert = document.createElement('p');
  alert.setAttribute('role', 'alert');
  alert.textContent = `This warm-up is not set up yet. ${messageOf(error)}`;
  return alert;
}

const main = document.querySelector('main');
try {
  main?.append(ritual(new URLSearchParams(location.search)));
} catch (error) {
  main?.append(refusal(error));
}
