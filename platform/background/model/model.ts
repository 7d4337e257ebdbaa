import { type Fault, FaultError, faultOf } from '../../../core/faults.js';
import { maskPrompt } from '../../../core/model/masking/mask.js';
import type { ModelTrial } from '../../../core/model/trial.js';
import { chatWriter } from '../../../core/model/writers/chat.js';
import type { HealthStore } from '../../../core/model/writers/guarded.js';
import { onDeviceWriter } from '../../../core/model/writers/on-device.js';
import { type MaskedPrompt, type Writer, WriterError } from '../../../core/model/writers/writer.js';
import { hostPattern } from '../../../core/network/address.js';
import { sentToModel } from '../../../core/network/data-kinds.js';
import type { Health } from '../../../core/network/health.js';
import type { Settings } from '../../../core/settings/settings.js';
import type { ModelCallPort, ModelMessage } from '../../messaging/model-port.js';
import { session } from '../../storage/session.js';
import { currentCalendars } from '../calendars/store.js';
import { currentCompanion } from '../settings/companion-state.js';
import { isGranted } from '../settings/permissions.js';
import { currentPolicy } from '../settings/policy.js';
import { currentSettings } from '../settings/settings.js';
import { type Change, change } from '../work.js';
import { modelKey, modelService } from './model-state.js';

/** The saved settings, with what is being tried in place of those that the firm has not locked. */
async function settingsFor({ modelUrl, modelName }: ModelTrial): Promise<Settings> {
  const [settings, { locked }] = await Promise.all([currentSettings(), currentPolicy()]);
  return {
    ...settings,
    ...(modelUrl && !locked.includes('modelUrl') && { modelUrl }),
    ...(modelName && !locked.includes('modelName') && { modelName }),
  };
}

/** What one call learned of the model's health, to be stored when it ends. */
interface Learned {
  modelHealth?: Record<string, Health>;
}

/** A test calls a model that is marked down too. How it goes is recorded only if it tests what is saved. */
async function healthStore(
  settings: Settings,
  trial: ModelTrial | false,
  learned: Learned,
): Promise<HealthStore | undefined> {
  const service = modelService(settings);
  if (trial && (trial.key || service !== modelService(await currentSettings()))) return undefined;
  if (trial) learned.modelHealth = {};
  return {
    get: async () => (learned.modelHealth ?? (await session.get('modelHealth')))[service],
    set: (latest) => Promise.resolve(void (learned.modelHealth = { [service]: latest })),
  };
}

async function currentWriter(trial: ModelTrial | false, learned: Learned): Promise<Writer> {
  const settings = await settingsFor(trial || {});
  const health = await healthStore(settings, trial, learned);
  if (settings.model === 'off') throw new FaultError({ code: 'model-off' });
  if ((await currentCompanion()).isLocked) throw new FaultError({ code: 'model-locked' });
  if (settings.model === 'on-device') return onDeviceWriter({ health });
  const { modelUrl, modelName } = settings;
  if (!modelUrl || !modelName) throw new FaultError({ code: 'model-incomplete' });
  const apiKey = (trial && trial.key) || (await modelKey(settings));
  if (!(await isGranted(hostPattern(new URL(modelUrl)), sentToModel(apiKey))))
    throw new FaultError({ code: 'model-not-allowed' });
  return chatWriter({ baseUrl: modelUrl, model: modelName, apiKey, health });
}

/** Every title and name on the agenda, whichever meeting the page is showing. One that has moved or gone still counts. */
async function maskAgenda(user: string): Promise<MaskedPrompt> {
  const { entries } = (await currentCalendars()).agenda;
  return maskPrompt(user, {
    otherTitles: entries
      .flatMap(({ meeting, claims }) => [meeting, ...Object.values(claims)])
      .flatMap((each) => each?.title ?? []),
    otherNames: entries.flatMap(({ meeting }) => meeting.suggestedClient ?? []),
  });
}

function modelFault(error: unknown): Fault {
  if (!(error instanceof WriterError)) return faultOf(error);
  const { kind, message, values } = error;
  return { code: 'model-failed', kind, message, values };
}

export async function relayModelCall({ call, signal, post }: ModelCallPort): Promise<Change | undefined> {
  const { system, user, trial } = call;
  const learned: Learned = {};
  let last: ModelMessage = { done: true };
  try {
    const writer = await currentWriter(trial, learned);
    const masked = await maskAgenda(user);
    post({ masked });
    for await (const text of writer.stream({ system, user: masked.user, signal })) post({ text });
  } catch (error) {
    last = { fault: modelFault(error) };
  }
  post(last);
  return learned.modelHealth && change(() => session.set(learned));
}
