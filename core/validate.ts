import * as v from 'valibot';

/** One issue as "field: what is wrong". It never repeats the value, which may be a name or a secret. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue) ?? 'the value';
  if (issue.input === undefined) return `${field} is missing`;
  if (issue.expected === 'never') return `${field} is not a known field`;
  // Valibot's own messages quote the input; ours do not begin this way.
  const isStock = issue.message.startsWith('Invalid ');
  return `${field} ${isStock ? `must be ${issue.expected ?? issue.type}` : issue.message}`;
}

/** Parses, or throws a TypeError that names every bad field. */
export function parseNamed<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  what: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new TypeError(`${what} refused: ${result.issues.map(describeIssue).join('; ')}.`);
}
