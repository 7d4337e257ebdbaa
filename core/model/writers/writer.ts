import type { Failure, FailureValues } from '../../network/health.js';
import type { Handler, Variables } from '../protocol/types.js';

export interface Prompt {
  system: string;
  user: string;
}

export interface MaskedPrompt {
  user: string;
  variables: Variables;
}

export interface WriterRequest extends Prompt {
  signal?: AbortSignal;
  /** For a writer that masks more than was masked for it: what it sent instead, and what its variables stand for. */
  onMasked?: (masked: MaskedPrompt) => void;
}

export interface Writer {
  /** Where the answers go, as the welcome names it. */
  destination: string;
  stream(request: WriterRequest): AsyncIterable<string>;
  /** The host's own actions, offered beside the built-in ones. */
  handlers?: readonly Handler[];
}

export type WriterErrorKind =
  | 'offline'
  | 'timeout'
  | 'key'
  | 'origin'
  | 'model'
  | 'address'
  | 'rate-limit'
  | 'quota'
  | 'request'
  | 'server'
  | 'malformed'
  | 'token-limit'
  | 'filtered'
  | 'unavailable'
  | 'not-downloaded'
  | 'down';

/** Why a writer gave no reply. The message says what to do about it, and never holds the key. */
export class WriterError extends Error implements Failure {
  override readonly name = 'WriterError';
  values: FailureValues = {};

  constructor(
    readonly kind: WriterErrorKind,
    message: string,
    /** How long the server asked to be left alone. */
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }

  with(values: FailureValues): this {
    this.values = values;
    return this;
  }
}
