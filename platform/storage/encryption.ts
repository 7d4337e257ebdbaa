// Secrets are encrypted, and clients' names hashed, with keys that the browser lets the extension use, but never read out.
import * as v from 'valibot';
import { databaseValues } from './database.js';

const CIPHER = 'AES-GCM';
const IV_BYTES = 12;

const SealedSchema = v.object({ iv: v.array(v.number()), data: v.array(v.number()) });

/** Made when it is first needed. One that is damaged is of no use, so it is replaced. */
const keyNamed = async (name: 'sealingKey' | 'clientKey', make: () => Promise<CryptoKey>): Promise<CryptoKey> =>
  await navigator.locks.request(name, async () => {
    const saved = await databaseValues.get(name);
    if (saved instanceof CryptoKey) return saved;
    const key = await make();
    await databaseValues.set(name, key);
    return key;
  });

const sealingKey = (): Promise<CryptoKey> =>
  keyNamed('sealingKey', () => crypto.subtle.generateKey({ name: CIPHER, length: 256 }, false, ['encrypt', 'decrypt']));

export async function seal(secret: unknown): Promise<v.InferOutput<typeof SealedSchema>> {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const plain = new TextEncoder().encode(JSON.stringify(secret));
  const data = await crypto.subtle.encrypt({ name: CIPHER, iv }, await sealingKey(), plain);
  return { iv: [...iv], data: [...new Uint8Array(data)] };
}

export async function decrypt(key: unknown, iv: BufferSource, data: BufferSource): Promise<unknown> {
  return JSON.parse(
    new TextDecoder().decode(await crypto.subtle.decrypt({ name: CIPHER, iv }, key as CryptoKey, data)),
  );
}

/** Undefined if it, or the key, is damaged or gone. */
export async function unsealWith(key: unknown, sealed: unknown): Promise<unknown> {
  try {
    const { iv, data } = v.parse(SealedSchema, sealed);
    return await decrypt(key, Uint8Array.from(iv), Uint8Array.from(data));
  } catch {
    return undefined;
  }
}

export const unseal = async (sealed: unknown): Promise<unknown> =>
  unsealWith(await databaseValues.get('sealingKey').catch(() => undefined), sealed);

/** No script can export it, so an exported journal cannot be searched for a name. */
const hashingKey = (): Promise<CryptoKey> =>
  keyNamed('clientKey', () => crypto.subtle.generateKey({ name: 'HMAC', hash: 'SHA-256' }, false, ['sign']));

/** Undefined where there is no name. */
export async function clientHash(name = ''): Promise<string | undefined> {
  const { personKey } = await import('../../core/journal/names.js');
  const person = personKey(name);
  if (!person) return undefined;
  const hash = await crypto.subtle.sign('HMAC', await hashingKey(), new TextEncoder().encode(person));
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
