/** Scrolls the conversation, and never the page, so that the newest message starts in view. */
export function showNewest(root: ParentNode): void {
  const newest = root.querySelector<HTMLElement>('.newest');
  root.querySelector('.scroller')?.scrollTo(0, newest?.offsetTop ?? 0);
}

/** Focuses what the advisor is likely to use next. */
export function focusNext(root: ParentNode): void {
  root.querySelector<HTMLElement>('.next')?.focus({ preventScroll: true });
}

/**
 * A press on a button that leads to the text box leaves the focus where it is. To take it on the way would cost a
 * layout, and drop a touch keyboard between one question and the next.
 */
export function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).matches('.primary,.hint,.answer')) event.preventDefault();
}
