export const MAX_REPLY_BYTES = 64 * 1024;

const ENDS_INSIDE_CHARACTER = /[\ud800-\udbff]$/;

/** Turns chunks that may split a character into whole characters, up to the reply's limit in UTF-8 bytes. */
export class ReplyText {
  overLimit = false;
  readonly #decoder = new TextDecoder();
  #halfCharacter = '';
  #room = new Uint8Array(MAX_REPLY_BYTES);

  take(chunk: string | Uint8Array): string {
    const decoded = typeof chunk === 'string' ? chunk : this.#decoder.decode(chunk, { stream: true });
    const text = this.#halfCharacter + decoded;
    this.#halfCharacter = ENDS_INSIDE_CHARACTER.test(text.slice(-1)) ? text.slice(-1) : '';
    const whole = this.#halfCharacter ? text.slice(0, -1) : text;
    const { read, written } = new TextEncoder().encodeInto(whole, this.#room);
    this.#room = this.#room.subarray(written);
    this.overLimit = read < whole.length;
    return whole.slice(0, read);
  }
}
