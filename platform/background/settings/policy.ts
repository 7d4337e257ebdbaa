import { ownPart } from '../../../core/companion/definition/changes.js';
import { parseCompanion } from '../../../core/companion/definition/parse.js';
import { messageOf } from '../../../core/errors.js';
import { timeLimit } from '../../../core/network/time-limit.js';
import { type Policy, readPolicy, unknownPolicy } from '../../../core/settings/policy.js';
import { SECOND } from '../../../core/time.js';
import { session } from '../../storage/areas.js';
import { managedValues } from '../../storage/managed.js';
import { single } from '../../storage/database.js';

const PATIENCE = 8 * SECOND;
const SLOW = unknownPolicy('The browser has not yet said what your firm allows.');

/** A definition with a mistake leaves the last good one in force. */
async function keepFirmCompanion(given: unknown, { locksCompanion: locked, problems }: Policy): Promise<void> {
  if (problems.some((problem) => problem.startsWith('companion:'))) return;
  const firm = { definition: given === undefined ? undefined : ownPart(parseCompanion(given)), locked };
  if (JSON.stringify((await single.get('firmCompanion')) ?? { locked: false }) === JSON.stringify(firm)) return;
  await single.set('firmCompanion', firm);
  await session.set({ companionRevision: Date.now() });
}

async function askBrowser(): Promise<Policy> {
  try {
    const managed = await managedValues();
    const policy = readPolicy(managed);
    // A database that fails is no fault of the policy's, and `update()` tells of it.
    await keepFirmCompanion(managed.companion, policy).catch(console.warn);
    return policy;
  } catch (error) {
    return unknownPolicy(`The browser could not read it: ${messageOf(error)}`);
  }
}

/** Reads the policy afresh, and says whether that changed it. */
export async function reloadPolicy(): Promise<boolean> {
  const fresh = await askBrowser();
  return navigator.locks.request('policy', async () => {
    const { policy } = await session.get('policy');
    await session.set({ policy: fresh });
    // Both are compared as storage gives them back, since it reorders keys.
    return policy !== null && JSON.stringify(policy) !== JSON.stringify((await session.get('policy')).policy);
  });
}

/** Work waits for the first answer. If that is slow, it goes on as though everything were forbidden. */
export async function currentPolicy(): Promise<Policy> {
  const { policy } = await session.get('policy');
  if (policy) return policy;
  const first = await timeLimit(PATIENCE)
    .race(askBrowser())
    .catch(() => SLOW);
  return navigator.locks.request('policy', async () => {
    const settled = (await session.get('policy')).policy ?? first;
    await session.set({ policy: settled });
    return settled;
  });
}
