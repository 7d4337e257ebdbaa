// Pages read the definition straight from the database: with an avatar it is too large to go round in the overview.
import type { CompanionHistory, SavedChange, SaveListing } from '../../core/companion/definition/changes.js';
import { databaseValues, inDatabase } from './database.js';

interface WithAvatar {
  identity?: { avatar?: string };
}

const withAvatar = (definition: WithAvatar, avatar: string): object => ({
  ...definition,
  identity: { ...definition.identity, avatar },
});

async function digestOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** Stores the save's picture apart, once however many saves use it, and returns the save without it. */
export async function withAvatarSaved(change: SavedChange): Promise<SavedChange> {
  const { avatar } = (change.definition as WithAvatar).identity ?? {};
  if (!avatar) return change;
  const avatarKey = `avatar ${await digestOf(avatar)}` as const;
  await databaseValues.set(avatarKey, avatar);
  return { ...change, definition: withAvatar(change.definition, ''), avatarKey };
}

/** Only the worker calls this. */
export async function addSavedChange(change: SavedChange): Promise<void> {
  const stored = await withAvatarSaved(change);
  await inDatabase((database) => database.add('companionChanges', stored));
}

async function definitionOf({ definition, avatarKey }: SavedChange): Promise<object> {
  return avatarKey ? withAvatar(definition, (await databaseValues.get(avatarKey)) ?? '') : definition;
}

export const companionHistory: CompanionHistory = {
  list: () =>
    inDatabase(async (database) => {
      const saves: SaveListing[] = [];
      for await (const { key, value } of database.transaction('companionChanges').store)
        saves.push({ id: key, savedAt: value.savedAt, fields: value.fields });
      return saves;
    }),

  async definition(id) {
    const change = await inDatabase((database) => database.get('companionChanges', id));
    if (!change) throw new Error('That save is no longer on this computer.');
    return definitionOf(change);
  },
};

/** The partial definition in force, or nothing for the specification's Lydia. */
export async function definitionInForce(): Promise<object | undefined> {
  const [firm, latest] = await Promise.all([
    databaseValues.get('firmCompanion'),
    inDatabase(
      async (database) => (await database.transaction('companionChanges').store.openCursor(null, 'prev'))?.value,
    ),
  ]);
  // Going back to the default saves a definition that holds only its version.
  const hasOwn = latest && Object.keys(latest.definition).length > 1;
  return hasOwn && !firm?.locked ? definitionOf(latest) : firm?.definition;
}
