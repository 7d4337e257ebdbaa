// What the advisor has taught of their events, and "My intentions", each in one encrypted file.
import * as v from 'valibot';
import { TeachingSchema } from '../../core/agenda/kinds/answer.js';
import { databaseValues } from './database.js';
import { seal, unsealWith } from './encryption.js';
import { inFolder } from './files.js';
import { raiseNotice } from './local.js';

class SealedFile<Value> {
  constructor(
    private readonly name: string,
    private readonly schema: v.GenericSchema<Value>,
  ) {}

  /** Undefined if there is none. The advisor is told of one that is damaged or lost, once. */
  read(): Promise<Value | undefined> {
    return inFolder('state', async (folder) => {
      if (!(await folder.list()).includes(this.name)) return undefined;
      // This throws while the key's database is only out of reach, and the file is then kept.
      const key = await databaseValues.get('sealingKey');
      const saved = await unsealWith(key, await folder.readJson(this.name));
      if (v.is(this.schema, saved)) return saved;
      await raiseNotice('storage-repaired');
      await folder.remove(this.name);
      return undefined;
    });
  }

  /** Undefined removes the file. */
  async write(value: Value | undefined): Promise<void> {
    const sealed = value && JSON.stringify(await seal(value));
    await inFolder('state', (folder) => (sealed ? folder.write(this.name, sealed) : folder.remove(this.name)));
  }
}

export const teachingFile = new SealedFile('teaching', TeachingSchema);
export const pinnedIntentionsFile = new SealedFile('pinned-intentions', v.array(v.string()));
