import { clients } from '../clients.js';

// Wherever you serve dist/. It may be on another origin.
const address = new URL('../warmup-agent/frame.html', location.href);
address.searchParams.set('origin', location.origin);
address.searchParams.set('phrasing', 'natural');
const frame = document.querySelector('iframe');

function handOver() {
  const client = clients[location.hash || '#harlow'];
  const handoff = { version: 1, source: 'example', clientName: client?.name, reference: client?.id };
  frame.contentWindow.postMessage({ type: 'warmup-handoff', handoff }, address.origin);
}

function log(text) {
  document.querySelector('ol').appendChild(document.createElement('li')).textContent = text;
}

addEventListener('message', ({ origin, data }) => {
  if (origin !== address.origin) return;
  if (data?.type === 'warmup-ready') handOver();
  if (data?.type === 'warmup-end') log(`Warm-up ${data.detail.status}`);
  if (data?.type === 'warmup-error') console.error(data.detail.message);
});
addEventListener('hashchange', handOver);

frame.src = address.href;
