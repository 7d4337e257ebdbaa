import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { addTranslation, loaderFor } from '../../core/ritual/languages/loaders.js';
import type { Translation } from '../../core/ritual/languages/translation.js';
import { defaultScript } from '../../core/ritual/script.js';
import { CHUNK_WAIT_MS } from './controller.js';

/** What a waiting element shows and is called, which must be in no language. */
const WORDLESS: Translation = { ...defaultScript, title: '{name}', writing: '', warmUp: '' };

const connected = new Set<ReactiveControllerHost>();
/** So that a later element in the same language need not wait. */
const loaded = new WeakMap<object, Translation>();

/** The element and all that is around it, nearest first, across shadow roots. */
function ancestorsOf(element?: Element | null): Element[] {
  return element ? [element, ...ancestorsOf(element.parentElement ?? (element.parentNode as ShadowRoot)?.host)] : [];
}

export function addLanguage(script: Translation): void {
  addTranslation(script);
  for (const host of connected) host.requestUpdate();
}

/** Keeps the script in the language of the nearest `lang`. While the next one loads, the last one stays. */
export class PageLanguage implements ReactiveController {
  script = WORDLESS;
  /** As the page gives it, whether or not there is a script for it. */
  tag = '';

  readonly #host: ReactiveControllerHost & Element;
  #observer?: MutationObserver;
  #loader?: object;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  /** The first script has yet to arrive, so nothing should be shown. */
  get isLoading(): boolean {
    return this.script === WORDLESS;
  }

  hostConnected(): void {
    connected.add(this.#host);
    this.#observer = new MutationObserver(() => this.#host.requestUpdate());
    for (const each of ancestorsOf(this.#host)) this.#observer.observe(each, { attributeFilter: ['lang'] });
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    connected.delete(this.#host);
    this.#observer?.disconnect();
  }

  hostUpdate(): void {
    if (!this.#host.isConnected) return;
    const nearest = ancestorsOf(this.#host).find((each) => each.hasAttribute('lang'));
    this.tag = nearest?.getAttribute('lang')?.trim() ?? '';
    const loader = loaderFor(this.tag);
    const isNew = loader !== this.#loader;
    this.#loader = loader;
    if (!loader || loaded.has(loader)) this.script = (loader && loaded.get(loader)) ?? defaultScript;
    else if (isNew) this.#load(loader);
  }

  #load(loader: () => Promise<{ default: Translation }>): void {
    const settle = (): void => {
      clearTimeout(timer);
      if (loader === this.#loader) this.script = loaded.get(loader) ?? defaultScript;
      this.#host.requestUpdate();
    };
    const timer = setTimeout(settle, CHUNK_WAIT_MS);
    void loader()
      .then(({ default: script }) => loaded.set(loader, script), console.warn)
      .then(settle);
  }
}
