// Reads a firm's managed storage. Whatever is unclear in it errs toward off.
import * as v from 'valibot';
import { parseFeedAddress } from '../calendar/feed/address.js';
import { parseCompanion } from '../companion/definition/parse.js';
import { messageOf } from '../faults.js';
import { grantablePattern, serviceUrl } from '../network/address.js';
import { describeIssue } from '../validate.js';
import { GUARDED, type Policy, type PolicyProblem, SAFE } from './policy.js';
import { DEFAULT_SETTINGS, isSettingName, type SettingName, SettingsSchema } from './settings.js';

/** A lock on a service would mean little if its address could be changed. */
const ADDRESSES: [service: SettingName, parts: SettingName[]][] = [
  ['model', ['modelUrl', 'modelName']],
  ['usage', ['usageEndpoint']],
  ['readMicrosoft', ['microsoftClientId', 'microsoftTenant', 'microsoftCloud']],
];

function readList(name: string, raw: unknown, read: (item: string) => string, problems: PolicyProblem[]): string[] {
  if (raw === undefined) return [];
  if (!v.is(v.array(v.string()), raw)) {
    problems.push({ key: name, message: `${name} must be a list of text.` });
    return [];
  }
  return raw.flatMap((item, index) => {
    try {
      return read(item);
    } catch (error) {
      problems.push({ key: name, message: `${name}, entry ${index + 1}: ${messageOf(error)}` });
      return [];
    }
  });
}

function companionProblems(definition: unknown): PolicyProblem[] {
  try {
    parseCompanion(definition);
    return [];
  } catch (error) {
    return [{ key: 'companion', message: `companion: ${messageOf(error)}` }];
  }
}

function lockName(name: string): string {
  if (!isSettingName(name) && name !== 'companion') throw new TypeError(`“${name}” is not a setting.`);
  return name;
}

/** The Windows registry has no true or false, so there a switch is 0 or 1. */
export function withSwitches(given: Record<string, unknown>): Record<string, unknown> {
  const isSwitch = (name: string): boolean => isSettingName(name) && typeof DEFAULT_SETTINGS[name] === 'boolean';
  return Object.fromEntries(
    Object.entries(given).map(([name, value]) => [
      name,
      isSwitch(name) && (value === 0 || value === 1) ? value === 1 : value,
    ]),
  );
}

export function checkPolicy(given: Record<string, unknown>): { policy: Policy; problems: PolicyProblem[] } {
  const { locked: rawLocks, feedAddresses, calendarSites, companion, ...rawValues } = withSwitches(given);
  const problems: PolicyProblem[] = [];
  const lockNames = readList('locked', rawLocks, lockName, problems);
  const locks = new Set(lockNames.filter(isSettingName));
  // A definition can hold a notice, a lock or regions, so a bad one is as unclear as a bad lock.
  if (companion !== undefined) problems.push(...companionProblems(companion));
  const hasUnclearLock = problems.length > 0;

  const values: Record<string, unknown> = {};
  const faulty = new Set<SettingName>();
  for (const [name, value] of Object.entries(rawValues)) {
    const result = isSettingName(name)
      ? v.safeParse(v.object({ [name]: SettingsSchema.entries[name] }), { [name]: value })
      : undefined;
    if (result?.success) values[name] = value;
    else
      problems.push({
        key: name,
        message: result ? `${describeIssue(result.issues[0])}.` : `${name} is not a known key.`,
      });
    if (result && !result.success) faulty.add(name as SettingName);
  }
  // The browser withholds a value of the wrong type, which shows as a lock with nothing to hold.
  for (const name of locks) {
    if (name in rawValues) continue;
    problems.push({ key: 'locked', message: `${name} is locked, but its value is missing or of the wrong type.` });
    faulty.add(name);
  }
  if (values.answerHistory === true) {
    problems.push({ key: 'answerHistory', message: 'answerHistory can be locked off, but never switched on.' });
    delete values.answerHistory;
    locks.delete('answerHistory');
  }
  for (const [service, parts] of ADDRESSES) {
    if (parts.some((part) => faulty.has(part))) faulty.add(service);
    if (locks.has(service)) for (const part of parts) if (part in values) locks.add(part);
  }

  // A firm that bars keeping answers has barred keeping intentions, even in memory.
  const barsAnswers = (['journal', 'answerHistory'] as const).some(
    (name) => faulty.has(name) || (locks.has(name) && values[name] === false),
  );
  const forced = GUARDED.filter(
    (name) => hasUnclearLock || faulty.has(name) || (['carryIntention', 'myIntentions'].includes(name) && barsAnswers),
  );
  const policy = {
    values: {
      ...values,
      ...Object.fromEntries(Object.entries(SAFE).filter(([name]) => forced.includes(name as SettingName))),
    },
    locked: [...new Set([...locks, ...forced])],
    feedAddresses: readList(
      'feedAddresses',
      feedAddresses,
      (address) => (grantablePattern(parseFeedAddress(address).url), address),
      problems,
    ),
    calendarSites: readList('calendarSites', calendarSites, (site) => grantablePattern(serviceUrl(site)), problems),
    locksCompanion: lockNames.includes('companion'),
    problems: problems.map(({ message }) => message),
  };
  return { policy, problems };
}

export const readPolicy = (given: Record<string, unknown>): Policy => checkPolicy(given).policy;
