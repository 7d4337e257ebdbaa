import type { ReactiveElement } from 'lit';

const LOADERS = {
  client: () => import('../../core/ritual/client-name.js'),
};

type Name = keyof typeof LOADERS;
type Part<N extends Name> = Awaited<ReturnType<(typeof LOADERS)[N]>>;

const loaded: { [N in Name]?: Part<N> } = {};

/** Loads the opt-in parts on demand. Until one arrives, or if it never does, the default behaviour stands. */
export class OptionalParts {
  readonly #host: ReactiveElement;
  readonly #asked = new Set<Name>();

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** The part, if it is wanted and here. The host renders again when it arrives. */
  get<N extends Name>(name: N, isWanted: unknown): Part<N> | undefined {
    if (!isWanted) return undefined;
    if (!loaded[name] && !this.#asked.has(name)) {
      this.#asked.add(name);
      LOADERS[name]().then(
        (part) => {
          Object.assign(loaded, { [name]: part });
          this.#host.requestUpdate();
        },
        (error: unknown) => console.warn(`warmup-agent: going on without the ${name} part.`, error),
      );
    }
    return loaded[name];
  }
}
