import { isInSlot } from './keys.js';
import { screenOf, type View } from './views/view.js';

const NEAREST: ScrollIntoViewOptions = { block: 'nearest', behavior: 'instant' };
/** Room above a message that is scrolled to. */
const EDGE_PX = 10;
const FADE: KeyframeAnimationOptions = { duration: 320, easing: 'ease-out' };

/** Focuses what the advisor is likely to use next or, where nothing should be pressed unread, the step. */
export function focusNext(root: ParentNode, next = '.next'): void {
  const target = root.querySelector<HTMLElement>(next);
  // A touch keyboard would cover the hints, so it waits for a tap on the text box.
  const wouldCoverHints =
    target?.matches('input:not(:focus)') && root.querySelector('.hints') && matchMedia('(pointer: coarse)').matches;
  ((!wouldCoverHints && target) || root.querySelector<HTMLElement>('.step,.cover'))?.focus({ preventScroll: true });
}

/** Moves the page as little as will show the step with its controls. If both cannot fit, what is needed first shows. */
function bringIntoView(root: ParentNode): void {
  const [start, controls] = [root.querySelector('.dial,.card,[part=message]'), root.querySelector('.controls')];
  const order = root.querySelector('.waiting') ? [start, controls] : [controls, start];
  for (const part of order) part?.scrollIntoView(NEAREST);
}

/** Keeps the focus and the scrolling with the conversation. */
export class Flow {
  /** The advisor did something since the last update. */
  hasActed = false;
  /** Names the step on screen. Clear it when the scroll position has been lost. */
  scene?: string;

  #focused?: Element | null;
  #runId?: string;
  #fade?: Animation;

  beforeRender(root: ShadowRoot): void {
    this.#focused = root.activeElement ?? this.#focused;
  }

  afterRender(root: ShadowRoot, view: View): void {
    // With nothing to focus yet, the focus waits for what is coming.
    if (view.isPending) return;
    const { run, state, field, exercise, interruption, isWriting } = view;
    const screen = screenOf(view);
    // A form stays as it is while it is filled in.
    const progress = screen === 'form' ? [] : [field, exercise?.status, interruption?.line, isWriting];
    const scene = [run.id, screen, state.isConcealed, ...progress].join();
    const isNewScene = scene !== this.scene;
    // The first welcome starts at the top anyway, and to scroll would force a layout before the first paint.
    const isNewStep = isNewScene && (this.scene || run.previous);
    // It starts before the focus moves, so that one style pass serves both.
    if (isNewStep) this.#fadeIn(root);

    const focused = this.#focused;
    const hasFocusGone = focused?.isConnected === false;
    if (!this.hasActed && focused && (run.id !== this.#runId || (hasFocusGone && focused.matches('input')))) {
      // The run or the text box was taken away. Keys that are still being typed must press nothing.
      focusNext(root, '.step');
    } else if (this.hasActed || hasFocusGone) {
      focusNext(root);
    }
    if (isNewStep) scrollToStep(root);
    // The page is the advisor's, and moves only in answer to their own action.
    if (this.hasActed && isNewScene) bringIntoView(root);
    this.scene = scene;
    this.#runId = run.id;
    this.hasActed = false;
    this.#focused = null;
  }

  #fadeIn(root: ParentNode): void {
    // The compositor refuses a second fade while the first is running.
    this.#fade?.cancel();
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    this.#fade = root.querySelector('.step')?.animate({ opacity: [0, 1] }, FADE);
  }
}

function scrollToStep(root: ParentNode): void {
  const step = root.querySelector<HTMLElement>('.step');
  // A message too long to share the view with the answers above it starts at the top.
  const start = root.querySelector<HTMLElement>('.at-offer .message') ?? step;
  if (start) step?.parentElement?.scrollTo(0, start.offsetTop - (start === step ? 0 : EDGE_PX));
}

/**
 * A press on a button that leads to the text box leaves the focus where it is. To take it on the way would cost a
 * layout, and drop a touch keyboard between one question and the next.
 */
export function holdFocusOnPress(event: MouseEvent): void {
  if (!isInSlot(event) && (event.target as Element).closest('.primary,.send,.hint,.answer')) event.preventDefault();
}
