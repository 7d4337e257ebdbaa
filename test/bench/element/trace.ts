import type { Page } from 'playwright';

/** The part of Chromium's trace format that the benchmark reads. Times are in microseconds. */
export interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args: { data?: Record<string, unknown> };
}

export async function record(page: Page, categories: string[], job: () => Promise<unknown>): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories });
  await job();
  const trace = await browser.stopTracing();
  return (JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] }).traceEvents;
}

/** Leaves a mark in the trace, on the page's main thread. Needs the `blink.user_timing` category. */
export async function mark(page: Page, name: string): Promise<void> {
  await page.evaluate((text) => void performance.mark(text), name);
}

export function findMark(events: TraceEvent[], name: string): TraceEvent {
  const found = events.find((event) => event.name === name);
  if (!found) throw new Error(`The trace has no mark "${name}".`);
  return found;
}
