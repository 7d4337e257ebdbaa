import { find } from '../find.js';
import { nextMeeting } from './meetings.js';

const agent = find('warmup-agent');
const useName = find<HTMLInputElement>('#use-name');
const inline = find<HTMLInputElement>('#inline');
const { start } = nextMeeting(new Date());

function passClientName(): void {
  if (useName.checked) agent.setAttribute('client-name', find('#client-name').textContent);
  else agent.removeAttribute('client-name');
}

/** Only the launcher is given the meeting, so the inline form has no countdown. */
function passDisplay(): void {
  agent.setAttribute('display', inline.checked ? 'inline' : 'launcher');
  agent.setAttribute('meeting-start', inline.checked ? '' : start.toISOString());
}

function listEvent(event: Event): void {
  const type = document.createElement('b');
  type.textContent = event.type;
  const item = document.createElement('li');
  item.append(type, ` ${JSON.stringify((event as CustomEvent<unknown>).detail)}`);
  find('#events').append(item);
}

function showNextMeeting(): void {
  const time = find<HTMLTimeElement>('#next-meeting');
  time.dateTime = start.toISOString();
  time.textContent = start.toLocaleString('en-US', { weekday: 'long', hour: 'numeric', minute: '2-digit' });
}

for (const type of ['warmup-due', 'warmup-start', 'warmup-stage', 'warmup-end'])
  agent.addEventListener(type, listEvent);
useName.addEventListener('change', passClientName);
inline.addEventListener('change', passDisplay);
// Going back to the page restores the switches with no change event.
window.addEventListener('pageshow', passClientName);
window.addEventListener('pageshow', passDisplay);
inline.checked = new URLSearchParams(location.search).has('inline');
passDisplay();
showNextMeeting();
