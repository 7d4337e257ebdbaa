// What the advisor has taught of their events, in one encrypted file.
import * as v from 'valibot';
import { type Teaching, TeachingSchema } from '../../core/agenda/kinds/answer.js';
import { single } from './database.js';
import { seal, unseal } from './encryption.js';
import { inFolder } from './files.js';
import { raiseNotice } from './notices.js';

const FILE = 'teaching';

/** Undefined if there is none. The advisor is told of one that is damaged or lost, once. */
export const savedTeaching = (): Promise<Teaching | undefined> =>
  inFolder('state', async (folder) => {
    if (!(await folder.list()).includes(FILE)) return undefined;
    const saved = await unseal(await folder.readJson(FILE));
    if (v.is(TeachingSchema, saved)) return saved;
    // This throws while the key's database is only out of reach, and the file is then kept.
    await single.get('sealingKey');
    await raiseNotice('storage-repaired');
    await folder.remove(FILE);
    return undefined;
  });

export async function saveTeaching(teaching: Teaching): Promise<void> {
  const sealed = await seal(teaching);
  await inFolder('state', (folder) => folder.write(FILE, JSON.stringify(sealed)));
}

export const removeTeaching = (): Promise<void> => inFolder('state', (folder) => folder.remove(FILE));
