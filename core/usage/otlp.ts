// The JSON encoding of OTLP logs: https://opentelemetry.io/docs/specs/otlp/#json-protobuf-encoding
import type { Report } from '../ritual/report.js';
import { toUsageReport, type UsageReport } from './usage-report.js';

type Value = { stringValue: string } | { intValue: string } | { boolValue: boolean };

const NAME = 'warmup-agent';
const SEVERITY_INFO = 9;
const NANOSECONDS_PER_MS = 1_000_000n;

function toValue(value: string | number | boolean): Value {
  if (typeof value === 'string') return { stringValue: value };
  return typeof value === 'number' ? { intValue: String(value) } : { boolValue: value };
}

const toAttributes = (values: Record<string, string | number | boolean | null>): object[] =>
  Object.entries(values).flatMap(([key, value]) => (value === null ? [] : [{ key, value: toValue(value) }]));

const toLogRecord = (report: UsageReport): object => ({
  timeUnixNano: String(BigInt(Date.parse(report.startedAt)) * NANOSECONDS_PER_MS),
  severityNumber: SEVERITY_INFO,
  body: toValue('warmup-end'),
  attributes: toAttributes({
    'warmup.id': report.id,
    'warmup.status': report.status,
    'warmup.duration_ms': report.durationMs,
    'warmup.branch': report.branch,
    'warmup.did_breathe': report.didBreathe,
    'warmup.abandoned_at': report.abandonedAt,
    'warmup.pace': report.pace ?? null,
    'warmup.first_of_week': report.firstOfWeek ?? null,
  }),
});

/** The whole body of a request: a log record for each Report. */
export const toOtlpLogs = (reports: readonly Report[]): object => ({
  resourceLogs: [
    {
      resource: { attributes: toAttributes({ 'service.name': NAME }) },
      scopeLogs: [{ scope: { name: NAME }, logRecords: reports.map(toUsageReport).map(toLogRecord) }],
    },
  ],
});
