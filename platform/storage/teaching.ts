// What the advisor has taught of their events, in one encrypted file.
import * as v from 'valibot';
import { type Teaching, TeachingSchema } from '../../core/agenda/kinds/answer.js';
import { seal, unseal } from './encryption.js';
import { inFolder } from './files.js';

const FILE = 'teaching';

/** Undefined if there is none, or it is damaged. */
export async function savedTeaching(): Promise<Teaching | undefined> {
  const sealed = await inFolder('state', (folder) => folder.readJson(FILE));
  const saved = sealed && (await unseal(sealed));
  return v.is(TeachingSchema, saved) ? saved : undefined;
}

export async function saveTeaching(teaching: Teaching): Promise<void> {
  const sealed = await seal(teaching);
  await inFolder('state', (folder) => folder.write(FILE, JSON.stringify(sealed)));
}

export const removeTeaching = (): Promise<void> => inFolder('state', (folder) => folder.remove(FILE));
