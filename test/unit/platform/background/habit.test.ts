import { expect, test } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { DAY, HOUR } from '../../../../core/time.js';
import { at } from '../../../support/meetings.js';
import { Laptop } from './laptop.js';

const inMemory = async () => JSON.stringify(await fakeBrowser.storage.session.get());

async function intending(text, settings = { carryIntention: true }) {
  const laptop = await Laptop.start(at('09:50'));
  await laptop.showPage([{ id: 'harlow', title: 'Harlow annual review', start: at('10:00'), end: at('10:00') + HOUR }]);
  await laptop.send('changeSettings', settings);
  await laptop.send('carryIntentions', [{ meetingId: 'harlow', text, runId: 'run' }]);
  return laptop;
}

test('an intention is in memory only, and is forgotten at midnight', async () => {
  const laptop = await intending('to let her finish');
  expect(JSON.stringify(await laptop.disk())).not.toContain('her finish');
  await laptop.runUntil(at('23:59'), { except: ['heartbeat', 'upkeep'] });
  expect(await inMemory()).toContain('her finish');
  await laptop.runUntil(at('00:00') + DAY, { except: ['heartbeat', 'upkeep'] });
  expect(await inMemory()).not.toContain('her finish');
});

test.each([
  ['the setting is switched off', (laptop) => laptop.send('changeSettings', { carryIntention: false })],
  ['it has been asked about', (laptop) => laptop.send('reflect', { meetingId: 'harlow', answer: 'kept' })],
])('an intention is forgotten once %s', async (_, act) => {
  await act(await intending('to let her finish'));
  expect(await inMemory()).not.toContain('her finish');
});

test.each([
  ['by default', 'to let her finish', {}],
  ['if it tells of a crisis', 'I want to kill myself', undefined],
])('no intention is kept %s', async (_, text, settings) => {
  await intending(text, settings);
  expect(await inMemory()).not.toContain(text);
});

test('the overview says which pinned intentions name somebody', async () => {
  const laptop = await intending('to listen');
  for (const text of ['to slow down', 'to let harlow finish']) await laptop.send('pinIntention', text);
  const { overview } = await fakeBrowser.storage.session.get('overview');
  expect(overview.pinnedWithNames).toEqual(['to let harlow finish']);
});

test('the advisor is told when their pinned intentions are damaged', async () => {
  const laptop = await intending('to listen');
  await laptop.send('pinIntention', 'to slow down');
  const { inFolder } = await import('../../../../platform/storage/files.js');
  await inFolder('state', (folder) => folder.write('pinned-intentions', '{"iv":[1],"data":[2]}'));
  await laptop.restart();
  expect(await laptop.overview()).toMatchObject({ pinnedIntentions: [], faults: [{ code: 'storage-repaired' }] });
});
