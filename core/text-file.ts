/** Bytes as text: UTF-8, unless a byte order mark or the given charset says otherwise. */
export { legacyHookDecode as decodeText } from '@exodus/bytes/encoding-browser.js';

/** U+FFFD stands where bytes were not in the encoding that they were read in. */
export const isGarbled = (text: string): boolean => text.includes('\uFFFD');
