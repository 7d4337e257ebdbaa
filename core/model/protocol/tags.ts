export interface Tag {
  name: 'thought' | 'action' | 'response';
  closing: boolean;
  /** The tag as it was written. */
  text: string;
}

// Some servers leave a reasoning model's <think> block in the reply.
const TAG = /^<(\/?)(?:(action|response)|thought|think|thinking)(?:\s[^]*)?>$/i;
const MAX_TAG_LENGTH = 400;

function readTag(text: string): Tag | undefined {
  const match = TAG.exec(text);
  if (!match) return undefined;
  return { name: (match[2]?.toLowerCase() ?? 'thought') as Tag['name'], closing: match[1] === '/', text };
}

/** Splits a stream into the protocol's tags and the text between them, looking at each character once. */
export class TagScanner {
  /** From a `<` that may yet turn out to begin a tag. */
  #held = '';

  *scan(chunk: string): Generator<Tag | string> {
    let text = '';
    for (const character of chunk) {
      if (character === '<') {
        text += this.#held;
        this.#held = character;
      } else if (!this.#held) {
        text += character;
      } else {
        this.#held += character;
        const tag = character === '>' ? readTag(this.#held) : undefined;
        if (tag) {
          this.#held = '';
          if (text) yield text;
          text = '';
          yield tag;
        } else if (character === '>' || this.#held === '< ' || this.#held.length > MAX_TAG_LENGTH) {
          text += this.flush();
        }
      }
    }
    if (text) yield text;
  }

  /** Gives up the held text, which is no tag after all. */
  flush(): string {
    const held = this.#held;
    this.#held = '';
    return held;
  }
}

export function attribute(tag: string, name: string): string | undefined {
  const match = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i').exec(tag);
  return match?.[1] ?? match?.[2] ?? match?.[3];
}
