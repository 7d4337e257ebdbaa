import { weekOf } from '../journal/periods.js';
import type { Report } from '../ritual/report.js';
import { EMPTY_QUEUE, enqueue, QUEUE_LIMIT, type UsageQueue } from './queue.js';
import type { UsageReport } from './usage-report.js';

export interface UsageOutbox {
  endpoint: string;
  queue: UsageQueue;
  /** Kept so that the advisor can see what was sent. */
  latest?: UsageReport;
  /** The latest week in which a run was begun, and that week's first run, which may yet be sent again. */
  active?: { week: string; runId: string };
  /** Reports that were waiting when the address changed, by the address that they were meant for. */
  held?: Record<string, UsageReport[]>;
}

/** Reports queued for one collector go to no other unasked. They are held, and wait again if its address comes back. */
export function outboxFor(endpoint: string, saved: UsageOutbox | undefined): UsageOutbox {
  if (!saved || saved.endpoint === endpoint) return saved ?? { endpoint, queue: EMPTY_QUEUE };
  const { [endpoint]: pending = [], ...held } = { ...saved.held, [saved.endpoint]: saved.queue.pending };
  return {
    endpoint,
    queue: { ...EMPTY_QUEUE, pending },
    held: Object.fromEntries(Object.entries(held).filter(([, reports]) => reports.length > 0)),
  };
}

/** Marks one run a week, so that a firm can count active advisors. A ritual that was only opened is not activity. */
export function withReport(outbox: UsageOutbox, report: Report, now: number, timeZone: string): UsageOutbox {
  const week = weekOf(Date.parse(report.startedAt), timeZone);
  const wasBegun = report.status !== 'declined' && report.abandonedAt !== 'WELCOME';
  // A week that has not come yet was noted by a clock that ran ahead.
  const last = outbox.active && outbox.active.week <= weekOf(now, timeZone) ? outbox.active : undefined;
  const active = wasBegun && week > (last?.week ?? '') ? { week, runId: report.id } : last;
  const marked: UsageReport = { ...report, firstOfWeek: active?.runId === report.id };
  const queue = enqueue(outbox.queue, marked);
  return { ...outbox, queue, latest: queue.pending.at(-1), active };
}

export const heldReports = ({ held = {} }: UsageOutbox): UsageReport[] => Object.values(held).flat();

/** The advisor's answer: send the held Reports to the present collector, or discard them. */
export function withHeldSettled(outbox: UsageOutbox, answer: 'send' | 'discard'): UsageOutbox {
  const { queue } = outbox;
  const all = [...(answer === 'send' ? heldReports(outbox) : []), ...queue.pending];
  const pending = all.slice(-QUEUE_LIMIT);
  return { ...outbox, held: {}, queue: { ...queue, pending, dropped: queue.dropped + all.length - pending.length } };
}
