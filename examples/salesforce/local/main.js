// Stands in for a Lightning record page. Add ?closed to the address for the closed shadow root.
import '@lwc/synthetic-shadow';
import { createElement } from 'lwc';
import { clients } from '../../clients.js';
import ClientWarmup from '../force-app/main/default/lwc/clientWarmup/clientWarmup.js';

const component = createElement('c-client-warmup', { is: ClientWarmup });
component.closedShadowRoot = new URLSearchParams(location.search).has('closed');
component.addEventListener('report', ({ detail }) => {
  document.querySelector('ol').appendChild(document.createElement('li')).textContent = `Warm-up ${detail.status}`;
});

function showRoute() {
  const client = clients[location.hash || '#harlow'];
  if (!client) return component.remove();
  component.recordId = client.id;
  if (!component.isConnected) document.querySelector('main').appendChild(component);
}

addEventListener('hashchange', showRoute);
showRoute();
