import { readAction } from './read-action.js';
import { MAX_REPLY_BYTES, ReplyText } from './reply-text.js';
import { attribute, TagScanner, type Tag } from './tags.js';
import { protocolError, type ProtocolErrorCode, type ReplyPart } from './types.js';

const MAX_ACTIONS = 16;

/** An open `<thought>` or `<action>`. */
interface Block {
  tag: Tag;
  /** Actions only. */
  id?: string;
  text: string;
  json: 'outside' | 'in-string' | 'after-backslash';
}

function jsonStateAfter(state: Block['json'], text: string): Block['json'] {
  for (const character of text) {
    if (state === 'after-backslash') state = 'in-string';
    else if (character === '"') state = state === 'outside' ? 'in-string' : 'outside';
    else if (character === '\\' && state === 'in-string') state = 'after-backslash';
  }
  return state;
}

/** Reads a reply as it streams. However the reply is split, `onPart` hears the same things in the same order. */
export class ReplyParser {
  readonly #onPart: (part: ReplyPart) => void;
  readonly #text = new ReplyText();
  readonly #scanner = new TagScanner();
  #block?: Block;
  #actions = 0;
  #untagged = '';
  #openResponse?: string;
  #response?: string;
  #rereading = false;
  #stopped = false;

  constructor(onPart: (part: ReplyPart) => void) {
    this.#onPart = onPart;
  }

  /** True after `end` or a limit: the rest of the reply is not wanted. */
  get stopped(): boolean {
    return this.#stopped;
  }

  feed(chunk: string | Uint8Array): void {
    if (this.#stopped) return;
    this.#read(this.#text.take(chunk));
    if (this.#text.overLimit) this.#stop('reply-too-long', `The reply is over ${MAX_REPLY_BYTES / 1024} KB.`);
  }

  end(): void {
    if (this.#stopped) return;
    this.#addText(this.#scanner.flush());
    if (this.#block) this.#reread(this.#block);
    if (this.#stopped) return;
    this.#abandonBlock();
    this.#stopped = true;

    if (this.#openResponse !== undefined) this.#onPart(protocolError('unclosed-tag', '<response> was never closed.'));
    const text = this.#response ?? (this.#openResponse === undefined ? this.#untagged : '');
    if (text.trim()) this.#onPart({ kind: 'response', text: text.trim() });
  }

  #read(text: string): void {
    for (const token of this.#scanner.scan(text)) {
      if (this.#stopped) return;
      if (typeof token === 'string') this.#addText(token);
      else if (this.#isQuoted(token)) this.#addText(token.text);
      else if (token.closing) this.#close(token);
      else this.#open(token);
    }
  }

  /** A tag that a thought mentions, or that a JSON string holds, is only text. */
  #isQuoted({ name, closing }: Tag): boolean {
    if (!this.#block || this.#rereading) return false;
    if (this.#block.tag.name === 'action') return this.#block.json !== 'outside';
    return !(closing && name === 'thought');
  }

  /** The block never ended, so the tags that it seemed to quote were real. This happens once, which keeps time linear. */
  #reread(block: Block): void {
    const { text } = block;
    block.text = '';
    this.#rereading = true;
    this.#read(text);
    this.#addText(this.#scanner.flush());
  }

  #addText(text: string): void {
    const block = this.#block;
    if (block) {
      block.text += text;
      if (block.tag.name === 'action') block.json = jsonStateAfter(block.json, text);
      else if (text && !this.#rereading) this.#onPart({ kind: 'thought', text });
    } else if (this.#openResponse !== undefined) {
      this.#openResponse += text;
    } else {
      this.#untagged += text;
    }
  }

  #open(tag: Tag): void {
    this.#abandonBlock();
    if (tag.name === 'thought') {
      this.#block = { tag, text: '', json: 'outside' };
    } else if (tag.name === 'response') {
      if (this.#openResponse !== undefined) this.#onPart(protocolError('unclosed-tag', '<response> was never closed.'));
      this.#openResponse = '';
    } else if (++this.#actions > MAX_ACTIONS) {
      this.#stop('too-many-actions', `The reply has more than ${MAX_ACTIONS} actions.`);
    } else {
      this.#block = { tag, id: attribute(tag.text, 'id') ?? `#${this.#actions}`, text: '', json: 'outside' };
    }
  }

  #close({ name }: Tag): void {
    const block = this.#block;
    if (block?.tag.name === name) {
      this.#block = undefined;
      if (block.id !== undefined) this.#onPart(readAction(block.id, block.tag.text, block.text));
      return;
    }

    this.#abandonBlock();
    if (name === 'response' && this.#openResponse !== undefined) {
      if (this.#response === undefined) this.#response = this.#openResponse;
      else this.#onPart(protocolError('repeated-response', 'Only the first <response> is used.'));
      this.#openResponse = undefined;
    } else if (name === 'thought' && this.#untagged) {
      // Some chat templates open <think> themselves, so the reply only closes it.
      this.#onPart({ kind: 'thought', text: this.#untagged });
      this.#untagged = '';
    }
  }

  #abandonBlock(): void {
    if (!this.#block) return;
    const { tag, id } = this.#block;
    this.#block = undefined;
    this.#onPart(protocolError('unclosed-tag', `<${tag.name}> was never closed.`, id));
  }

  #stop(code: ProtocolErrorCode, message: string): void {
    if (this.#stopped) return;
    this.#stopped = true;
    this.#onPart(protocolError(code, message));
  }
}
