// A calendar or a JSON file as people really save it.
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const TAB = 0x09;

// Bytes 0x80 to 0x9F. Some Node releases decode Windows-1252 as Latin-1, which has control codes there.
const WINDOWS_1252_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ';

/** These files open in ASCII, so without a byte order mark UTF-16 shows as every other byte being zero. */
function utf16Order([first, second, third, fourth]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return 'utf-16be';
  return undefined;
}

/** Calendars that fold at exactly 75 bytes cut characters in two. This takes those folds out. */
function joinSplitCharacters(bytes: Uint8Array): Uint8Array {
  const joined = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    const continuesCharacter = (byte & 0xc0) === 0x80;
    if (continuesCharacter && (bytes[at - 1] === SPACE || bytes[at - 1] === TAB)) {
      let fold = length - 1;
      while (joined[fold - 1] === LF || joined[fold - 1] === CR) fold--;
      if (fold < length - 1) length = fold;
    }
    joined[length++] = byte;
  }
  return joined.subarray(0, length);
}

/** Legacy text hardly ever forms a UTF-8 character by chance, while UTF-8 with a stray byte is still UTF-8. */
function isMostlyUtf8(text: string): boolean {
  let balance = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f) balance += code === 0xfffd ? -1 : 1;
  }
  return balance >= 0;
}

function legacyDecoder(charset = ''): TextDecoder {
  try {
    const decoder = new TextDecoder(charset);
    if (!decoder.encoding.startsWith('utf-')) return decoder;
  } catch {
    // No charset was named, or none that exists.
  }
  return new TextDecoder('windows-1252');
}

/** The bytes outrank `charset`, which servers often get wrong: it only names the legacy encoding to fall back on. */
export function decodeText(bytes: Uint8Array, charset?: string): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\uFFFD')) return text;
  const mended = new TextDecoder().decode(joinSplitCharacters(bytes));
  if (isMostlyUtf8(mended)) return mended;
  return legacyDecoder(charset)
    .decode(bytes)
    .replace(/[\u0080-\u009F]/g, (control) => WINDOWS_1252_EXTRAS.charAt(control.charCodeAt(0) - 0x80));
}
