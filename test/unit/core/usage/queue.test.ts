import { expect, test } from 'vitest';
import { isDown } from '../../../../core/network/health.js';
import { retryAfterMs } from '../../../../core/network/backoff.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../../core/time.js';
import { type Outcome, TIMED_OUT, UNREACHABLE } from '../../../../core/usage/outcome.js';
import { afterSending, dueAt, EMPTY_QUEUE, enqueue, nextBatch, QUEUE_LIMIT } from '../../../../core/usage/queue.js';
import { NOW, report, reports } from './reports.js';

const ACCEPTED: Outcome = { status: 'accepted', rejected: 0 };
const REFUSED: Outcome = { status: 'refused', failure: { kind: 'refused', message: 'No.' } };
const busy = (retryAfter?: string): Outcome => ({
  status: 'retry',
  failure: { kind: 'busy', message: '' },
  waitMs: retryAfterMs(new Headers(retryAfter ? { 'Retry-After': retryAfter } : {}), NOW),
});

const queueOf = (count: number) => reports(count).reduce(enqueue, EMPTY_QUEUE);
const attempt = (queue, outcome: Outcome, now = NOW, random = 0) =>
  afterSending(queue, nextBatch(queue, now), outcome, now, () => random);

/** Tries whenever the queue is due. Gives the last queue, and the wait after each try. */
function tryInTurn(outcomes: Outcome[], queue = queueOf(1)) {
  let now = NOW;
  const waits = outcomes.map((outcome) => {
    queue = attempt(queue, outcome, now);
    const wait = (dueAt(queue, now) ?? now) - now;
    now += wait;
    return wait;
  });
  return { queue, waits };
}

test('an empty queue is never due, and a new Report is due at once', () => {
  expect(dueAt(EMPTY_QUEUE, NOW)).toBeUndefined();
  expect(nextBatch(EMPTY_QUEUE, NOW)).toEqual([]);
  expect(nextBatch(queueOf(1), NOW)).toEqual([report()]);
});

test('answers are not even stored', () => {
  const answers = { meetingType: 'review', intention: 'listen', clientFeeling: 'heard' };
  expect(enqueue(EMPTY_QUEUE, report(0, { answers })).pending).toEqual([report()]);
});

test('a Report that waits already is not added again', () => {
  expect(enqueue(queueOf(1), report()).pending).toHaveLength(1);
});

test('Reports that come while a batch is in flight stay, even the second ending of a resumed run', () => {
  const before = enqueue(EMPTY_QUEUE, report(0, { status: 'abandoned', durationMs: 900 }));
  const during = reports(2).reduce(enqueue, before);
  const after = afterSending(during, nextBatch(before, NOW), ACCEPTED, NOW, Math.random);
  expect(after).toMatchObject({ pending: reports(2), sent: 1 });
});

test('a full queue drops its oldest, and counts each Report once', () => {
  const full = { ...EMPTY_QUEUE, pending: reports(QUEUE_LIMIT) };
  const overfull = enqueue(full, report(QUEUE_LIMIT));
  expect(overfull.pending).toHaveLength(QUEUE_LIMIT);
  expect([overfull.pending[0], overfull.pending.at(-1)]).toEqual([report(1), report(QUEUE_LIMIT)]);

  const after = afterSending(overfull, nextBatch(full, NOW), ACCEPTED, NOW, Math.random);
  expect([after.sent, after.dropped, after.pending.length]).toEqual([49, 1, QUEUE_LIMIT - 49]);
});

test('a partial success is counted and not retried', () => {
  const after = attempt(queueOf(5), {
    status: 'accepted',
    rejected: 2,
    failure: { kind: 'rejected', message: 'Over quota.' },
  });
  expect(after).toMatchObject({ pending: [], sent: 3, refused: 2, lastRefusal: 'Over quota.' });
});

test('a refusal is not retried, and three in a row spare the rest of the queue for a while', () => {
  const { queue, waits } = tryInTurn([REFUSED, REFUSED, REFUSED], queueOf(160));
  expect(waits).toEqual([0, 0, 5 * MINUTE]);
  expect([queue.refused, queue.pending.length, queue.lastRefusal]).toEqual([150, 10, 'No.']);
});

test('waits double, up to five minutes', () => {
  const { waits } = tryInTurn(Array.from({ length: 11 }, (_, turn) => (turn % 2 ? TIMED_OUT : UNREACHABLE)));
  expect(waits.map((wait) => wait / SECOND)).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
});

test('two retries that fail alike mark the collector down, until a success', () => {
  const { queue, waits } = tryInTurn([UNREACHABLE, UNREACHABLE, UNREACHABLE]);
  expect(waits).toEqual([SECOND, 2 * SECOND, 5 * MINUTE]);
  expect(isDown(queue.health)).toBe(true);
  expect(nextBatch(enqueue(queue, report(1)), NOW + MINUTE)).toEqual([]);
  expect(attempt(queue, ACCEPTED, NOW + HOUR)).toEqual({ ...EMPTY_QUEUE, sent: 1 });
});

test.each([
  ['120', 2 * MINUTE],
  ['Tue, 10 Mar 2026 15:00:00 GMT', HOUR],
  ['Tue, 10 Mar 2026 13:00:00 GMT', SECOND],
  ['0', SECOND],
  ['-5', SECOND],
  ['soon', SECOND],
  ['99999999999', DAY],
])('Retry-After: %s waits %i ms, and jitter only adds', (retryAfter, wait) => {
  expect(dueAt(attempt(queueOf(1), busy(retryAfter)), NOW)).toBe(NOW + wait);
  expect(dueAt(attempt(queueOf(1), busy(retryAfter), NOW, 0.5), NOW)).toBe(NOW + wait + 250);
});

test('being down does not shorten a longer Retry-After', () => {
  expect(tryInTurn([busy(), busy(), busy('3600')]).waits.at(-1)).toBe(HOUR);
});

test('a clock set back does not hold the queue', () => {
  expect(nextBatch(attempt(queueOf(1), UNREACHABLE), NOW - DAY)).toHaveLength(1);
});
