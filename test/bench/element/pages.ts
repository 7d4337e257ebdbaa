import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { defaultScript } from '../../../core/ritual/script.js';
import { ROOT } from '../../../scripts/project.js';
import { TOOLS } from '../tools/install.js';

export const CONTENDERS = ['static', 'lit', 'warmup-agent', 'deep-chat'] as const;
export type Contender = (typeof CONTENDERS)[number];

/** The script that each page loads. */
export const SCRIPTS = { lit: '/lit.js', 'warmup-agent': '/warmup-agent.js', 'deep-chat': '/deep-chat.js' };

const { welcome, ready, questions } = defaultScript;
const PARAGRAPHS = welcome.replace(/(.+)\n*/g, '<p>$1</p>');

/** The least that a Lit element can do: show the welcome, and swap it for a question on a click. */
const TRIVIAL_ELEMENT = `
  import { html, LitElement } from 'lit';
  customElements.define('trivial-lit', class extends LitElement {
    static properties = { isAsking: { state: true } };
    render() {
      return this.isAsking
        ? html\`<p>${questions.meetingType}</p>\`
        : html\`${PARAGRAPHS}<button @click=\${() => (this.isAsking = true)}>${ready}</button>\`;
    }
  });`;

// Given a font of its own, deep-chat does not fetch one from Google. It answers from the page, with no server.
const DEEP_CHAT = `
  <deep-chat style="font-family: system-ui"></deep-chat>
  <script type="module">
    Object.assign(document.querySelector('deep-chat'), {
      history: [{ role: 'ai', text: ${JSON.stringify(welcome)} }],
      connect: { handler: (_, signals) => signals.onResponse({ text: ${JSON.stringify(questions.intention)} }) },
    });
  </script>`;

/** The least that breathing can cost: one compositor animation, and a count that changes each second. */
const BARE_RING = `
  <div><div id="ring" style="width: 240px; height: 240px; border: 2px solid; border-radius: 50%"></div><p id="count"></p></div>
  <script type="module">
    ring.animate({ transform: ['scale(0.6)', 'none'] }, { duration: 120000, easing: 'steps(3600)' });
    setInterval(() => (count.textContent = new Date().getSeconds() % 10), 1000);
  </script>`;

/** Each contender gets the same box and font, on a page that holds nothing else. */
function page(body: string, script?: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
    <style>
      body { margin: 0; font: 15px/1.5 system-ui }
      body > :not(script) { display: block; width: 380px !important; height: 600px !important }
    </style>
    ${script ? `<script type="module" src="${script}"></script>` : ''}
    <body>${body}</body>`;
}

function bundle(contents: string): string {
  const stdin = { contents, resolveDir: ROOT };
  const options = { bundle: true, minify: true, format: 'esm', target: 'es2022', legalComments: 'none' } as const;
  return buildSync({ stdin, write: false, ...options }).outputFiles[0].text;
}

/** Everything that the benchmark serves, by path. Both libraries are served as they are published. */
export function benchFiles(): Map<string, string> {
  const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
  const chunks = readdirSync(join(ROOT, 'dist/chunks'));
  return new Map([
    ['/blank', page('')],
    ['/static', page(`<div>${PARAGRAPHS}<button>${ready}</button></div>`)],
    ['/bare-ring', page(BARE_RING)],
    ['/lit', page('<trivial-lit></trivial-lit>', SCRIPTS.lit)],
    ['/warmup-agent', page('<warmup-agent></warmup-agent>', SCRIPTS['warmup-agent'])],
    ['/deep-chat', page(DEEP_CHAT, SCRIPTS['deep-chat'])],
    [SCRIPTS.lit, bundle(TRIVIAL_ELEMENT)],
    [SCRIPTS['warmup-agent'], read(ROOT, 'dist/warmup-agent.js')],
    [SCRIPTS['deep-chat'], read(TOOLS, 'node_modules/deep-chat/dist/deepChat.bundle.js')],
    ['/mounts.js', read(import.meta.dirname, 'mounts.js')],
    ...chunks.map((name) => [`/chunks/${name}`, read(ROOT, 'dist/chunks', name)] as const),
  ]);
}
