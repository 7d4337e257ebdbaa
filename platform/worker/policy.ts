import { browser } from 'wxt/browser';
import { messageOf } from '../../core/errors.js';
import { NO_POLICY, type Policy, readPolicy, unclearPolicy } from '../../core/settings/policy.js';
import { SECOND } from '../../core/time.js';
import { session } from '../storage.js';

const PATIENCE = 8 * SECOND;
const SLOW = unclearPolicy('The browser has not yet said what your firm allows.');

async function askBrowser(): Promise<Policy> {
  try {
    return readPolicy(await browser.storage.managed.get());
  } catch (error) {
    // This is how Firefox says that there is none.
    if (/manifest not found/i.test(messageOf(error))) return NO_POLICY;
    return unclearPolicy(`The browser could not read it: ${messageOf(error)}`);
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
  const first = await Promise.race([
    askBrowser(),
    new Promise<Policy>((resolve) => setTimeout(resolve, PATIENCE, SLOW)),
  ]);
  return navigator.locks.request('policy', async () => {
    const settled = (await session.get('policy')).policy ?? first;
    await session.set({ policy: settled });
    return settled;
  });
}
