import { button, finishWithoutBreathing, meetingIn, openRow, PANEL_SIZE } from '../../support/advisor.js';
import { DELETED_WORDS, expectDeletingToLeaveNothing } from '../../support/deleting.js';
import { expect, LOOPBACK, test } from '../../support/extension.js';
import { feedServer } from '../../support/feed-server.js';
import { filesHolding } from '../../support/profile-search.js';
import { storedProfile, writeDatabases } from '../../support/stored-profile.js';

const found = (extension, ...words) =>
  expect.poll(() => filesHolding(extension.profile, ...words), { timeout: 30_000 });

// Each starts the browser more than once, and reads its whole profile many times.
test.slow();

async function restart(extension) {
  await extension.close();
  await extension.launch();
}

test('what is deleted leaves the profile, in every way of deleting', async ({ extension }) => {
  const { profile, overview } = extension;
  await expectDeletingToLeaveNothing({ profile, overview, send: (...input) => extension.send(...input) });
  await restart(extension);
  expect(filesHolding(profile, ...DELETED_WORDS)).toEqual([]);
});

test('a typed answer goes when answer history is switched off, and a feed leaves nothing', async ({ extension }) => {
  const [typed, title, address] = ['QxZjVkWqJz', 'XvKqZwJxVq', 'WzXkQjKvZq'];
  await extension.send('changeSettings', { journal: true, answerHistory: true });
  await finishWithoutBreathing(await extension.open('sidepanel.html', PANEL_SIZE), ['a review', typed, 'heard']);
  await found(extension, typed).not.toEqual([]);
  const options = await extension.open('options.html');
  await openRow(options, 'Journal');
  await options.getByLabel('Also keep my answers').click();
  await button(options, 'Switch off and delete my answers').click();
  await found(extension, typed).toEqual([]);

  // While Playwright intercepts requests, Chromium caches even those that ask it not to.
  await extension.context.unrouteAll();
  const feed = await feedServer([meetingIn(90, `${title} review`)]);
  await extension.grant(LOOPBACK);
  await extension.subscribe(`${feed.url}?${address}`);
  await expect.poll(extension.titles).toEqual([`${title} review`]);
  await extension.send('removeCalendar', (await extension.overview()).calendars[0].id);
  await restart(extension);
  expect(filesHolding(extension.profile, typed, title, address)).toEqual([]);
});

for (const format of [1, 2]) {
  test(`an update from format ${format} keeps the data, and clears the old databases’ files`, async ({ extension }) => {
    const [answer, title] = ['Jyxwold', 'Vexquoth'];
    const { local, databases } = storedProfile(format);
    await extension.call(writeDatabases, databases);
    // The control. A restart packs the rows into compressed tables, where the search must still find them.
    await restart(extension);
    for (const word of [answer, title]) await found(extension, word).toContainEqual(expect.stringMatching(/IndexedDB/));

    await extension.call((values) => chrome.storage.local.set({ ...values, migrated: [] }), local);
    await restart(extension);
    const { calendars, model, faults } = await extension.overview();
    expect([calendars.length, model.hasKey, faults, (await extension.journal()).length]).toEqual([2, true, [], 2]);
    await extension.send('deleteJournal');
    for (const { id } of calendars) await extension.send('removeCalendar', id);
    // Chromium may keep the emptied table's file until it next opens its databases.
    await restart(extension);
    await found(extension, answer, title, 'Qz4f9aXw').toEqual([]);
  });
}
