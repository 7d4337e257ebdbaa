import type { RunReport } from '../../../core/extension/open-runs.js';
import { CLOSING_WAIT } from '../../../core/model/trial.js';
import { timeLimit } from '../../../core/network/time-limit.js';
import type { ClosingDetail } from '../../warmup-agent/events.js';
import type { WarmupAgent } from '../../warmup-agent/index.js';

/** A Report with the model's prompt, reply and verdict, which can come a moment after the run has ended. */
export async function wholeReport(agent: WarmupAgent | undefined, report: RunReport): Promise<RunReport> {
  if (!agent?.writer || !report.answers || report.status !== 'complete' || report.pace === 'breath') return report;
  const limit = timeLimit(2 * CLOSING_WAIT);
  const written = new Promise<ClosingDetail>((resolve) =>
    agent.addEventListener('warmup-closing', ({ detail }) => resolve(detail), { signal: limit.signal }),
  );
  const closing = await limit.race(written).catch(() => undefined);
  return closing?.id === report.id ? { ...report, model: closing } : report;
}
