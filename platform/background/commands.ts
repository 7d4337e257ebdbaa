// Every command, by the feature that answers it.
import type { Commands } from '../../core/extension/commands.js';
import { FaultError } from '../../core/faults.js';
import type { Request } from '../messaging/messages.js';
import type { Tab } from '../messaging/serve.js';
import { calendarCommands } from './calendars/commands.js';
import { contentCommands } from './calendars/page/reports.js';
import { habitCommands } from './habit/habit.js';
import { modelCommands } from './model/model-state.js';
import { correctionCommands } from './nudges/corrections.js';
import { nudgeCommands } from './nudges/nudge-replies.js';
import { journalCommands } from './runs/journal.js';
import { runCommands } from './runs/runs.js';
import { currentPolicy } from './settings/policy.js';
import { askAgainForPolicy, upkeepCommands } from './upkeep.js';
import { usageCommands } from './usage/usage.js';
import { change, type Handlers, type Work } from './work.js';

const commands: Handlers<Commands> = {
  async saveCompanion(definition, replacing) {
    const { saveCompanion } = await import('./settings/companion.js');
    return change(() => saveCompanion(definition, replacing));
  },
  ...calendarCommands,
  ...usageCommands,
  ...journalCommands,
  ...runCommands,
  ...nudgeCommands,
  ...correctionCommands,
  ...habitCommands,
  ...modelCommands,
  ...upkeepCommands,
};

/** Each switches on, or sets up, something that a firm can lock. */
const NEED_THE_POLICY: string[] = [
  'changeSettings',
  'saveCompanion',
  'setModelKey',
  'addFeed',
  'addFile',
  'addSite',
  'signIn',
  'startPractice',
  'checkWeek',
  'pinIntention',
  'importJournal',
] satisfies (keyof Commands)[];

type AnyHandlers = Record<string, ((...input: unknown[]) => Work<unknown>) | undefined>;

/** A content script, which is what has a `from`, reaches only its own commands. */
export async function workFor({ command, input }: Request, from?: Tab): Promise<unknown> {
  const handler = ((from ? contentCommands : commands) as unknown as AnyHandlers)[command];
  if (!handler) throw new Error(`There is no command named ${command}.`);
  if (NEED_THE_POLICY.includes(command)) {
    await askAgainForPolicy();
    if ((await currentPolicy()).isUnknown) throw new FaultError({ code: 'policy-pending' });
  }
  return from ? handler(from, ...input) : handler(...input);
}
