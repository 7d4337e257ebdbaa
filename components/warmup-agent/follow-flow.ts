/** Scrolls the conversation, and never the page, so that the newest message starts in view. */
export function showNewest(root: ParentNode): void {
  const newest = root.querySelector<HTMLElement>('.newest');
  root.querySelector('.scroller')?.scrollTo(0, newest?.offsetTop ?? 0);
}

/** Focuses what the advisor is likely to use next. */
export function focusNext(root: ParentNode): void {
  root.querySelector<HTMLElement>('.next')?.focus({ preventScroll: true });
}
