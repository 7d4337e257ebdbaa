import { browser } from 'wxt/browser';
import { messageOf } from '../../core/faults.js';
import { isSameData } from '../../core/same-data.js';

export class Area<Shape extends object> {
  /** `parse` makes a value of what is stored, which may be nothing. */
  constructor(
    private readonly name: 'local' | 'session',
    private readonly parse: (key: keyof Shape, stored: unknown) => unknown,
  ) {}

  async get<Key extends keyof Shape & string>(key: Key): Promise<Shape[Key]> {
    return this.parse(key, (await browser.storage[this.name].get(key))[key]) as Shape[Key];
  }

  /** Each write wakes every open page, so what would alter nothing is left out. */
  async set(values: Partial<Shape>): Promise<void> {
    const stored = await browser.storage[this.name].get(Object.keys(values));
    const changed = Object.entries(values).filter(
      ([key, value]) => !isSameData(this.parse(key as keyof Shape, stored[key]), value),
    );
    if (changed.length > 0) await browser.storage[this.name].set(Object.fromEntries(changed));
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
