const SHORTCUTS = { n: 'New note', e: 'Edit' };

function log(text) {
  document.querySelector('ol').appendChild(document.createElement('li')).textContent = text;
}

document.querySelector('warmup-agent').addEventListener('warmup-end', ({ detail }) => log(`Warm-up ${detail.status}`));

// The usual check cannot see a text box inside a shadow root, so the element keeps its keys to itself.
document.addEventListener('keydown', (event) => {
  if (event.target.matches('input, textarea') || !SHORTCUTS[event.key]) return;
  event.preventDefault();
  log(SHORTCUTS[event.key]);
});
