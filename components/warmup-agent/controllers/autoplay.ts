import type { Controller, ControllerHost } from '../controller.js';

/** Goes through the ritual with given answers, as an advisor who agrees to each notice would. It moves no focus. */
export default class AutoplayController implements Controller {
  readonly #answers: string[];
  #isOver = false;

  constructor(private readonly host: ControllerHost) {
    this.#answers = [...(host.internals.autoplay ?? [])];
  }

  hostUpdated(): void {
    const { conversation } = this.host;
    const { isPending, interruption, run, field } = this.host.shown();
    if (this.#isOver || isPending) return;
    if (interruption) {
      const onward = this.#answers.length > 0 && interruption.choices.find(({ isNext }) => isNext);
      if (onward) conversation.send(onward.event);
      else this.#isOver = true;
    } else if (run.state === 'WELCOME') {
      conversation.send({ type: 'yes' });
    } else if (field && this.#answers.length > 0) {
      conversation.send({ type: 'type', text: this.#answers.shift() ?? '' });
      conversation.send({ type: 'submit' });
    } else {
      this.#isOver = true;
      if (run.state === 'BREATHING_OFFER') conversation.send({ type: 'no' });
    }
  }
}
