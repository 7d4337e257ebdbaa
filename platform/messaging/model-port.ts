// A page reaches the model only through the worker, which holds the key and enforces the firm's policy.
import type { Browser } from 'wxt/browser';
import type { Fault } from '../../core/faults.js';
import type { ModelTrial } from '../../core/model/trial.js';
import type { MaskedPrompt, Prompt } from '../../core/model/writers/writer.js';
import { isOwnPage } from './serve.js';

export const MODEL_PORT = 'model';

export interface ModelCall extends Prompt {
  /** The options' test calls a model that is marked down too. */
  trial: ModelTrial | false;
}

export type ModelMessage = { masked: MaskedPrompt } | { text: string } | { done: true } | { fault: Fault };

/** The worker's end of a port, which carries one call. */
export interface ModelCallPort {
  call: ModelCall;
  /** Aborts when the page leaves. */
  signal: AbortSignal;
  post: (message: ModelMessage) => void;
}

export function acceptModelCall(port: Browser.runtime.Port): Promise<ModelCallPort> | undefined {
  if (port.name !== MODEL_PORT || !isOwnPage(port.sender)) return undefined;
  const leaving = new AbortController();
  port.onDisconnect.addListener(() => leaving.abort());
  const post = (message: ModelMessage): void => {
    if (!leaving.signal.aborted) port.postMessage(message);
  };
  return new Promise((resolve) =>
    port.onMessage.addListener((call: ModelCall) => resolve({ call, signal: leaving.signal, post })),
  );
}
