// "My intentions", in one encrypted file, with a copy in memory so that a publish does not open it.
import * as v from 'valibot';
import { session } from './areas.js';
import { seal, unseal } from './encryption.js';
import { inFolder } from './files.js';

const FILE = 'pinned-intentions';

export async function pinnedIntentions(): Promise<string[]> {
  const { pinnedIntentions: held } = await session.get('pinnedIntentions');
  if (held) return held;
  const sealed = await inFolder('state', (folder) => folder.readJson(FILE));
  const saved = sealed && (await unseal(sealed));
  const intentions = v.is(v.array(v.string()), saved) ? saved : [];
  await session.set({ pinnedIntentions: intentions });
  return intentions;
}

export async function savePinnedIntentions(intentions: string[]): Promise<void> {
  const sealed = intentions.length > 0 && JSON.stringify(await seal(intentions));
  await inFolder('state', (folder) => (sealed ? folder.write(FILE, sealed) : folder.remove(FILE)));
  await session.set({ pinnedIntentions: intentions });
}
