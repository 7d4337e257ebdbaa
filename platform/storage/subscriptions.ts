import { inVault } from './vault.js';

export { savedSubscriptions, saveSubscription } from './secrets.js';

/** The calendars in an imported file, or undefined if they are lost. */
export const importedTexts = (id: string): Promise<string[] | undefined> => inVault((vault) => vault.get('files', id));

export const removeSubscription = (id: string): Promise<void> =>
  inVault(async (vault) => {
    await vault.delete('files', id);
    await vault.delete('subscriptions', id);
  });
