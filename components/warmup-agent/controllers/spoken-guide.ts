import { momentOf } from '../../../core/ritual/breathing.js';
import type { Controller, ControllerHost } from '../controller.js';
import type { View } from '../views/view.js';
import { localVoice } from './local-voice.js';

const UNHURRIED_RATE = 0.85;

function lineOf({ script, exercise, state }: View): string | undefined {
  if (!exercise || state.isConcealed) return undefined;
  const moment = momentOf(exercise);
  if (moment) return script.phases[moment.phase];
  return exercise.status === 'done' ? script.wellDone : undefined;
}

/** Says each phase aloud, unless the advisor has switched the sound off. It never says an answer or a name. */
export default class SpokenGuideController implements Controller {
  #lastLine?: string;
  #isSpeaking = false;
  #wasSwitchedOff = false;

  constructor(private readonly host: ControllerHost) {}

  get #isMuted(): boolean {
    return this.#wasSwitchedOff && !this.host.element.sound;
  }

  revise({ script, isSoundOn, actions }: View): Partial<View> {
    const setSound = (isOn: boolean): void => {
      this.#wasSwitchedOff = !isOn;
      actions.setSound(isOn);
      this.host.element.requestUpdate();
    };
    // Some browsers list their voices only some time after the first request, so this asks anew at each update.
    const canBeHeard = !this.#isMuted && localVoice(script.language) !== undefined;
    return { isSoundOn: isSoundOn || canBeHeard, actions: { ...actions, setSound } };
  }

  hostUpdated(): void {
    const view = this.host.shown();
    const line = this.#isMuted ? undefined : lineOf(view);
    if (line === this.#lastLine) return;
    this.stop();
    this.#lastLine = line;
    if (line) this.#say(line, view.script.language);
  }

  stop(): void {
    // The page shares one synthesiser, so it is stopped only while the speech is ours.
    if (this.#isSpeaking) speechSynthesis.cancel();
    this.#isSpeaking = false;
    this.#lastLine = undefined;
  }

  #say(line: string, language: string): void {
    const voice = localVoice(language);
    if (!voice) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(line), {
      voice,
      lang: voice.lang,
      rate: UNHURRIED_RATE,
    });
    utterance.onend = () => (this.#isSpeaking &&= line !== this.#lastLine);
    this.#isSpeaking = true;
    speechSynthesis.speak(utterance);
  }
}
