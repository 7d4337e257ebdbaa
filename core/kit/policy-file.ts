// A firm's policy file or companion definition, as the kit and the studio take them.
import * as v from 'valibot';
import { CompanionError, LARGEST_FILE, parseCompanion } from '../companion/definition/parse.js';
import type { Companion } from '../companion/definition/schema.js';
import { messageOf } from '../faults.js';
import { isRecord } from '../same-data.js';
import { MANAGED_SCHEMA } from '../settings/managed-schema.js';
import type { PolicyProblem } from '../settings/policy.js';
import { checkPolicy, withSwitches } from '../settings/read-policy.js';
import { conflictsIn } from './conflicts.js';
import type { PolicyTree } from './deployment.js';
import { type JsonFile, readJsonFile } from './json-file.js';

/** The largest companion, and room for the settings. */
const LARGEST_POLICY = LARGEST_FILE + 768 * 1024;

type Tree = Record<string, unknown>;

export function refuseLargePolicy(bytes: number): void {
  if (bytes > LARGEST_POLICY) throw new RangeError(`It is larger than the limit of ${LARGEST_POLICY / 1024 ** 2} MB.`);
}

function refuseByLine(problems: PolicyProblem[], { lineOf }: JsonFile): never {
  const sorted = problems.toSorted((a, b) => lineOf(a.key) - lineOf(b.key));
  throw new TypeError(sorted.map(({ key, message }) => `Line ${lineOf(key)}: ${message}`).join('\n'));
}

const partOf = ({ value, lineOf }: JsonFile, key: string): JsonFile => ({
  value: isRecord(value) ? value[key] : undefined,
  lineOf: (path) => lineOf(`${key}.${path}`),
});

/** The extension's own values, out of a file in the form for Linux, Firefox or the Admin console. */
function unwrapped(file: JsonFile): JsonFile & { value: Tree } {
  const { value, lineOf } = file;
  if (!isRecord(value)) throw new TypeError('It must be a JSON object, such as {"leadMinutes": 4}.');
  const wrapper = ['policies', '3rdparty', 'extensions', 'Extensions'].find((key) => isRecord(value[key]));
  if (!wrapper) {
    const bare = (each: unknown): unknown => (v.is(v.strictObject({ Value: v.unknown() }), each) ? each.Value : each);
    return { lineOf, value: Object.fromEntries(Object.entries(value).map(([name, each]) => [name, bare(each)])) };
  }

  const strays = Object.keys(value)
    .filter((key) => Object.hasOwn(MANAGED_SCHEMA.properties, key))
    .map((key) => ({ key, message: `${key} is outside "${wrapper}". Move it in with the extension’s other keys.` }));
  if (strays.length > 0) refuseByLine(strays, file);
  const inner = partOf(file, wrapper);
  if (wrapper.toLowerCase() !== 'extensions') return unwrapped(inner);
  const [id, ...others] = Object.keys(inner.value as Tree);
  if (!id || others.length > 0) throw new TypeError('Its "3rdparty" part must be for one extension.');
  return unwrapped(partOf(inner, id));
}

function readDefinition(file: JsonFile): Companion {
  try {
    return parseCompanion(file.value);
  } catch (error) {
    if (!(error instanceof CompanionError)) throw error;
    const faults = error.validationErrors.map(({ field, problem }) => ({
      key: field,
      message: `${field} ${problem}.`,
    }));
    return refuseByLine(faults, file);
  }
}

/** A policy holds its companion as an object, or as JSON text. */
function companionIn(policy: JsonFile): Companion {
  const part = partOf(policy, 'companion');
  if (typeof part.value !== 'string') return readDefinition(part);
  try {
    return readDefinition(readJsonFile(part.value));
  } catch (error) {
    const message = `companion has a fault in its own text. ${messageOf(error)}`;
    return refuseByLine([{ key: 'companion', message }], policy);
  }
}

/** The values in the types that browsers accept, and the faults that would otherwise reach every advisor. */
function deployable(given: Tree): { values: PolicyTree; problems: PolicyProblem[] } {
  const values = withSwitches(given);
  if (isRecord(values.companion)) values.companion = JSON.stringify(values.companion);
  const { policy, problems } = checkPolicy(values);
  return { values: values as PolicyTree, problems: problems.length > 0 ? problems : conflictsIn(values, policy) };
}

/** Throws a TypeError that names each fault by its line. */
export function readPolicyFile(text: string): PolicyTree {
  const file = unwrapped(readJsonFile(text));
  if ('companion' in file.value) companionIn(file);
  const { values, problems } = deployable(file.value);
  return problems.length > 0 ? refuseByLine(problems, file) : values;
}

/** A definition, or the one inside a policy file. Throws as `readPolicyFile` does. */
export function readCompanionFile(text: string): Companion {
  const file = readJsonFile(text);
  const policy = isRecord(file.value) ? unwrapped(file) : undefined;
  return policy && 'companion' in policy.value ? companionIn(policy) : readDefinition(file);
}

/** The policy in force, with this companion in it and locked. Installing it therefore undoes nothing else. */
export function withCompanion(inForce: Tree, companion: object): PolicyTree {
  const locks = Array.isArray(inForce.locked) ? (inForce.locked as unknown[]) : [];
  const { values, problems } = deployable({ ...inForce, companion, locked: [...new Set([...locks, 'companion'])] });
  if (problems.length > 0) throw new TypeError(problems.map(({ message }) => message).join('\n'));
  return values;
}
