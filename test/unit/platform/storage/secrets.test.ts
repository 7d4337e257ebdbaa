import { expect, test, vi } from 'vitest';
import { Laptop } from '../background/laptop.js';
import { savedModelKey, savedSubscriptions } from '../../../../platform/storage/secrets.js';
import { inVault, single } from '../../../../platform/storage/vault.js';
import plain from '../../../fixtures/stored/vault-1.json';
import { at } from '../../../support/meetings.js';

const MODEL = { model: 'endpoint', modelUrl: 'https://model.example/v1', modelName: 'small' };
const raw = () => inVault((vault) => vault.getAll('subscriptions'));
const troubles = async (laptop) =>
  (await laptop.overview()).calendars.map(({ name, failure }) => [name, failure?.code]);

/** Started on a vault that holds its secrets as plain text, as the first release's did. */
async function updated() {
  const laptop = await Laptop.start(at('09:00'), { policy: MODEL });
  for (const feed of plain.subscriptions) await inVault((vault) => vault.put('subscriptions', feed));
  await single.set('modelKey', plain.modelKey);
  expect([await savedSubscriptions(), await savedModelKey()]).toEqual([plain.subscriptions, plain.modelKey]);
  await laptop.restart();
  return laptop;
}

test('plain secrets are encrypted at the first start, and still work', async () => {
  const laptop = await updated();
  const asText = (_, value) => (value instanceof ArrayBuffer ? new TextDecoder().decode(value) : value);
  expect(JSON.stringify([await raw(), await single.get('modelKey')], asText)).not.toMatch(/private-|ssword|dana/);
  expect([await savedSubscriptions(), await savedModelKey()]).toEqual([plain.subscriptions, plain.modelKey]);
  await expect(crypto.subtle.exportKey('raw', await single.get('sealingKey'))).rejects.toThrow('not extractable');

  const fetch = vi.spyOn(globalThis, 'fetch');
  await laptop.restart();
  const [, { headers }] = fetch.mock.calls.find(([url]) => url === plain.subscriptions[0].url);
  expect(headers.get('Authorization')).toBe(`Basic ${Buffer.from('dana:pässword-7731').toString('base64')}`);
});

test('a damaged secret costs only itself, says so, and can be removed', async () => {
  const laptop = await updated();
  const [first] = await raw();
  new Uint8Array(first.sealed.data)[0] ^= 1;
  await inVault((vault) => vault.put('subscriptions', first));
  await laptop.restart();
  const well = ['other.example', undefined];
  expect(await troubles(laptop)).toEqual([['feeds.example', 'lost'], well]);
  expect([await laptop.badge(), await savedModelKey()]).toEqual(['!', plain.modelKey]);
  await laptop.send('removeCalendar', first.id);
  expect(await troubles(laptop)).toEqual([well]);
});

test('with the key gone, each secret says so, and new ones can be saved', async () => {
  const laptop = await updated();
  await single.delete('sealingKey');
  await laptop.restart();
  const { model, faults } = await laptop.overview();
  expect([model.health.failure.message, faults]).toEqual([expect.stringContaining('could not be decrypted'), []]);
  await laptop.send('setModelKey', 'sk-new');
  expect([(await savedModelKey()).key, (await laptop.overview()).model.health]).toEqual(['sk-new', undefined]);
});
