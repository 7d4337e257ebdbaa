// Each saved calendar is a file of its own, so that damage to one costs only that one.
import * as v from 'valibot';
import type { SavedSubscription, Subscription } from '../../core/agenda/subscriptions.js';
import { seal, unseal } from './encryption.js';
import { type Folder, inFolder } from './files.js';

/** Named by its kind and id, so that even one that is gone can be listed and removed. */
const FILE_NAME = /^(feed|file|microsoft) (.+)$/;

/** The name stays readable, so that one that cannot be decrypted can be named. */
const StoredSchema = v.object({ name: v.string(), sealed: v.optional(v.unknown()) });

interface Listed {
  fileName: string;
  kind: SavedSubscription['kind'];
  id: string;
}

async function listIn(folder: Folder): Promise<Listed[]> {
  return (await folder.list()).flatMap((fileName) => {
    const [, kind, id] = FILE_NAME.exec(fileName) ?? [];
    return id ? { fileName, kind: kind as Listed['kind'], id } : [];
  });
}

async function read(folder: Folder, { fileName, kind, id }: Listed): Promise<Subscription> {
  const stored = await folder.readJson(fileName).catch(console.warn);
  if (!v.is(StoredSchema, stored)) return { kind: 'lost', was: kind, id, name: '' };
  const whole = 'id' in stored ? stored : await unseal(stored.sealed);
  return (whole as Subscription | undefined) ?? { kind: 'lost', was: kind, id, name: stored.name };
}

async function toStored(subscription: Subscription): Promise<object> {
  if (subscription.kind === 'file') return subscription;
  return { name: subscription.name, ...(subscription.kind !== 'lost' && { sealed: await seal(subscription) }) };
}

/** One that is damaged or gone is listed as `lost`, until it is removed or saved again. */
export const savedSubscriptions = (): Promise<Subscription[]> =>
  inFolder('calendars', async (folder) => Promise.all((await listIn(folder)).map((each) => read(folder, each))));

/** `texts` are the calendars in an imported file. */
export async function saveSubscription(subscription: Subscription, texts?: string[]): Promise<void> {
  const stored = JSON.stringify(await toStored(subscription));
  await inFolder('calendars', async (folder) => {
    if (texts) await inFolder('imported', (imported) => imported.write(subscription.id, JSON.stringify(texts)));
    const kind = subscription.kind === 'lost' ? subscription.was : subscription.kind;
    await folder.write(`${kind} ${subscription.id}`, stored);
  });
}

/** The calendars in an imported file, or undefined if they are lost. */
export async function importedTexts(id: string): Promise<string[] | undefined> {
  const texts = await inFolder('imported', (folder) => folder.readJson(id));
  return v.is(v.array(v.string()), texts) ? texts : undefined;
}

export const removeSubscription = (id: string): Promise<void> =>
  inFolder('calendars', async (folder) => {
    await inFolder('imported', (imported) => imported.remove(id));
    for (const listed of await listIn(folder)) if (listed.id === id) await folder.remove(listed.fileName);
  });

/** An import that was interrupted can leave its texts with no calendar, where the advisor could never remove them. */
export const removeUnlistedTexts = (): Promise<void> =>
  inFolder('calendars', async (folder) => {
    const ids = (await listIn(folder)).map(({ id }) => id);
    await inFolder('imported', async (imported) => {
      for (const id of await imported.list()) if (!ids.includes(id)) await imported.remove(id);
    });
  });
