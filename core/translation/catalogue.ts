import { type LocaleModule, str } from '@lit/localize';
import { generateMsgId } from '@lit/localize/internal/id-generation.js';
import type { html } from 'lit';

/** Each English message with its translation. `{0}` stands for the message's first value. */
export type Catalogue = Record<string, string>;

const PLACEHOLDER = /\{(\d+)\}/;

function splitMessage(message: string): { strings: TemplateStringsArray; order: number[] } {
  const parts = message.split(PLACEHOLDER);
  const strings = parts.filter((_, index) => index % 2 === 0);
  const order = parts.filter((_, index) => index % 2 === 1).map(Number);
  return { strings: Object.assign(strings, { raw: strings }), order };
}

/** A catalogue as @lit/localize takes it. The worker cannot load Lit, so it gives no `htmlTag` and gets only text. */
export function templatesOf(catalogue: Catalogue, htmlTag?: typeof html): LocaleModule['templates'] {
  const templates: LocaleModule['templates'] = {};
  for (const [english, translation] of Object.entries(catalogue)) {
    if (!translation) continue;
    const source = splitMessage(english).strings;
    const { strings, order } = splitMessage(translation);
    templates[generateMsgId(source, false)] = str(strings, ...order);
    if (htmlTag) templates[generateMsgId(source, true)] = htmlTag(strings, ...order);
  }
  return templates;
}
