import type { ReactiveController } from 'lit';
import { CHUNK_WAIT_MS, type Controller, type ControllerHost } from './controller.js';
import type { View } from './views/view.js';

interface OptIn {
  isWanted(host: ControllerHost): unknown;
  load(): Promise<{ default: new (host: ControllerHost) => Controller }>;
  /** What runs in its place if it does not arrive. */
  standIn?(host: ControllerHost): Controller;
  /** Once loaded, it runs whether or not it is still wanted. */
  isKept?: boolean;
  /** It takes the welcome's place, so nothing shows until it has arrived. */
  isAwaited?: boolean;
}

/** The ritual can do without a model, but not without a firm's notice or lock. */
const withoutRules = ({ element }: ControllerHost): Controller => ({
  revise: ({ script }) => ({
    isPending: false,
    interruption: element.companion ? { line: script.reload, choices: [] } : undefined,
  }),
});

/** In the order in which they revise the view. */
const OPT_INS: OptIn[] = [
  // First, so that the others speak in the firm's words. Kept, so that a model's closing outlasts the writer.
  {
    isWanted: ({ element, conversation }) => element.writer || element.companion || conversation.state.run.consent,
    load: () => import('./controllers/companion/companion.js'),
    standIn: withoutRules,
    isKept: true,
  },
  {
    isWanted: ({ conversation: { context, state, options }, internals }) =>
      context.clientName ||
      context.meetingTitle ||
      context.recentIntentions.length ||
      context.pinnedIntentions.length ||
      state.clientName ||
      options.pace === 'brief' ||
      internals.lastIntention ||
      internals.naming ||
      internals.onPin,
    load: () => import('./controllers/context.js'),
  },
  { isWanted: ({ conversation }) => conversation.context.meetingStart, load: () => import('./controllers/meeting.js') },
  {
    isWanted: ({ conversation }) => conversation.options.phrasing === 'natural',
    load: () => import('./controllers/phrasing.js'),
  },
  {
    isWanted: ({ conversation }) => conversation.state.run.pace === 'quick',
    load: () => import('./controllers/quick/quick.js'),
    isAwaited: true,
  },
  {
    isWanted: ({ conversation, internals }) => internals.beginsAtOnce && conversation.state.run.pace === 'breath',
    load: () => import('./controllers/begin-at-once.js'),
  },
  // In a launcher, Escape hides the ritual by closing it.
  {
    isWanted: ({ element }) => element.discreet && element.display === 'inline',
    load: () => import('./controllers/discretion.js'),
  },
  { isWanted: ({ element }) => element.sound, load: () => import('./controllers/sound.js') },
  { isWanted: ({ element }) => element.spoken, load: () => import('./controllers/spoken-guide.js') },
  { isWanted: ({ internals }) => internals.autoplay, load: () => import('./controllers/autoplay.js') },
  {
    isWanted: ({ element }) => element.display === 'launcher',
    load: () => import('./controllers/launcher/launcher.js'),
  },
];

/** Loads and runs the controllers that an element wants. Until one arrives, or if it never does, the default stands. */
export class LazyControllers implements ReactiveController {
  running: Controller[] = [];

  readonly #host: ControllerHost;
  /** An opt-in is here once it is asked for, and has its controller on arrival, or its stand-in. */
  readonly #loaded = new Map<OptIn, Controller | undefined>();

  constructor(host: ControllerHost) {
    this.#host = host;
    host.element.addController(this);
  }

  /** Also asked of those that have stopped, since a removed element still sends its Report. */
  get exportAllowed(): boolean | undefined {
    return [...this.#loaded.values()].find((each) => each?.exportAllowed !== undefined)?.exportAllowed;
  }

  hostUpdate(): void {
    const { element } = this.#host;
    const before = this.running;
    this.running = element.isConnected ? OPT_INS.flatMap((optIn) => this.#controllerFor(optIn) ?? []) : [];
    for (const controller of before.filter((each) => !this.running.includes(each))) {
      element.removeController(controller);
      controller.stop?.();
    }
    // Lit calls one that is added now in this same update, and takes no notice of one that it has already.
    for (const controller of this.running) element.addController(controller);
  }

  revise(view: View): View {
    const revised = this.running.reduce((soFar, controller) => ({ ...soFar, ...controller.revise?.(soFar) }), view);
    const isWaiting = OPT_INS.some(
      (optIn) => optIn.isAwaited && optIn.isWanted(this.#host) && !this.#loaded.get(optIn),
    );
    return isWaiting || this.#host.language.isLoading ? { ...revised, isPending: true } : revised;
  }

  #controllerFor(optIn: OptIn): Controller | undefined {
    const isWanted = optIn.isWanted(this.#host);
    if (isWanted && !this.#loaded.has(optIn)) this.#load(optIn);
    return isWanted || optIn.isKept ? this.#loaded.get(optIn) : undefined;
  }

  #load(optIn: OptIn): void {
    const use = (controller = optIn.standIn?.(this.#host) ?? {}): void => {
      clearTimeout(timer);
      this.#loaded.set(optIn, controller);
      this.#host.element.requestUpdate();
    };
    const timer = setTimeout(use, CHUNK_WAIT_MS);
    this.#loaded.set(optIn, undefined);
    void optIn
      .load()
      .then(({ default: Loaded }) => new Loaded(this.#host))
      .catch((error: unknown) => void console.warn(error))
      .then(use);
  }
}
