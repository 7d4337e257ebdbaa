import { browser } from 'wxt/browser';
import { messageOf } from '../../core/faults.js';
import { isSameData } from '../../core/same-data.js';

/** The browser's answers so far, by area and key, while `readingOnce` runs. */
let answers: Map<string, Promise<unknown>> | undefined;

/** Asks the browser for each value only once during `use`, unless it is written. Calls must not overlap. */
export function readingOnce<Result>(use: () => Promise<Result>): Promise<Result> {
  answers = new Map();
  return use().finally(() => (answers = undefined));
}

export class Area<Shape extends object> {
  /** `parse` makes a value of what is stored, which may be nothing. */
  constructor(
    private readonly name: 'local' | 'session',
    private readonly parse: (key: keyof Shape, stored: unknown) => unknown,
  ) {}

  private stored(key: string): Promise<unknown> {
    const id = `${this.name} ${key}`;
    const answer = answers?.get(id) ?? browser.storage[this.name].get(key).then((values) => values[key]);
    answers?.set(id, answer);
    answer.catch(() => answers?.delete(id));
    return answer;
  }

  async get<Key extends keyof Shape & string>(key: Key): Promise<Shape[Key]> {
    return this.parse(key, structuredClone(await this.stored(key))) as Shape[Key];
  }

  /** Each write wakes every open page, so what would alter nothing is left out. */
  async set(values: Partial<Shape>): Promise<void> {
    const stored = await Promise.all(Object.keys(values).map((key) => this.stored(key)));
    const changed = Object.entries(values).filter(
      ([key, value], index) => !isSameData(this.parse(key as keyof Shape, stored[index]), value),
    );
    if (changed.length === 0) return;
    await browser.storage[this.name].set(Object.fromEntries(changed));
    for (const [key] of changed) answers?.delete(`${this.name} ${key}`);
  }

  /** Updates of one key take turns. */
  async update<Key extends keyof Shape & string>(
    key: Key,
    alter: (value: Shape[Key]) => Shape[Key] | Promise<Shape[Key]>,
  ): Promise<void> {
    await navigator.locks.request(`${this.name} ${key}`, async () =>
      this.set({ [key]: await alter(await this.get(key)) } as Partial<Shape>),
    );
  }

  watch<Key extends keyof Shape & string>(key: Key, listener: (value: Shape[Key]) => void): void {
    browser.storage.onChanged.addListener(({ [key]: change }, name) => {
      if (change && name === this.name) listener(this.parse(key, change.newValue) as Shape[Key]);
    });
  }
}

export async function managedValues(): Promise<Record<string, unknown>> {
  try {
    return await browser.storage.managed.get();
  } catch (error) {
    // This is how Firefox says that there is no policy.
    if (/manifest not found/i.test(messageOf(error))) return {};
    throw error;
  }
}
