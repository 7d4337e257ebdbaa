/** Copies an element's text, and says what happened. Plain-http pages have no clipboard, and a browser may refuse. */
export async function copyText(source: HTMLElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return 'Copied.';
  } catch {
    getSelection()?.selectAllChildren(source);
    return 'The browser would not copy. The tag is selected for you.';
  }
}
