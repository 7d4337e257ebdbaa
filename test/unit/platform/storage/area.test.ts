import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { Area, readingOnce } from '../../../../platform/storage/area.js';

vi.mock('wxt/browser', async () => ({ browser: (await import('wxt/testing/fake-browser')).fakeBrowser }));

const area = new Area('session', (_, stored) => stored ?? []);

beforeEach(() => fakeBrowser.reset());

test('an update asks the browser once for a value, and the next asks again', async () => {
  const get = vi.spyOn(fakeBrowser.storage.session, 'get');
  await readingOnce(() => Promise.all([area.get('list'), area.get('list'), area.set({ list: [] })]));
  expect(get).toHaveBeenCalledTimes(1);
  await fakeBrowser.storage.session.set({ list: ['from a page'] });
  expect(await readingOnce(() => area.get('list'))).toEqual(['from a page']);
});

test('an update reads what it wrote, also when it altered the value in place', async () => {
  await area.set({ list: ['first'] });
  const seen = await readingOnce(async () => {
    const list = await area.get('list');
    list.push('second');
    await area.set({ list });
    return area.get('list');
  });
  expect(seen).toEqual(['first', 'second']);
  expect(await area.get('list')).toEqual(seen);
});

test('a read that failed is tried again in the same update', async () => {
  await area.set({ list: ['kept'] });
  vi.spyOn(fakeBrowser.storage.session, 'get').mockRejectedValueOnce(new Error('IO error'));
  expect(await readingOnce(() => area.get('list').catch(() => area.get('list')))).toEqual(['kept']);
});
