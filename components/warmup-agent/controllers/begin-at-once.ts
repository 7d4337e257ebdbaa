import type { Controller, ControllerHost } from '../controller.js';

/** Starts the breath pace's round as soon as it can be seen, and only for the first run. */
export default class BeginAtOnceController implements Controller {
  #hasBegun = false;

  constructor(private readonly host: ControllerHost) {}

  hostUpdated(): void {
    const { isPending, interruption, state, run, actions } = this.host.shown();
    this.#hasBegun ||= run.state !== 'WELCOME';
    if (this.#hasBegun || isPending || interruption || state.isConcealed || document.hidden) return;
    this.#hasBegun = true;
    actions.send({ type: 'begin' });
  }
}
