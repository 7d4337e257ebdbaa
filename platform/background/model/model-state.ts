import type { Commands } from '../../../core/extension/commands.js';
import type { ModelStatus } from '../../../core/extension/overview.js';
import { FaultError } from '../../../core/faults.js';
import type { Settings } from '../../../core/settings/settings.js';
import { removeModelKey, savedModelKey, saveModelKey } from '../../storage/model-key.js';
import { session } from '../../storage/session.js';
import { currentSettings } from '../settings/settings.js';
import { change, type Handlers } from '../work.js';

/** Names the model in use, so that one's failures are not held against the next. */
export const modelService = ({ model, modelUrl, modelName }: Settings): string =>
  [model, modelUrl, modelName].join(' ');

/** A key is only ever sent to the server that it was entered for. */
export async function keyFor({ modelUrl }: Settings): ReturnType<typeof savedModelKey> {
  const saved = await savedModelKey();
  return saved && modelUrl && saved.origin === new URL(modelUrl).origin ? saved : undefined;
}

export async function modelKey(settings: Settings): Promise<string | undefined> {
  const saved = await keyFor(settings);
  if (saved && !saved.key) throw new FaultError({ code: 'model-key-lost' });
  return saved?.key;
}

export async function modelStatus(settings: Settings): Promise<ModelStatus | undefined> {
  if (settings.model === 'off') return undefined;
  const modelHealth = await session.get('modelHealth');
  const isComplete = settings.modelUrl && settings.modelName;
  const saved = await keyFor(settings);
  const isLost = settings.model === 'endpoint' && saved && !saved.key;
  return {
    destination:
      settings.model === 'on-device' ? 'this device' : isComplete ? new URL(settings.modelUrl).host : undefined,
    hasKey: Boolean(saved),
    ...(isLost ? { fault: { code: 'model-key-lost' } } : { health: modelHealth[modelService(settings)] }),
  };
}

export const modelCommands = {
  setModelKey: (key) =>
    change(async () => {
      const { modelUrl } = await currentSettings();
      await (key ? saveModelKey(key, new URL(modelUrl).origin) : removeModelKey());
      await session.set({ modelHealth: {} });
    }),
} satisfies Partial<Handlers<Commands>>;
