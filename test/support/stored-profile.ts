import { readFileSync } from 'node:fs';

/**
 * All that a release's built extension stored, as JSON. The samples are never edited: every release must open them.
 * In `profile-2.json` the keys were made exportable, so that they could be written down.
 */
export const storedProfile = (format) =>
  JSON.parse(readFileSync(new URL(`../fixtures/stored/profile-${format}.json`, import.meta.url), 'utf8'));

/** Makes a sample's databases. It uses nothing from outside itself, so that it can run in a page. */
export async function writeDatabases(databases) {
  async function revive(value) {
    if (!value || typeof value !== 'object') return value;
    if (value.$key) return crypto.subtle.importKey('jwk', value.$key, value.algorithm, false, value.$key.key_ops);
    if (value.$bytes) return Uint8Array.from(atob(value.$bytes), (character) => character.charCodeAt(0));
    if (value.$buffer) return (await revive({ $bytes: value.$buffer })).buffer;
    if (Array.isArray(value)) return Promise.all(value.map(revive));
    return Object.fromEntries(await revive(Object.entries(value)));
  }
  for (const [name, { version, stores }] of Object.entries(await revive(databases))) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, { keyPath, autoIncrement, indexes, rows }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName, { keyPath, autoIncrement });
        for (const index of Object.entries(indexes)) store.createIndex(...index);
        for (const { key, value } of rows) store.add(value, keyPath ? undefined : key);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    opening.result.close();
  }
}
