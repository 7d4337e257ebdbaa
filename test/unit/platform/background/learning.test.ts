import { expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { learn } from '../../../../core/agenda/kinds/learn.js';
import { HOUR, MINUTE } from '../../../../core/time.js';
import { entry } from '../../../support/journal-entries.js';
import { at } from '../../../support/meetings.js';
import { Laptop } from './laptop.js';

// It needs the fake browser, which the laptop sets up.
const { teachingFile } = await import('../../../../platform/storage/sealed-files.js');
const { inFolder } = await import('../../../../platform/storage/files.js');

vi.mock('../../../../core/agenda/kinds/learn.js', { spy: true });

const event = (title, time, minutes = 30) => ({ id: title, title, start: at(time), end: at(time) + minutes * MINUTE });
const clients = [event('Harlow YR', '10:00'), event('Okafor YR', '11:00'), event('Voss YR', '12:00')];
const others = [event('Harlow Zq', '13:00'), event('Okafor Zq', '14:00'), event('Voss Zq', '15:00')];
const unseen = [event('Ito YR', '16:00'), event('Ito Zq', '17:00')];
const UNSURE = 'Guild lunch';

async function start(meetings, options = {}) {
  const laptop = await Laptop.start(at('09:00'), options);
  await laptop.showPage(meetings);
  return laptop;
}
const rows = async (laptop) => (await laptop.overview()).meetings;
const row = async (laptop, title) => (await rows(laptop)).find((each) => each.title === title);
const nudgedTitles = async (laptop) =>
  (await rows(laptop)).filter(({ kind }) => kind === 'client').map(({ title }) => title);
const learned = async () => (await fakeBrowser.storage.session.get('learning')).learning.fit.learned;

async function checkWeek(laptop, ticked = clients, unticked = others) {
  const answer =
    (isClient) =>
    async ({ title }) => ({ meetingId: (await row(laptop, title)).id, isClient });
  await laptop.send('checkWeek', await Promise.all([...ticked.map(answer(true)), ...unticked.map(answer(false))]));
}

test('a checked week teaches titles that it did not hold, over a restart, with no word on disk', async () => {
  const laptop = await start([...clients, ...others, ...unseen]);
  expect(await nudgedTitles(laptop)).toContain('Ito Zq');
  await checkWeek(laptop);
  await laptop.restart();
  await laptop.showPage(unseen);
  expect(await nudgedTitles(laptop)).toEqual(['Ito YR']);
  expect((await row(laptop, 'Ito Zq')).clues[0]).toEqual({ text: 'Zq', taught: true });
  const stored = JSON.stringify([await laptop.disk(), (await teachingFile.read()).answers]);
  expect(stored + laptop.files.allText()).not.toMatch(/harlow|okafor|word:/i);
});

test('a checked week outranks a word list and an earlier correction, and Undo brings both back', async () => {
  const laptop = await start([...clients, ...others]);
  await laptop.send('changeSettings', { excludeWords: ['voss'] });
  await laptop.send('markMeeting', { meetingId: (await row(laptop, 'Harlow YR')).id, isClientMeeting: false });
  const before = [await rows(laptop), await learned()];
  await checkWeek(laptop);
  expect(await nudgedTitles(laptop)).toEqual(clients.map(({ title }) => title));
  await laptop.send('undoCheckedWeek');
  expect([await rows(laptop), await learned()]).toEqual(before);
});

test.each(['series', 'title'])('taking back a correction of the %s restores the weights exactly', async (scope) => {
  const laptop = await start([...clients, ...others]);
  await checkWeek(laptop);
  const [before, { id: meetingId }] = [await learned(), await row(laptop, 'Voss YR')];
  await laptop.send('markMeeting', { meetingId, isClientMeeting: false, scope });
  expect(await learned()).not.toEqual(before);
  await laptop.send('markMeeting', { meetingId, isClientMeeting: null, scope });
  expect(await learned()).toEqual(before);
});

test('forgetting leaves nothing', async () => {
  const laptop = await start([...clients, ...others, ...unseen]);
  const untaught = await rows(laptop);
  await checkWeek(laptop);
  await laptop.send('forgetTeaching');
  expect([await rows(laptop), await teachingFile.read()]).toEqual([untaught, undefined]);
});

test('under a firm’s lock nothing is learned, and a correction still holds', async () => {
  const laptop = await start([...clients, ...others], {
    policy: { learnFromAnswers: false, locked: ['learnFromAnswers'] },
  });
  await expect(checkWeek(laptop)).rejects.toThrow('switched learning off');
  await laptop.send('markMeeting', { meetingId: (await row(laptop, 'Voss Zq')).id, isClientMeeting: false });
  await laptop.runUntil(at('16:00'), { except: ['heartbeat'] });
  expect(await nudgedTitles(laptop)).not.toContain('Voss Zq');
  expect(await teachingFile.read()).toBeUndefined();
});

test('a nudge becomes an answer once its meeting is over, and no idle wake fits the weights', async () => {
  const laptop = await start([clients[0]]);
  await laptop.runUntil(at('10:20'));
  expect(await teachingFile.read()).toBeUndefined();
  await laptop.runUntil(at('10:40'));
  await laptop.send('refresh');
  expect((await teachingFile.read()).answers).toMatchObject([{ source: 'nudged', isClient: true }]);
  vi.mocked(learn).mockClear();
  await laptop.runUntil(at('10:40') + 6 * HOUR);
  expect(learn).not.toHaveBeenCalled();
});

test('an unsure event holds back no nudge, and its notification can say that it is no client', async () => {
  const laptop = await start([event(UNSURE, '10:00', 45), event('Harlow annual review', '10:45')]);
  expect(await row(laptop, UNSURE)).toMatchObject({ kind: 'client', unsure: true });
  expect((await row(laptop, 'Harlow annual review')).nudgeAt).toBe(at('10:40'));
  await laptop.runUntil(at('09:56'));
  const [[id, { buttons }]] = Object.entries(await fakeBrowser.notifications.getAll());
  expect(buttons.map(({ title }) => title)).toEqual(['Snooze for a minute', 'Not a client meeting']);
  await fakeBrowser.notifications.onButtonClicked.trigger(id, 1);
  await laptop.settle();
  expect([await nudgedTitles(laptop), await laptop.onScreen()]).toEqual([['Harlow annual review'], []]);
});

test('a word list stored with a release’s defaults counts only for the advisor’s own words', async () => {
  const excludeTitles = 'lunch,lunch break,break,gym,commute,travel,hold,blocked,admin,pottery'.split(',');
  const stored = { settings: { version: 1, chosen: { excludeTitles } } };
  const laptop = await start([event('Lunch', '12:00'), event('Pottery', '14:00')], { stored });
  expect((await rows(laptop)).map(({ reason }) => reason)).toEqual(['title', 'excluded']);
});

test('a finished warm-up teaches that its meeting is with a client, and an abandoned one teaches nothing', async () => {
  const laptop = await start([clients[0]]);
  const { id: meetingId, start: meetingStart } = await row(laptop, 'Harlow YR');
  const abandoned = { status: 'abandoned', abandonedAt: 'QUESTION_2', branch: null, didBreathe: false };
  await laptop.endRun({ ...entry({ id: 'left', ...abandoned }), meetingId, meetingStart });
  expect(await teachingFile.read()).toBeUndefined();
  await laptop.endRun({ ...entry({ id: 'finished' }), meetingId, meetingStart });
  expect((await teachingFile.read()).answers).toMatchObject([{ source: 'warmed-up', isClient: true }]);
});

test.each([
  ['damaged', (folder) => folder.write('teaching', '{"iv":[1],"data":[2]}')],
  ['emptied', (folder) => folder.write('teaching', '')],
])('the advisor is told once when what they taught is %s', async (_, spoil) => {
  const laptop = await start([...clients, ...others]);
  await checkWeek(laptop);
  await inFolder('state', spoil);
  await laptop.restart();
  expect((await laptop.overview()).faults).toEqual([{ code: 'storage-repaired' }]);
  await laptop.send('dismissNotice', 'storage-repaired');
  await laptop.restart();
  expect((await laptop.overview()).faults).toEqual([]);
});
