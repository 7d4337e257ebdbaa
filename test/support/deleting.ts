// Each way of deleting, checked by searching the profile's files. It is the same in every browser.
import { expect } from 'playwright/test';
import { DAY, MINUTE, toIso } from '../../core/time.js';
import { ics } from './feed-server.js';
import { intending } from './journal-entries.js';
import { filesHolding } from './profile-search.js';

/** No two letters stand together twice, so that compression cannot hide them. */
const WORDS = {
  deleted: 'QxZjVkWqJz',
  expired: 'XvKqZwJxVq',
  switchedOff: 'WzXkQjKvZq',
  emptied: 'JqVxWkZvQz',
  title: 'KzJwXqVjWx',
  fileName: 'ZkQvJkXwVz',
  modelKey: 'qwzxjvkxqk',
};

export async function expectDeletingToLeaveNothing({ profile, send, overview }) {
  const run = (word, age = 0) => ({ ...intending(`to ask ${word} 静`), startedAt: toIso(Date.now() - age) });
  /** The control is that the search finds the word first. */
  async function expectGone(word, deleting) {
    expect(filesHolding(profile, word), 'before deleting').not.toEqual([]);
    await deleting();
    await expect.poll(() => filesHolding(profile, word), { timeout: 30_000 }).toEqual([]);
  }

  await send('changeSettings', { journal: true, answerHistory: true });
  const runs = [run(WORDS.deleted), run(WORDS.expired, 40 * DAY), run(WORDS.switchedOff)];
  await send('importJournal', runs);
  await expectGone(WORDS.deleted, () => send('deleteEntry', runs[0].id));
  await expectGone(WORDS.expired, () => send('changeSettings', { retentionDays: 30 }));
  await expectGone(WORDS.switchedOff, () => send('changeSettings', { answerHistory: false }));
  await send('changeSettings', { answerHistory: true });
  await send('importJournal', [run(WORDS.emptied)]);
  await expectGone(WORDS.emptied, () => send('deleteJournal'));

  const start = Date.now() + 90 * MINUTE;
  const texts = [ics([{ id: 'review', title: `${WORDS.title} review`, start, end: start + 30 * MINUTE }])];
  await send('addFile', { name: `${WORDS.fileName}.ics`, texts });
  const [{ id }] = (await overview()).calendars;
  await expectGone(WORDS.title, () => send('removeCalendar', id));
  expect(filesHolding(profile, WORDS.fileName)).toEqual([]);

  // A secret is encrypted, so it is its file that is searched for, by the field that holds it.
  await send('changeSettings', { modelUrl: 'http://127.0.0.1:9/v1' });
  await send('setModelKey', `sk-${WORDS.modelKey}`);
  expect(filesHolding(profile, WORDS.modelKey)).toEqual([]);
  await expectGone('d":{"iv', () => send('setModelKey', ''));
}

export const DELETED_WORDS = Object.values(WORDS);
