import { browser } from 'wxt/browser';
import { isSameData } from '../../core/same-data.js';

interface Area<Shape> {
  get<Key extends keyof Shape & string>(...keys: Key[]): Promise<Pick<Shape, Key>>;
  set(values: Partial<Shape>): Promise<void>;
  watch<Key extends keyof Shape & string>(key: Key, listener: (value: Shape[Key]) => void): void;
}

/** `read` makes a value of what is stored, which may be nothing. */
export function area<Shape extends object>(
  name: 'local' | 'session',
  read: (key: keyof Shape, stored: unknown) => unknown,
): Area<Shape> {
  return {
    async get<Key extends keyof Shape & string>(...keys: Key[]) {
      const stored = await browser.storage[name].get(keys);
      return Object.fromEntries(keys.map((key) => [key, read(key, stored[key])])) as Pick<Shape, Key>;
    },
    // Each write wakes every open page, so what would alter nothing is left out.
    async set(values) {
      const stored = await browser.storage[name].get(Object.keys(values));
      const changed = Object.entries(values).filter(([key, value]) => !isSameData(stored[key] ?? null, value));
      if (changed.length > 0) await browser.storage[name].set(Object.fromEntries(changed));
    },
    watch(key, listener) {
      browser.storage.onChanged.addListener((changes, changedArea) => {
        const change = changes[key];
        if (change && changedArea === name) listener(read(key, change.newValue) as Shape[typeof key]);
      });
    },
  };
}
