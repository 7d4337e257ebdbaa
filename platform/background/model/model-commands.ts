import type { Commands } from '../../../core/extension/commands.js';
import { session } from '../../storage/areas.js';
import { removeModelKey, saveModelKey } from '../../storage/model-key.js';
import { change, type Handlers } from '../work.js';
import { currentSettings } from '../settings/settings.js';

export const modelCommands = {
  setModelKey: (key) =>
    change(async () => {
      const { modelUrl } = await currentSettings();
      await (key ? saveModelKey(key, new URL(modelUrl).origin) : removeModelKey());
      await session.set({ modelHealth: {} });
    }),
} satisfies Partial<Handlers<Commands>>;
