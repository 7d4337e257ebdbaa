// Focus follows the flow and screens change under the pointer, so a second press lands on a button that nobody has read.

const DOUBLE_PRESS_MS = 400;
/** Someone who typed a letter this recently is still typing, and their spaces are not presses. */
const TYPING_MS = 1500;

/** Until when each key presses no button. It is shared, since a double press may begin in one element and end in another. */
let quietUntil: Record<string, number> = {};
let lastTapAt = -Infinity;
let isSpaceIgnored = false;
/** Guards may be nested, and each event is judged once. */
const judged = new WeakSet<Event>();

/** One that is meant to be pressed again and again, such as "Move up", says so by its attribute. */
const isOnButton = (event: Event): boolean =>
  event.composedPath().some((node) => (node as Element).matches?.(':is(button,a,summary):not([data-repeatable])'));

const quietFor = (now: number, enterMs: number, spaceMs: number): typeof quietUntil => ({
  Enter: now + enterMs,
  ' ': now + spaceMs,
});

function isSecondKey(event: KeyboardEvent): boolean {
  const { key, timeStamp: now } = event;
  if (!isOnButton(event)) {
    // An Enter that sends an answer may have come early, with the rest of the sentence still to follow.
    quietUntil = key === 'Enter' ? quietFor(now, DOUBLE_PRESS_MS, TYPING_MS) : {};
    return key === 'Enter' && event.repeat;
  }
  if (key === 'Enter' || key === ' ') {
    if (event.repeat || now < (quietUntil[key] ?? 0)) return true;
    quietUntil = quietFor(now, DOUBLE_PRESS_MS, DOUBLE_PRESS_MS);
  } else if (key.length === 1) {
    quietUntil = quietFor(now, TYPING_MS, TYPING_MS);
  } else if (/^(?:Tab|Arrow|Home|End|Escape)/.test(key)) {
    // To move the focus is to choose a button.
    quietUntil = {};
  }
  return false;
}

/** Not every browser counts taps as it counts clicks. */
function isSecondClick(event: PointerEvent): boolean {
  const isSecondTap = event.pointerType === 'touch' && event.timeStamp - lastTapAt < DOUBLE_PRESS_MS;
  if (event.pointerType === 'touch' && !isSecondTap) lastTapAt = event.timeStamp;
  return isOnButton(event) && (isSecondTap || event.detail > 1);
}

function isSecondPress(event: Event): boolean {
  if (event.type === 'click') return isSecondClick(event as PointerEvent);
  const isSpace = (event as KeyboardEvent).key === ' ';
  // A space presses a button as it is released.
  if (event.type === 'keyup') return isSpace && isSpaceIgnored;
  const isSecond = isSecondKey(event as KeyboardEvent);
  if (isSpace) isSpaceIgnored = isSecond;
  return isSecond;
}

/** Inside `target`, a double click or tap, a doubled or held Enter or Space, and typing that runs on all press once. */
export function ignoreDoublePresses(target: EventTarget, isExempt?: (event: Event) => boolean): void {
  const guard = (event: Event): void => {
    if (judged.has(event) || isExempt?.(event)) return;
    judged.add(event);
    if (!isSecondPress(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['click', 'keydown', 'keyup']) target.addEventListener(type, guard, true);
}
