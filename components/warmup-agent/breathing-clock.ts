import { beginExercise, sample, type Exercise, type Plan } from '../../core/ritual/breathing.js';
import { SECOND } from '../../core/time.js';

/** Times an exercise by the wall clock, and keeps the screen awake meanwhile. */
export class BreathingClock {
  exercise?: Exercise;

  readonly #onSample: (exercise: Exercise) => void;
  #timer?: ReturnType<typeof setTimeout>;
  #wakeLock?: Promise<WakeLockSentinel | undefined>;

  constructor(onSample: (exercise: Exercise) => void) {
    this.#onSample = onSample;
  }

  begin(plan: Plan): void {
    this.reset();
    this.#show(beginExercise(plan, Date.now()));
  }

  reset(): void {
    this.exercise = undefined;
    this.#stop();
  }

  #show(exercise: Exercise): void {
    this.exercise = exercise;
    if (exercise.status === 'running') {
      const untilNextCount = SECOND - (exercise.elapsed % SECOND);
      this.#timer = setTimeout(() => this.#show(sample(exercise, Date.now())), untilNextCount);
      this.#stayAwake();
    } else {
      this.#stop();
    }
    this.#onSample(exercise);
  }

  #stayAwake(): void {
    // The browser drops the lock of a hidden tab, so it is asked for again on return. A refusal costs nothing.
    if (document.hidden) this.#letSleep();
    else this.#wakeLock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  #letSleep(): void {
    void this.#wakeLock?.then((lock) => lock?.release());
    this.#wakeLock = undefined;
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#letSleep();
  }
}
