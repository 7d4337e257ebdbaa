import { type Browser, browser } from 'wxt/browser';
import { faultOf } from '../../core/faults.js';
import type { CommandReply, Request } from './messages.js';

/** Where a content script's message came from. */
export interface Tab {
  url: URL;
  id?: number;
}

export const isOwnPage = (sender: Browser.runtime.MessageSender | undefined): boolean =>
  sender?.url?.startsWith(new URL('/', location.href).href) ?? false;

/** Answers messages. `from` is given for every sender but the extension's own pages. */
export function serve(handle: (request: Request, from?: Tab) => Promise<unknown>): void {
  async function answer(request: Request, sender: Browser.runtime.MessageSender): Promise<CommandReply> {
    try {
      const from = isOwnPage(sender) ? undefined : { url: new URL(sender.url ?? ''), id: sender.tab?.id };
      return { result: await handle(request, from) };
    } catch (error) {
      return { fault: faultOf(error) };
    }
  }
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the polyfill sends what the promise gives
  browser.runtime.onMessage.addListener(answer);
}
