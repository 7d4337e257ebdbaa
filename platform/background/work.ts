// What a feature hands to the dispatcher. Making one of these does nothing: it must be returned.
import type { Signature } from '../../core/extension/commands.js';

/** The name of the Web Lock under which every change runs. */
export const CHANGE_LOCK = 'update';

export class Change<Result = void> {
  constructor(
    readonly apply: () => Promise<Result>,
    readonly replans: boolean,
  ) {}
}

export class Task<Result = void> {
  constructor(
    readonly name: string,
    readonly run: () => Work<Result>,
    readonly dueAt?: number,
  ) {}
}

/** A change or a task, at once or after slow work. One that changes nothing just gives its result. */
export type Work<Result = void> = Change<Result> | Task<Result> | Promise<Change<Result> | Task<Result> | Result>;

/** Writes stored data, under the lock, so it must be quick. The plan and the overview then follow it. */
export const change = <Result>(apply: () => Promise<Result>): Change<Result> => new Change(apply, true);

/** As `change`, for what neither the plan nor the overview depends on. */
export const save = <Result>(apply: () => Promise<Result>): Change<Result> => new Change(apply, false);

/**
 * Slow work, outside the lock, that hands back its change. Tasks of one name run in turn. When a feature lists a task
 * for the dispatcher, it starts at `dueAt`, with an alarm set for then, or else at once.
 */
export const task = <Result = void>(name: string, run: () => Work<Result>, dueAt?: number): Task<Result> =>
  new Task(name, run, dueAt);

export type Handlers<Set, Extra extends unknown[] = []> = {
  [Name in keyof Set]: (
    ...input: [...Extra, ...Parameters<Signature<Set, Name>>]
  ) => Work<ReturnType<Signature<Set, Name>>>;
};
