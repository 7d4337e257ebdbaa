import { find } from '../find.js';
import { nextMeeting } from './meetings.js';

const agent = find('warmup-agent');
const useName = find<HTMLInputElement>('#use-name');

function passClientName(): void {
  if (useName.checked) agent.setAttribute('client-name', find('#client-name').textContent);
  else agent.removeAttribute('client-name');
}

function listEvent(event: Event): void {
  const type = document.createElement('b');
  type.textContent = event.type;
  const item = document.createElement('li');
  item.append(type, ` ${JSON.stringify((event as CustomEvent<unknown>).detail)}`);
  find('#events').append(item);
}

function showNextMeeting(): void {
  const { start } = nextMeeting(new Date());
  const time = find<HTMLTimeElement>('#next-meeting');
  time.dateTime = start.toISOString();
  time.textContent = start.toLocaleString('en-US', { weekday: 'long', hour: 'numeric', minute: '2-digit' });
}

for (const type of ['warmup-start', 'warmup-stage', 'warmup-end']) agent.addEventListener(type, listEvent);
useName.addEventListener('change', passClientName);
// Going back to the page restores the switch with no change event.
window.addEventListener('pageshow', passClientName);
showNextMeeting();
