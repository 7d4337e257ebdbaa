import { expect, test } from 'vitest';
import { describeTrouble } from '../../../../components/extension/shared/service-sentences.js';
import { heldReports, outboxFor, withHeldSettled } from '../../../../core/usage/outbox.js';
import { afterSending, EMPTY_QUEUE, enqueue } from '../../../../core/usage/queue.js';
import { NOW, reports } from './reports.js';

const saved = { endpoint: 'a', queue: reports(3).reduce(enqueue, EMPTY_QUEUE) };
const { pending } = saved.queue;

test('a new address holds what was waiting, however often it changes', () => {
  const outbox = outboxFor('c', outboxFor('b', saved));
  expect([outbox.queue.pending, heldReports(outbox)]).toEqual([[], pending]);
  expect(outboxFor('a', outbox)).toMatchObject({ queue: { pending }, held: {} });
});

test.each([
  ['send', pending],
  ['discard', []],
])('the answer "%s" settles them', (answer, waiting) => {
  const outbox = withHeldSettled(outboxFor('b', saved), answer);
  expect([outbox.queue.pending, heldReports(outbox)]).toEqual([waiting, []]);
});

test.each([
  ['retry', 'No. It will be tried again.'],
  ['refused', 'No.'],
])('after "%s", the advisor reads %j', (status, words) => {
  const outcome = { status, failure: { kind: 'a', message: 'No.' } };
  expect(describeTrouble('collector', afterSending(saved.queue, pending, outcome, NOW, Math.random).health)).toBe(
    words,
  );
});
