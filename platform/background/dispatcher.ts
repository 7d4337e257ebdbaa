// event or command -> a feature's change -> plan -> notification, badge, alarms -> overview -> tasks that are due
import { MINUTE, SECOND } from '../../core/time.js';
import { readingOnce } from '../storage/area.js';
import { setAlarm } from './alarms.js';
import { calendarTasks } from './calendars/readings.js';
import { learningTasks } from './learning/from-actions.js';
import { publish } from './publish.js';
import { countMeetings } from './runs/meeting-count.js';
import { runTasks } from './runs/runs.js';
import { usageTasks } from './usage/usage.js';
import { Change, change, CHANGE_LOCK, Task, type Work } from './work.js';

const SHORTEST_ALARM = 30 * SECOND;

const withLock = async <Result>(use: () => Promise<Result>): Promise<Result> =>
  await navigator.locks.request(CHANGE_LOCK, () => readingOnce(use));

/** Carries out a feature's work, and gives its result. */
export async function dispatch<Result>(work: Work<Result>): Promise<Result> {
  const step = await work;
  if (step instanceof Change) return update(step);
  if (step instanceof Task) return runTask(step);
  return step;
}

/** Plans again with nothing changed but the time. */
export const replan = (): Promise<void> => update(change(() => Promise.resolve()));

function update<Result>({ apply, replans }: Change<Result>): Promise<Result> {
  return withLock(async () => {
    const result = await apply().catch(async (error: unknown) => {
      // It may have written a part. No task starts, or one whose change fails would run in a loop.
      if (replans) await publish();
      throw error;
    });
    if (replans) {
      const { meetings, wakeAt } = await publish();
      replanIfSoon('nudge', wakeAt);
      await schedule('calendars', () => calendarTasks(meetings));
      await schedule('learning', learningTasks);
      await schedule('usage', usageTasks);
      await schedule('journal', () => Promise.resolve([countMeetings(meetings)]));
    }
    await schedule('runs', runTasks);
    return result;
  });
}

const timers = new Map<string, ReturnType<typeof setTimeout>>();

/** The browser rounds an alarm up to 30 seconds. The worker lives that long, so a timer can keep a nearer time. */
function replanIfSoon(name: string, when = Infinity): void {
  clearTimeout(timers.get(name));
  const wait = when - Date.now();
  if (wait < SHORTEST_ALARM)
    timers.set(
      name,
      setTimeout(() => void replan(), wait),
    );
}

/** The tasks under way, by name, each with what to do when it ends. */
const running = new Map<string, (() => Promise<void>) | undefined>();

async function runTask<Result>({ name, run }: Task<Result>): Promise<Result> {
  running.set(name, undefined);
  return await navigator.locks.request(name, async () => {
    running.set(name, undefined);
    try {
      const result = await dispatch(run());
      void running.get(name)?.();
      return result;
    } finally {
      running.delete(name);
    }
  });
}

/** Starts a feature's tasks that are due, and sets its alarm for the next. */
async function schedule(alarm: string, list: () => Promise<Task[]>): Promise<void> {
  // What keeps a feature from listing its tasks is already among the overview's faults.
  const tasks = await list().catch(() => []);
  const now = Date.now();
  for (const each of tasks.filter(({ dueAt = now }) => dueAt <= now)) {
    if (running.has(each.name)) running.set(each.name, () => withLock(() => schedule(alarm, list)));
    else runTask(each).catch(console.warn);
  }
  // One that has started keeps an alarm, in case it fails or the worker is stopped.
  const times = tasks.flatMap(({ dueAt }) => (dueAt === undefined ? [] : dueAt > now ? dueAt : now + MINUTE));
  const next = times.length > 0 ? Math.min(...times) : undefined;
  await setAlarm(alarm, next);
  replanIfSoon(alarm, next);
}
