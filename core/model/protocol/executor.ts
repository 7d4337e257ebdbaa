import { callHandler } from './call-handler.js';
import { protocolError } from './types.js';
import type { Action, Gate, Handler, ProtocolErrorCode, ReplyPart, TraceEvent, Variables } from './types.js';

export interface ExecutorOptions {
  handlers: readonly Handler[];
  /** Variables that have a value before any action has run. */
  variables?: Variables;
  gate?: Gate;
  signal?: AbortSignal;
  onTrace?: (event: TraceEvent) => void;
}

interface Job {
  action: Action;
  state: 'waiting' | 'running' | 'done' | 'failed';
  /** The earlier jobs whose results its parameters use. */
  sources: Job[];
  /** The earlier `sync` jobs. */
  heldBy: Job[];
  result?: string;
}

const isOver = ({ state }: Job): boolean => state === 'done' || state === 'failed';
const isForgotten = ({ action }: Job): boolean => action.mode === 'fire_and_forget';

/** Runs a reply's actions as the parser finds them. A failure spreads only to what depends on it. */
export class ActionExecutor {
  readonly #options: ExecutorOptions;
  readonly #jobs: Job[] = [];
  /** Ids of actions that the parser could not read. */
  readonly #unreadable = new Set<string>();
  readonly #listeners: (() => void)[] = [];
  #replyEnded = false;

  constructor(options: ExecutorOptions) {
    this.#options = options;
  }

  /** Takes each part from the parser: runs the actions, and passes thoughts and errors on to the trace. */
  accept(part: ReplyPart): void {
    if (part.kind === 'response') return;
    if (part.kind === 'action') this.#add(part.action);
    else this.#options.onTrace?.(part);
    if (part.kind === 'error' && part.id !== undefined) this.#unreadable.add(part.id);
    if (part.kind !== 'thought') this.#advance();
  }

  /**
   * Call once the reply has ended. Waits for the named variables, or with none named for every action but those in
   * `fire_and_forget` mode, and gives the variables that have a value.
   */
  async finish(needed?: readonly string[]): Promise<Variables> {
    this.#replyEnded = true;
    this.#advance();
    const jobs = (needed ? this.#sourcesOf(needed) : this.#jobs).filter((job) => !isForgotten(job));
    while (!jobs.every(isOver)) await new Promise<void>((resolve) => this.#listeners.push(resolve));
    return this.#variablesFrom(jobs);
  }

  #add(action: Action): void {
    const isRepeat = this.#find(action.id) !== undefined || this.#unreadable.has(action.id);
    const heldBy = this.#jobs.filter((earlier) => earlier.action.mode === 'sync');
    const job: Job = { action, state: 'waiting', sources: this.#sourcesOf(action.uses), heldBy };
    this.#jobs.push(job);
    if (isRepeat) this.#fail(job, 'repeated-id', 'An earlier action has this id.');

    for (const looped of this.#jobs.filter((each) => this.#waitsForItself(each))) {
      this.#fail(looped, 'circular-dependency', 'The action ends up waiting for itself.');
    }
  }

  /** Starts or fails every job that can be. One job's failure may decide another's, so it goes round until still. */
  #advance(): void {
    const waiting = (): Job[] => this.#jobs.filter(({ state }) => state === 'waiting');
    let before: Job[];
    do {
      before = waiting();
      for (const job of before) this.#consider(job);
    } while (waiting().length < before.length);
    for (const notify of this.#listeners.splice(0)) notify();
  }

  #consider(job: Job): void {
    const { type, name, dependsOn, uses } = job.action;
    const handler = this.#options.handlers.find((each) => each.type === type && each.name === name);
    if (!handler) return this.#fail(job, 'unknown-handler', `There is no ${type} named "${name}".`);

    const dependencies = this.#dependenciesOf(job);
    const absent = dependsOn.find((id) => !this.#find(id));
    if (dependencies.some(isForgotten)) {
      return this.#fail(
        job,
        'missing-dependency',
        'It depends on a fire_and_forget action, which is never waited for.',
      );
    }
    if (dependencies.some(({ state }) => state === 'failed') || (absent && this.#unreadable.has(absent))) {
      return this.#fail(job, 'failed-dependency', 'An action that it depends on failed.');
    }
    if (absent !== undefined) {
      if (this.#replyEnded) this.#fail(job, 'missing-dependency', `No action has the id "${absent}".`);
      return;
    }
    if (![...dependencies, ...job.heldBy].every(isOver)) return;

    const variables = this.#variablesFrom(job.sources);
    const unknown = uses.find((variable) => !Object.hasOwn(variables, variable));
    if (unknown) return this.#fail(job, 'missing-dependency', `No earlier action gave $${unknown} a value.`);
    const { signal, gate } = this.#options;
    const objection = signal?.aborted ? 'The call was stopped.' : gate?.(job.action);
    if (objection) return this.#fail(job, 'blocked', objection);
    void this.#run(job, handler, variables);
  }

  async #run(job: Job, handler: Handler, variables: Variables): Promise<void> {
    const { signal, onTrace } = this.#options;
    const { id, type, name, mode } = job.action;
    job.state = 'running';
    onTrace?.({ kind: 'action-start', id, type, name, mode });

    const outcome = await callHandler(handler, job.action, variables, signal);
    if (outcome.kind === 'error') {
      this.#fail(job, outcome.code, outcome.message);
    } else {
      job.state = 'done';
      job.result = outcome.text;
      onTrace?.({ kind: 'action-done', id });
    }
    this.#advance();
  }

  #fail(job: Job, code: ProtocolErrorCode, message: string): void {
    job.state = 'failed';
    this.#options.onTrace?.(protocolError(code, message, job.action.id));
  }

  #find(id: string): Job | undefined {
    return this.#jobs.find(({ action }) => action.id === id);
  }

  /** For each variable, the latest job so far that gives it. */
  #sourcesOf(variables: readonly string[]): Job[] {
    return variables.flatMap((name) => this.#jobs.findLast(({ action }) => action.outputKey === name) ?? []);
  }

  #dependenciesOf({ action, sources }: Job): Job[] {
    return [...sources, ...action.dependsOn.flatMap((id) => this.#find(id) ?? [])];
  }

  #waitsForItself(job: Job): boolean {
    if (job.state !== 'waiting') return false;
    const reached = new Set(this.#dependenciesOf(job));
    for (const other of reached) {
      if (other.state !== 'waiting') continue;
      for (const next of [...this.#dependenciesOf(other), ...other.heldBy]) reached.add(next);
    }
    return reached.has(job);
  }

  #variablesFrom(jobs: Job[]): Variables {
    const variables = { ...this.#options.variables };
    for (const { action, result } of jobs) {
      if (action.outputKey && result !== undefined) variables[action.outputKey] = result;
    }
    return variables;
  }
}
