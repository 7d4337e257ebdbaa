import { browser } from 'wxt/browser';
import { messageOf } from '../../../core/faults.js';
import { timeLimit } from '../../../core/network/time-limit.js';
import { isSameData } from '../../../core/same-data.js';
import { ONLY_REMEMBERED_NUDGES, type Policy, unknownPolicy } from '../../../core/settings/policy.js';
import { SECOND } from '../../../core/time.js';
import { managedValues } from '../../storage/area.js';
import { databaseValues } from '../../storage/database.js';
import { local } from '../../storage/local.js';
import { noteCompanionChanged, session } from '../../storage/session.js';
import { setAlarm } from '../alarms.js';
import { type Change, save } from '../work.js';

const POLICY_TIMEOUT_MS = 8 * SECOND;
/** How long after a forced install an empty policy may only be late. */
const POLICY_ARRIVES_WITHIN = 30 * SECOND;

/** A definition with a mistake leaves the last good one in force. */
async function keepFirmCompanion(given: unknown, { locksCompanion: locked, problems }: Policy): Promise<void> {
  if (problems.some((problem) => problem.startsWith('companion:'))) return;
  const { ownPart } = await import('../../../core/companion/definition/changes.js');
  const { parseCompanion } = await import('../../../core/companion/definition/parse.js');
  const firm = { definition: given === undefined ? undefined : ownPart(parseCompanion(given)), locked };
  if (isSameData((await databaseValues.get('firmCompanion')) ?? { locked: false }, firm)) return;
  await databaseValues.set('firmCompanion', firm);
  await noteCompanionChanged();
}

async function isForcedInstall(): Promise<boolean> {
  const { installType } = await browser.management.getSelf();
  return installType === 'admin' || installType === 'sideload';
}

/** A browser installs what a firm forces on it before it has loaded that extension's policy, and meanwhile gives none. */
async function mayBeLate(): Promise<boolean> {
  if (!(await isForcedInstall())) return false;
  const since = (await local.get('policyAwaitedSince')) || Date.now();
  await local.set({ policyAwaitedSince: since });
  return Math.abs(Date.now() - since) < POLICY_ARRIVES_WITHIN;
}

async function askBrowser(): Promise<Policy> {
  try {
    const managed = await managedValues();
    const hadNoPolicy = Object.keys(managed).length === 0;
    if (hadNoPolicy && (await mayBeLate())) return unknownPolicy();
    await local.set({ hadNoPolicy }).catch(console.warn);
    const { readPolicy } = await import('../../../core/settings/read-policy.js');
    const policy = readPolicy(managed);
    // A database that fails is no fault of the policy's, and the overview reports it.
    await keepFirmCompanion(managed.companion, policy).catch(console.warn);
    return policy;
  } catch (error) {
    return unknownPolicy(`The browser could not read it: ${messageOf(error)}`);
  }
}

async function savePolicy(policy: Policy): Promise<void> {
  await session.set({ policy });
  await setAlarm('policy', isAwaited(policy) ? Date.now() + POLICY_ARRIVES_WITHIN : undefined);
}

/** It has not come yet, as opposed to being unreadable. */
export const isAwaited = ({ isUnknown, problems }: Policy): boolean => Boolean(isUnknown) && problems.length === 0;

/** Reads the policy afresh, and says whether that changed it. */
export async function reloadPolicy(): Promise<Change<boolean>> {
  const [fresh] = await Promise.all([askBrowser(), currentPolicy()]);
  return save(async () => {
    const hasChanged = !isSameData(await currentPolicy(), fresh);
    await savePolicy(fresh);
    return hasChanged;
  });
}

let firstAnswer: Promise<Policy> | undefined;

/** A browser takes seconds to answer as it starts. An advisor's own install that had no policy is nudged meanwhile. */
async function lastOrFreshAnswer(): Promise<Policy> {
  const hadNoPolicy = await local.get('hadNoPolicy');
  return hadNoPolicy && !(await isForcedInstall()) ? ONLY_REMEMBERED_NUDGES : askBrowser();
}

async function awaitFirstAnswer(): Promise<Policy> {
  const policy = await timeLimit(POLICY_TIMEOUT_MS)
    .race(lastOrFreshAnswer())
    .catch(() => unknownPolicy());
  await savePolicy(policy);
  return policy;
}

/** Work waits for the first answer. If that is slow, it goes on as though everything were forbidden. */
export async function currentPolicy(): Promise<Policy> {
  const policy = await session.get('policy');
  return policy ?? (firstAnswer ??= awaitFirstAnswer().finally(() => (firstAnswer = undefined)));
}
