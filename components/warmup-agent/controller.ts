import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Writer } from '../../core/model/writers/writer.js';
import type { Translation } from '../../core/ritual/languages/translation.js';
import type { Conversation } from './conversation.js';
import type { Internals } from './internals.js';
import type { View } from './views/view.js';

/** As much of the element as a controller may use. */
export interface HostElement extends ReactiveControllerHost, EventTarget, ElementCSSInlineStyle {
  readonly isConnected: boolean;
  readonly renderRoot: ParentNode;
  readonly meetingTitle: string | null | undefined;
  readonly display: string;
  readonly leadMinutes: number | null | undefined;
  readonly sound: boolean;
  readonly spoken: boolean;
  readonly discreet: boolean;
  readonly writer: Writer | null | undefined;
  readonly companion: object | null | undefined;
}

/** How long the ritual waits for a chunk before it goes on without it. One that comes later is still used. */
export const CHUNK_WAIT_MS = 4000;

export interface ControllerHost {
  readonly element: HostElement;
  readonly conversation: Conversation;
  readonly internals: Internals;
  readonly language: { readonly script: Translation; readonly tag: string; readonly isLoading: boolean };
  /** What is on screen, for use from `hostUpdated` on. */
  shown(): View;
}

/** An opt-in behaviour, in a chunk of its own. It sends events in `hostUpdate`, or in `hostUpdated` to follow what is shown. */
export interface Controller extends ReactiveController {
  /** What it changes in the view. This only reads. */
  revise?(view: View): Partial<View> | undefined;
  /** It is no longer wanted, or the element has been removed. It may be wanted again. */
  stop?(): void;
  readonly exportAllowed?: boolean;
}
