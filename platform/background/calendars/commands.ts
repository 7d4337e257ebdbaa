import type { Commands } from '../../../core/extension/commands.js';
import { FaultError } from '../../../core/faults.js';
import { change, type Handlers } from '../work.js';
import { accountCommands } from './account/commands.js';
import { addressCommands } from './address.js';
import { fileCommands } from './file.js';
import { saveChoices } from './page/choices.js';
import { readingOf } from './readings.js';
import { findSource } from './sources.js';
import { stateOf } from './store.js';

export const calendarCommands = {
  ...addressCommands,
  ...fileCommands,
  ...accountCommands,

  // What a newly ticked calendar holds comes with the next reading.
  choosePageCalendars: (source, choices) =>
    change(async () => {
      await saveChoices(source, choices);
      if (choices.some(({ isMine }) => isMine)) await (await findSource(source))?.read(await stateOf(source));
    }),

  async reconnectCalendar(id) {
    const source = await findSource(id);
    if (!source) throw new FaultError({ code: 'calendar-removed' });
    return source.reconnect?.(await stateOf(id)) ?? readingOf(id);
  },
} satisfies Partial<Handlers<Commands>>;
