import { type Browser, browser } from 'wxt/browser';
import { faultOf } from '../../core/faults.js';
import type { CommandReply, Request } from './messages.js';

/** Where a content script's message came from. */
export interface Tab {
  url: URL;
  id?: number;
}

type Handlers = Record<string, (...input: never[]) => unknown>;

export const isOwnPage = (sender: Browser.runtime.MessageSender | undefined): boolean =>
  sender?.url?.startsWith(new URL('/', location.href).href) ?? false;

/** Answers messages. Only the extension's own pages reach `commands`. */
export function serve(
  commands: Handlers,
  contentCommands: Handlers,
  dispatch: (work: Promise<unknown>) => Promise<unknown>,
): void {
  async function answer({ command, input }: Request, sender: Browser.runtime.MessageSender): Promise<CommandReply> {
    try {
      const from = new URL(sender.url ?? '');
      const handler = (isOwnPage(sender) ? commands : contentCommands)[command];
      if (!handler) throw new Error(`There is no command named ${command}.`);
      const values = isOwnPage(sender) ? input : [{ url: from, id: sender.tab?.id }, ...input];
      return { result: await dispatch(Promise.resolve(handler(...(values as never[])))) };
    } catch (error) {
      return { fault: faultOf(error) };
    }
  }
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the polyfill sends what the promise gives
  browser.runtime.onMessage.addListener(answer);
}
