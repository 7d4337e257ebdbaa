import type { Controller, ControllerHost } from '../controller.js';
import { isComposing, isInMenu } from '../keys.js';

/** Escape hides the conversation, wherever the focus is, and brings it back. */
export default class DiscretionController implements Controller {
  constructor(private readonly host: ControllerHost) {}

  hostConnected(): void {
    addEventListener('keydown', this.#onKeydown, true);
  }

  stop(): void {
    removeEventListener('keydown', this.#onKeydown, true);
  }

  readonly #onKeydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || isComposing(event)) return;
    const { element, conversation } = this.host;
    const view = this.host.shown();
    // An Escape meant for the host's own field or dialog goes on to it, and never uncovers anything.
    const isOurs = event.composedPath().includes(element) || event.target === document.body;
    if (isOurs && isInMenu(event)) return;
    if (isOurs) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.repeat) return;
    if (isOurs && view.state.isConcealed) view.actions.send({ type: 'reveal' });
    else conversation.send({ type: 'conceal' });
  };
}
