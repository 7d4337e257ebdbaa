import { browser } from 'wxt/browser';
import type { Commands, ContentCommands, Send } from '../../core/extension/commands.js';
import { type Fault, FaultError } from '../../core/faults.js';
import { orderedDelivery } from './ordered-delivery.js';

export interface Request {
  command: string;
  input: unknown[];
}
export type CommandReply = { result?: unknown } | { fault: Fault };

/** From the worker to a calendar tab: the rules may have changed, or a fresh reading is wanted. */
export const READ_AGAIN = 'read-again';

/** What a page sends by itself, so that nobody is there to try again. Each is harmless if carried out twice. */
const REPEATABLE: string[] = ['refresh', 'answerNudge', 'saveRun', 'claimRun'] satisfies (keyof Commands)[];

const deliver = (message: Request): Promise<CommandReply | undefined> => browser.runtime.sendMessage(message);
const deliverWithRetry = orderedDelivery(deliver);

async function request(command: string, ...input: unknown[]): Promise<unknown> {
  const delivery = (REPEATABLE.includes(command) ? deliverWithRetry : deliver)({ command, input });
  // The browser rejects when the worker stops before it answers, in words that mean nothing to an advisor.
  const reply = await delivery.catch(() => undefined);
  if (!reply) throw new FaultError({ code: 'worker-stopped' });
  if ('fault' in reply) throw new FaultError(reply.fault);
  return reply.result;
}

export const send = request as Send<Commands>;
export const sendFromContent = request as Send<ContentCommands>;
