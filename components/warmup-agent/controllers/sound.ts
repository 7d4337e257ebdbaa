import type { Controller, ControllerHost } from '../controller.js';
import { screenOf, type View } from '../views/view.js';
import { CuePlayer } from './cue-player.js';

const canPlay = (): boolean => typeof AudioContext !== 'undefined';

/** Soft cues for each phase, for an advisor whose eyes are closed. A concealed ritual is silent. */
export default class SoundController implements Controller {
  #player?: CuePlayer;

  constructor(private readonly host: ControllerHost) {}

  hostUpdated(): void {
    const view = this.host.shown();
    const { exercise, state } = view;
    if (state.isConcealed || exercise?.status === 'interrupted') this.stop();
    else if (exercise?.status === 'done') this.#player?.finish();
    else if (screenOf(view) !== 'breathing') this.stop();
    // Opened when the card shows, so that the device is awake for the first cue. Browsers allow it only after a click.
    else if (canPlay() && (exercise || navigator.userActivation?.isActive)) {
      this.#player ??= new CuePlayer(new AudioContext());
      if (exercise) this.#player.follow(exercise, Date.now());
    }
  }

  revise(): Partial<View> {
    return { isSoundOn: canPlay() };
  }

  stop(): void {
    this.#player?.close();
    this.#player = undefined;
  }
}
