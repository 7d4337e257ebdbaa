import * as v from 'valibot';
import { seal, unseal } from './encryption.js';
import { inFolder } from './files.js';
import { raiseNotice } from './local.js';

const FILE = 'model-key';
const StoredSchema = v.object({ origin: v.string(), sealed: v.optional(v.unknown()) });

/** Its `key` is undefined if it could not be decrypted. */
export async function savedModelKey(): Promise<{ key: string | undefined; origin: string } | undefined> {
  const stored = await inFolder('secrets', async (folder) => {
    const json = await folder.readJson(FILE);
    if (v.is(StoredSchema, json)) return json;
    if ((await folder.list()).includes(FILE)) await raiseNotice('secret-lost').then(() => folder.remove(FILE));
    return undefined;
  });
  return stored && { key: (await unseal(stored.sealed)) as string | undefined, origin: stored.origin };
}

/** With no key, it records that one was lost. */
export async function saveModelKey(key: string | undefined, origin: string): Promise<void> {
  const sealed = key && (await seal(key));
  await inFolder('secrets', (folder) => folder.write(FILE, JSON.stringify({ origin, sealed })));
}

export const removeModelKey = (): Promise<void> => inFolder('secrets', (folder) => folder.remove(FILE));
