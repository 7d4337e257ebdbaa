// Every command, by the feature that answers it.
import type { Commands } from '../../core/extension/commands.js';
import { calendarCommands } from './calendars/commands.js';
import { habitCommands } from './habit/habit-commands.js';
import { modelCommands } from './model/model.js';
import { correctionCommands } from './nudges/corrections.js';
import { nudgeCommands } from './nudges/nudge-replies.js';
import { panelCommands } from './nudges/panel.js';
import { journalCommands } from './runs/journal.js';
import { runCommands } from './runs/runs.js';
import { companionCommands } from './settings/companion.js';
import { upkeepCommands } from './upkeep.js';
import { usageCommands } from './usage/usage.js';
import type { Handlers } from './work.js';

export const commands: Handlers<Commands> = {
  ...companionCommands,
  ...calendarCommands,
  ...usageCommands,
  ...journalCommands,
  ...runCommands,
  ...nudgeCommands,
  ...correctionCommands,
  ...panelCommands,
  ...habitCommands,
  ...modelCommands,
  ...upkeepCommands,
};
