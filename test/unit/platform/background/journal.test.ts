import { expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { monthFrom } from '../../../../core/journal/month.js';
import { byKind } from '../../../../core/journal/records.js';
import { DAY, MINUTE, toIso } from '../../../../core/time.js';
import { entry, intending } from '../../../support/journal-entries.js';
import { at } from '../../../support/meetings.js';
import { Laptop } from './laptop.js';

const { readJournal } = await import('../../../../platform/storage/journal.js');

const event = (title, time) => ({ id: title, title, start: at(time), end: at(time) + 30 * MINUTE });
const iso = (time) => toIso(at(time));
const all = async () => (await readJournal()).records;
const stored = async () => byKind(await all());
const counted = async () => (await stored()).meetings.map(({ start }) => start.slice(11, 16));
const ran = (intention, extra) => ({ ...intending(intention), startedAt: toIso(Date.now()), ...extra });
const alarmNames = async () => (await fakeBrowser.alarms.getAll()).map(({ name }) => name);

async function withJournal(settings = { answerHistory: true }) {
  const laptop = await Laptop.start(at('09:00'));
  await laptop.send('changeSettings', { journal: true, ...settings });
  return laptop;
}

test('the last intention comes back for that client alone, whose name is nowhere on disk', async () => {
  const laptop = await withJournal();
  await laptop.endRun(ran('to slow down', { clientName: 'Priya Raman', startedAt: iso('08:00') }));
  await laptop.endRun(ran('to let her finish', { clientName: 'Priya Raman' }));
  expect(JSON.stringify([await laptop.disk(), await stored()])).not.toMatch(/priya|raman/i);
  await laptop.restart();
  expect(await laptop.send('lastIntention', ' RAMAN,  priya')).toBe('to let her finish');
  expect(await laptop.send('lastIntention', 'Arun Raman')).toBeUndefined();
  await laptop.send('changeSettings', { answerHistory: false });
  expect(await laptop.send('lastIntention', 'Priya Raman')).toBeUndefined();
});

test('a change of settings that is refused deletes no answer', async () => {
  const laptop = await withJournal();
  await laptop.endRun(ran('to let her finish', { clientName: 'Priya Raman' }));
  await expect(laptop.send('changeSettings', { answerHistory: false, workStart: 'noon' })).rejects.toThrow();
  expect(await laptop.send('lastIntention', 'Priya Raman')).toBe('to let her finish');
});

test('no hint holds a name, whether it is the run’s client or one that the agenda shows later', async () => {
  const laptop = await withJournal();
  await laptop.endRun(ran('to let plum finish', { clientName: 'Ada Plum' }));
  await laptop.send(
    'importJournal',
    ['ask zorblat why', 'to thank Quennell', 'to slow down'].map((text) => ran(text)),
  );
  await laptop.showPage([event('Zorblat annual review', '10:00')]);
  expect((await laptop.overview()).recentIntentions).toEqual(['to slow down']);
});

test('a client meeting is counted once it has begun, once, and taken back if it is removed', async () => {
  const laptop = await withJournal();
  const day = [
    event('Voss review', '08:00'),
    event('Harlow review', '10:00'),
    event('Dentist', '10:30'),
    event('Okafor review', '11:00'),
  ];
  await laptop.showPage(day);
  await laptop.send('startPractice');
  await laptop.wakeAt(at('09:02'));
  await laptop.wakeAt(at('10:40'));
  expect(await counted()).toEqual(['10:00']);
  await laptop.restart(at('11:05'));
  await laptop.showPage(day);
  expect(await counted()).toEqual(['10:00', '11:00']);
  await laptop.send('removeMeeting', { meetingId: (await laptop.overview()).meetings.at(-1).id, removed: true });
  expect(await counted()).toEqual(['10:00']);
  await laptop.send('deleteJournal');
  await laptop.restart(at('11:10'));
  expect(await counted()).toEqual([]);
});

/** A warm-up for the day's first meeting, whose intention is carried to it. */
async function withCarried(settings) {
  const laptop = await withJournal({ carryIntention: true, ...settings });
  await laptop.showPage([event('Harlow review', '10:00')]);
  const [{ id: meetingId }] = (await laptop.overview()).meetings;
  await laptop.endRun(ran('to slow down', { id: 'run', clientName: 'Ada Harlow', meetingStart: iso('10:00') }));
  await laptop.send('carryIntentions', [{ meetingId, text: 'to slow down', runId: 'run' }]);
  await laptop.wakeAt(at('12:00'));
  return [laptop, () => laptop.send('reflect', { meetingId, answer: 'kept' })];
}

test('a reflection goes and comes back with its run', async () => {
  const [laptop, reflect] = await withCarried({ answerHistory: true });
  await reflect();
  const before = await stored();
  expect(before.reflections).toMatchObject([{ answer: 'kept', meetingStart: iso('10:00'), intention: 'to slow down' }]);
  const reflections = await laptop.send('deleteEntry', 'run');
  expect(laptop.files.allText()).not.toContain('slow');
  await laptop.send('restoreEntry', before.entries[0], reflections);
  expect(await stored()).toEqual(before);
});

test.each([['deleteJournal'], ['deleteEntry', 'run'], ['changeSettings', { answerHistory: false }]])(
  'after %s, a carried intention does not return through its reflection',
  async (...deleting) => {
    const [laptop, reflect] = await withCarried({ answerHistory: true });
    await laptop.send(...deleting);
    await reflect();
    expect(laptop.files.allText()).not.toMatch(/slow|client/);
  },
);

test('a run that ended before the journal was emptied is not added after', async () => {
  const [laptop] = await withCarried({ answerHistory: true });
  await laptop.send('deleteJournal');
  await laptop.endRun(ran('to ask', { startedAt: iso('11:55') }));
  await laptop.endRun(ran('to listen', { id: 'later' }));
  expect((await stored()).entries).toMatchObject([{ id: 'later' }]);
});

test('only switching answer history off deletes answers, and the outcomes stay', async () => {
  const [laptop] = await withCarried({ answerHistory: true });
  await laptop.send('changeSettings', { journal: false });
  await laptop.send('changeSettings', { journal: true });
  expect((await stored()).entries[0].answers.intention).toBe('to slow down');
  await laptop.send('changeSettings', { answerHistory: false });
  expect((await stored()).entries).toEqual([entry({ id: 'run', startedAt: iso('09:00'), meetingStart: iso('10:00') })]);
});

test('switching answer history off leaves no answer of an import under way, and Undo brings none back', async () => {
  const laptop = await withJournal();
  const months = Array.from({ length: 24 }, (_, n) =>
    ran('to slow down', { startedAt: toIso(at('08:00') - n * 31 * DAY) }),
  );
  await Promise.all([laptop.send('importJournal', months), laptop.send('changeSettings', { answerHistory: false })]);
  await laptop.send('restoreEntry', ran('to slow down'));
  expect((await stored()).entries).toHaveLength(25);
  expect(JSON.stringify(await all())).not.toContain('slow down');
});

test('without answer history nothing typed is kept, even from an import, and without the journal nothing', async () => {
  const [laptop, reflect] = await withCarried({});
  await reflect();
  const imported = ran('to slow down');
  expect(await laptop.send('importJournal', [imported])).toMatchObject({ answersLeftOut: true });
  await laptop.send('changeSettings', { journal: false });
  await laptop.endRun(ran('to slow down'));
  expect([(await all()).length, laptop.files.allText()]).toEqual([4, expect.not.stringMatching(/slow|client/)]);

  await laptop.send('changeSettings', { journal: true, answerHistory: true });
  await laptop.send('importJournal', [imported]);
  expect((await stored()).entries.at(-1)).toEqual(imported);
});

test('a clock a year ahead for one start deletes nothing, and a real absence only puts the deleting off', async () => {
  const [laptop, reflect] = await withCarried({ answerHistory: true, retentionDays: 90 });
  await reflect();
  await laptop.restart(at('12:00') + 365 * DAY);
  await laptop.runUntil(at('18:00') + 365 * DAY);
  await laptop.restart(at('13:00'));
  expect(await all()).toHaveLength(3);
  await laptop.restart(at('12:00') + 91 * DAY);
  await laptop.restart(at('12:00') + 94 * DAY);
  expect(await all()).toEqual([]);
});

test.each([
  ['moved by a minute', [event('Harlow review', '10:01'), event('Okafor review', '11:00')], [1, 1]],
  ['swapped with another', [event('Okafor review', '10:00'), event('Harlow review', '11:00')], [0, 1]],
])('a warm-up stays with a meeting that is %s', async (_, changed, warmedUp) => {
  const laptop = await withJournal();
  await laptop.showPage([event('Harlow review', '10:00'), event('Okafor review', '11:00')]);
  const [{ id: meetingId, start: meetingStart }] = (await laptop.overview()).meetings;
  await laptop.endRun(ran('to ask', { meetingId, meetingStart }));
  await laptop.showPage(changed);
  for (const [index, time] of ['10:30', '11:30'].entries()) {
    await laptop.wakeAt(at(time));
    expect(monthFrom(await stored(), 0, at(time))).toMatchObject({ meetings: index + 1, warmedUp: warmedUp[index] });
  }
});

test('a paused retention wakes nothing', async () => {
  await withJournal({ journal: false, retentionDays: 30 });
  expect(await alarmNames()).toEqual([]);
});

test('a journal that cannot be written stops no nudge', async () => {
  const laptop = await withJournal();
  await laptop.showPage([event('Harlow review', '09:10'), event('Okafor review', '11:00')]);
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  laptop.files.beforeWrite = () => Promise.reject(new Error('The disk has failed.'));
  await laptop.runUntil(at('11:00'), { except: ['heartbeat'] });
  expect(laptop.times()).toEqual(['09:05', '10:55']);
  laptop.files.beforeWrite = () => undefined;
  await laptop.wakeAt(at('11:01'));
  expect(await counted()).toEqual(['09:10', '11:00']);
});
