import { chunksOf } from '../../network/body.js';
import { guarded, type GuardOptions } from './guarded.js';
import { WriterError, type Prompt, type Writer } from './writer.js';

type Availability = 'unavailable' | 'downloadable' | 'downloading' | 'available';

/** As much of the browser's Prompt API as is used. */
interface PromptApi {
  availability(options: object): Promise<Availability>;
  create(options: object): Promise<{
    promptStreaming(text: string, options: { signal: AbortSignal }): ReadableStream<string>;
    destroy(): void;
  }>;
}

const ENGLISH = [{ type: 'text', languages: ['en'] }];
const LANGUAGES = { expectedInputs: ENGLISH, expectedOutputs: ENGLISH };

const UNAVAILABLE = 'This browser has no built-in model, or this computer cannot run it.';

function promptApi(): PromptApi {
  const api = (globalThis as { LanguageModel?: PromptApi }).LanguageModel;
  if (!api) throw new WriterError('unavailable', UNAVAILABLE);
  return api;
}

export async function onDeviceAvailability(): Promise<Availability> {
  try {
    return await promptApi().availability(LANGUAGES);
  } catch {
    return 'unavailable';
  }
}

/** Downloads the browser's model, which is large. Call it only from a click that asks for this. */
export async function downloadOnDeviceModel(onProgress?: (fraction: number) => void): Promise<void> {
  const monitor = (target: EventTarget): void =>
    target.addEventListener('downloadprogress', (event) => onProgress?.((event as ProgressEvent).loaded));
  (await promptApi().create({ ...LANGUAGES, monitor })).destroy();
}

async function* call({ system, user }: Prompt, signal: AbortSignal): AsyncGenerator<string> {
  // Asked first, because `create` would start a download.
  const availability = await onDeviceAvailability();
  if (availability === 'unavailable') throw new WriterError('unavailable', UNAVAILABLE);
  if (availability !== 'available') {
    throw new WriterError('not-downloaded', 'The browser has not finished downloading its built-in model.');
  }

  const initialPrompts = [{ role: 'system', content: system }];
  const conversation = await promptApi().create({ ...LANGUAGES, initialPrompts, signal });
  try {
    yield* chunksOf(conversation.promptStreaming(user, { signal }));
  } finally {
    conversation.destroy();
  }
}

/** A writer that uses the browser's built-in model if it is already there. It never starts a download. */
export const onDeviceWriter = (options: GuardOptions = {}): Writer => ({
  destination: 'this device',
  stream: guarded(call, options),
});
