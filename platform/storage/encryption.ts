// Secrets are encrypted with a key that the browser lets the extension use, but never read out.
import * as v from 'valibot';
import { keyNamed, single } from './database.js';

const CIPHER = 'AES-GCM';
const IV_BYTES = 12;

const SealedSchema = v.object({ iv: v.array(v.number()), data: v.array(v.number()) });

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
export async function unseal(sealed: unknown): Promise<unknown> {
  try {
    const { iv, data } = v.parse(SealedSchema, sealed);
    return await decrypt(await single.get('sealingKey'), Uint8Array.from(iv), Uint8Array.from(data));
  } catch {
    return undefined;
  }
}
