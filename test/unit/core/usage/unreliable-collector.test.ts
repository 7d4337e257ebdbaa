import { expect, onTestFinished, test, vi } from 'vitest';
import { isDown } from '../../../../core/network/health.js';
import { MINUTE, SECOND } from '../../../../core/time.js';
import { afterSending, dueAt, EMPTY_QUEUE, enqueue, nextBatch } from '../../../../core/usage/queue.js';
import { sendBatch } from '../../../../core/usage/send.js';
import { startCollector, type Behaviour } from '../../../support/collector.js';
import { seededRandom } from '../../../support/random.js';
import { NOW, reports } from './reports.js';
import { useFakeTimers } from '../../../support/fake-timers.js';

const TOTAL = 10_000;

test('10,000 Reports all arrive or are counted as refused, through failures and restarts', async () => {
  const collector = await startCollector();
  useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    vi.useRealTimers();
    return collector.close();
  });
  const random = seededRandom(7);
  const toCome = reports(TOTAL);
  const refusedIds = new Set();
  const moodsSeen = new Set();
  let now = NOW;
  let notBefore = 0;
  let wasDown = false;
  let mood = 'well';
  let stored = JSON.stringify(EMPTY_QUEUE);
  const update = (step) => (stored = JSON.stringify(step(JSON.parse(stored))));

  const askToWait = (status: number, retryAfter: string): Behaviour => {
    notBefore = now + MINUTE - SECOND;
    return { status, headers: { 'Retry-After': retryAfter } };
  };
  const moods: Record<string, () => Behaviour> = {
    well: () => ({}),
    failing: () => ({ status: random.pick([502, 503, 504]) }),
    refusing: () => ({ status: random.pick([400, 500]) }),
    rejecting: () => ({ reject: random.int(1, 5) }),
    limiting: () => askToWait(429, '60'),
    closedUntil: () => askToWait(503, new Date(now + MINUTE).toUTCString()),
    resetting: () => ({ fault: 'reset' }),
    losingAnswers: () => ({ fault: 'lose-answer' }),
    stalling: () => {
      vi.advanceTimersByTime(29 * SECOND);
      return { fault: 'stall' };
    },
  };
  collector.behave = (records) => {
    if (random.chance(0.5)) mood = random.chance(0.4) ? 'well' : random.pick(Object.keys(moods));
    moodsSeen.add(mood);
    const behaviour = moods[mood]();
    const refused = mood === 'refusing' ? records : records.slice(0, behaviour.reject ?? 0);
    for (const record of refused) refusedIds.add(record['warmup.id']);
    return behaviour;
  };

  while (toCome.length > 0 || dueAt(JSON.parse(stored), now) !== undefined) {
    now = dueAt(JSON.parse(stored), now) ?? now;
    const batch = nextBatch(JSON.parse(stored), now);
    expect(batch.length === 0 || now >= notBefore, 'Retry-After is honoured').toBe(true);
    const sending = batch.length > 0 && sendBatch(collector.endpoint, batch, now);
    update((queue) => toCome.splice(0, random.int(0, 60)).reduce(enqueue, queue));
    const outcome = await sending;
    const workerWasStopped = mood === 'well' && random.chance(0.1);
    if (outcome && !workerWasStopped) update((queue) => afterSending(queue, batch, outcome, now, () => 0.5));
    wasDown ||= isDown(JSON.parse(stored).health);
  }

  const { sent, refused, dropped } = JSON.parse(stored);
  const arrivedIds = new Set(collector.records.map((record) => record['warmup.id']));
  expect(reports(TOTAL).filter(({ id }) => !arrivedIds.has(id) && !refusedIds.has(id))).toEqual([]);
  expect({ sent, refused, dropped }).toEqual({ sent: TOTAL - refusedIds.size, refused: refusedIds.size, dropped: 0 });
  expect(moodsSeen).toEqual(new Set(Object.keys(moods)));
  expect(wasDown).toBe(true);
});
