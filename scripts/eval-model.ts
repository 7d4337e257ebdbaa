import { parseArgs } from 'node:util';
import { chatWriter, writeClosing, type Verdict } from '../core/model/index.js';
import { SECOND } from '../core/time.js';
import { SAMPLES } from './eval-model-answers.js';
import { exitWith } from './steps.js';

const USAGE = `Usage: npm run eval:model -- --url <base address> --model <name> [--show]
Sends ${SAMPLES.length} sets of fictional answers, one at a time. A key is read from MODEL_API_KEY. --show prints each reply.`;

const FAILURES_IN_A_ROW = 3;

interface Result {
  verdict: Verdict;
  ms: number;
}

const seconds = (ms: number): string => `${(ms / SECOND).toFixed(2)} s`;
const failed = ({ verdict }: Result): boolean => !verdict.accepted && verdict.reason === 'writer-failed';

function summary(results: Result[]): string {
  const reasons = results.flatMap(({ verdict }) => (verdict.accepted ? [] : verdict.reason));
  const accepted = results.length - reasons.length;
  const counts = [...new Set(reasons)].map((reason) => ({
    reason,
    count: reasons.filter((each) => each === reason).length,
  }));
  const lines = [
    `Accepted: ${accepted} of ${results.length} (${Math.round((100 * accepted) / results.length)}%)`,
    ...counts.sort((a, b) => b.count - a.count).map(({ reason, count }) => `Refused, ${reason}: ${count}`),
  ];

  const times = results.flatMap((result) => (failed(result) ? [] : result.ms)).sort((a, b) => a - b);
  const at = (share: number): string => seconds(times[Math.ceil(share * times.length) - 1] ?? NaN);
  if (times.length > 0) lines.push(`Latency: median ${at(0.5)}, 90th percentile ${at(0.9)}, slowest ${at(1)}`);
  return lines.join('\n');
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: { url: { type: 'string' }, model: { type: 'string' }, show: { type: 'boolean' } },
  });
  if (!values.url || !values.model) throw new Error(USAGE);
  const writer = chatWriter({ baseUrl: values.url, model: values.model, apiKey: process.env.MODEL_API_KEY });

  const results: Result[] = [];
  const endpointIsDown = (): boolean => results.slice(-FAILURES_IN_A_ROW).filter(failed).length === FAILURES_IN_A_ROW;
  for (const sample of SAMPLES) {
    if (endpointIsDown()) break;
    const start = performance.now();
    const { verdict, reply } = await writeClosing({ writer, ...sample });
    const ms = performance.now() - start;
    results.push({ verdict, ms });
    const outcome = verdict.accepted ? 'accepted' : `${verdict.reason}: ${verdict.message}`;
    console.log(`${String(results.length).padStart(2)}  ${seconds(ms)}  ${outcome}`);
    if (values.show) console.log(`    ${JSON.stringify(reply)}`);
  }

  console.log(`\n${summary(results)}`);
  if (endpointIsDown()) throw new Error(`Stopped after ${FAILURES_IN_A_ROW} failed calls in a row.`);
}

await main().catch(exitWith);
