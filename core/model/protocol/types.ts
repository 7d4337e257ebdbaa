export const ACTION_TYPES = ['tool', 'agent', 'relic', 'workflow', 'llm'] as const;
export const ACTION_MODES = ['sync', 'async', 'fire_and_forget'] as const;

export type ActionType = (typeof ACTION_TYPES)[number];
type ActionMode = (typeof ACTION_MODES)[number];

export interface Action {
  id: string;
  type: ActionType;
  mode: ActionMode;
  name: string;
  parameters: Record<string, unknown>;
  outputKey?: string;
  /** Ids of actions, earlier or later. */
  dependsOn: string[];
  /** The `$variables` in `parameters`. */
  uses: string[];
  timeoutMs: number;
}

export interface Handler {
  type: ActionType;
  name: string;
  /** Shown to the model. */
  description: string;
  /** The result, or what it resolves to, becomes the `output_key`'s text. */
  run(parameters: Record<string, unknown>, context: { signal: AbortSignal }): unknown;
}

/** Asked as an action is about to start. Returns the reason to block it, or nothing. */
export type Gate = (action: Action) => string | undefined;

/** Text by variable name, without the `$`. */
export type Variables = Record<string, string>;

export type ProtocolErrorCode =
  | 'bad-json'
  | 'bad-action'
  | 'unclosed-tag'
  | 'repeated-response'
  | 'reply-too-long'
  | 'too-many-actions'
  | 'unknown-handler'
  | 'repeated-id'
  | 'missing-dependency'
  | 'circular-dependency'
  | 'failed-dependency'
  | 'blocked'
  | 'timeout'
  | 'handler-failed';

export interface ProtocolError {
  kind: 'error';
  code: ProtocolErrorCode;
  message: string;
  /** The action that failed, if it was one. */
  id?: string;
}

interface Thought {
  kind: 'thought';
  text: string;
}

/** What the parser finds. A thought comes in pieces; the response comes whole, once, at the end. */
export type ReplyPart =
  Thought | { kind: 'action'; action: Action } | { kind: 'response'; text: string } | ProtocolError;

/** What happened, in order. It holds no action's result, since that may be a name. */
export type TraceEvent =
  | Thought
  | { kind: 'action-start'; id: string; type: ActionType; name: string; mode: ActionMode }
  | { kind: 'action-done'; id: string }
  | ProtocolError;

export const protocolError = (code: ProtocolErrorCode, message: string, id?: string): ProtocolError => ({
  kind: 'error',
  code,
  message,
  ...(id !== undefined && { id }),
});
