import { msg, str } from '@lit/localize';
import { html } from 'lit';
import { mostRounds } from '../../../../core/ritual/options.js';
import type { Settings } from '../../../../core/settings/settings.js';
import { forCount } from '../../../../core/translation/formats.js';
import type { OptionsRow, Row } from '../row.js';

const patterns = (): Record<Settings['pattern'], { name: string; help: string }> => ({
  '4-7-8': { name: '4-7-8', help: msg('Breathe in for 4, hold for 7, out for 8.') },
  '4-6': { name: msg('4-6, with no hold'), help: msg('Breathe in for 4, out for 6.') },
  box: { name: msg('Box'), help: msg('Breathe in for 4, hold for 4, out for 4, hold for 4.') },
  sigh: { name: msg('Sigh'), help: msg('Breathe in for 2, in again for 1, out for 6.') },
});

const roundsText = (rounds: number): string => forCount(rounds, msg('1 round'), msg(str`${rounds} rounds`));

export function breathingRow(row: OptionsRow): Row {
  const { pattern, rounds, sound, spoken } = row.settings;
  const counts = Array.from({ length: mostRounds(pattern) }, (_, index): [number, string] => [
    index + 1,
    roundsText(index + 1),
  ]);
  const heard = spoken ? msg('spoken') : sound ? msg('with sound') : msg('silent');
  const { name, help } = patterns()[pattern];
  const choices = Object.entries(patterns()).map(([value, each]) => [value, each.name] as [typeof pattern, string]);
  return {
    heading: msg('Breathing'),
    value: [name, roundsText(rounds), heard].join(', '),
    content: html`${row.choice('pattern', msg('Breathing pattern'), choices, help)}
    ${row.choice('rounds', msg('Rounds'), counts)}
    ${row.toggle('sound', msg('Sound'), msg('Soft cues, so that you can breathe with your eyes closed.'))}
    ${row.toggle('spoken', msg('Spoken guide'), msg('Uses only voices that are on this computer.'))}`,
  };
}
