import { secondsOf, type Exercise } from '../../core/ritual/breathing.js';
import { SECOND } from '../../core/time.js';

/** The ring's size at rest, as in its styles. */
const REST = 0.6;
const TOLERATED_DRIFT_MS = 120;
/** The ring's edge moves only about a pixel a frame at its fastest, and every frame also wakes the main thread. */
const FRAMES_PER_SECOND = 30;

/**
 * Keeps the ring in step with the exercise. One compositor animation draws it all; it is never the clock. Pass back the
 * animation that it returns: asking the ring forces a layout, and one left running keeps a removed ring in memory.
 */
export function drawRing(ring: Element | null, exercise?: Exercise, animation?: Animation): Animation | undefined {
  if (!ring || exercise?.status !== 'running') {
    animation?.cancel();
    return undefined;
  }
  const id = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'fade' : 'grow';
  if (animation?.id !== id) {
    animation?.cancel();
    const seconds = secondsOf(exercise);
    const keyframes = [{ end: 0, fullness: 0 }, ...exercise.steps].map(({ end, fullness }) => ({
      offset: end / seconds,
      easing: 'ease-in-out',
      ...(id === 'fade'
        ? { opacity: 0.25 + 0.75 * fullness }
        : { transform: `scale(${REST + (1 - REST) * fullness})` }),
    }));
    animation = ring.animate(keyframes, {
      id,
      duration: seconds * SECOND,
      easing: `steps(${seconds * FRAMES_PER_SECOND})`,
    });
  }
  const elapsed = Date.now() - exercise.startedAt;
  if (Math.abs(Number(animation.currentTime) - elapsed) > TOLERATED_DRIFT_MS) animation.currentTime = elapsed;
  return animation;
}
