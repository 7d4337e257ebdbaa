export const MAX_REPLY_BYTES = 64 * 1024;

const ENDS_INSIDE_CHARACTER = /[\ud800-\udbff]$/;

/** Turns chunks that may split a character into whole characters, up to the reply's limit in UTF-8 bytes. */
export class ReplyText {
  overLimit = false;
  readonly #decoder = new TextDecoder();
  #halfCharacter = '';
  #bytes = 0;

  take(chunk: string | Uint8Array): string {
    const decoded = typeof chunk === 'string' ? chunk : this.#decoder.decode(chunk, { stream: true });
    const text = this.#halfCharacter + decoded;
    this.#halfCharacter = ENDS_INSIDE_CHARACTER.test(text.slice(-1)) ? text.slice(-1) : '';
    return this.#withinLimit(this.#halfCharacter ? text.slice(0, -1) : text);
  }

  #withinLimit(text: string): string {
    let length = 0;
    for (const character of text) {
      this.#bytes += utf8Length(character);
      this.overLimit = this.#bytes > MAX_REPLY_BYTES;
      if (this.overLimit) break;
      length += character.length;
    }
    return text.slice(0, length);
  }
}

function utf8Length(character: string): number {
  if (character.length > 1) return 4;
  if (character < '\u0080') return 1;
  return character < '\u0800' ? 2 : 3;
}
