import { keyNamed } from './database.js';

/** Made once for this install. No script can export it, so an exported journal cannot be searched for a name. */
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
