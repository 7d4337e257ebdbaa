import { browser } from 'wxt/browser';
import { FaultError } from '../../core/faults.js';
import { chunksOf } from '../../core/network/body.js';
import type { WriterRequest } from '../../core/model/writers/writer.js';
import { MODEL_PORT, type ModelCall, type ModelMessage } from '../messaging/model-port.js';

/** Disconnecting, as a closing popup does, aborts the call in the worker. */
export function streamFromWorker(
  { system, user, signal, onMasked }: WriterRequest,
  trial: ModelCall['trial'],
): AsyncIterable<string> {
  const port = browser.runtime.connect({ name: MODEL_PORT });
  const reply = new ReadableStream<string>({
    start(controller) {
      const fail = (reason: unknown): void => {
        controller.error(reason);
        port.disconnect();
      };
      port.onMessage.addListener((message: ModelMessage) => {
        if ('masked' in message) return onMasked?.(message.masked);
        if ('text' in message) return controller.enqueue(message.text);
        if ('fault' in message) return fail(new FaultError(message.fault));
        controller.close();
        port.disconnect();
      });
      port.onDisconnect.addListener(() => fail(new FaultError({ code: 'worker-stopped' })));
      signal?.addEventListener('abort', () => fail(signal.reason));
      port.postMessage({ system, user, trial } satisfies ModelCall);
    },
    cancel: () => port.disconnect(),
  });
  return chunksOf(reply);
}
