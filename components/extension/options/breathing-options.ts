import { msg, str } from '@lit/localize';
import { html } from 'lit';
import { mostRounds } from '../../../core/ritual/options.js';
import type { Settings } from '../../../core/settings/settings.js';
import { forCount } from '../../../core/translation/formats.js';
import { OptionsRow, type Row } from './row.js';

const names = (): [Settings['pattern'], string][] => [
  ['4-7-8', '4-7-8'],
  ['4-6', msg('4-6, with no hold')],
  ['box', msg('Box')],
  ['sigh', msg('Sigh')],
];

const howItGoes = (): Record<Settings['pattern'], string> => ({
  '4-7-8': msg('Breathe in for 4, hold for 7, out for 8.'),
  '4-6': msg('Breathe in for 4, out for 6.'),
  box: msg('Breathe in for 4, hold for 4, out for 4, hold for 4.'),
  sigh: msg('Breathe in for 2, in again for 1, out for 6.'),
});

const roundsText = (rounds: number): string => forCount(rounds, msg('1 round'), msg(str`${rounds} rounds`));

class BreathingOptions extends OptionsRow {
  protected override describe(): Row {
    const { pattern, rounds, sound, spoken } = this.settings;
    const counts = Array.from({ length: mostRounds(pattern) }, (_, index): [number, string] => [
      index + 1,
      roundsText(index + 1),
    ]);
    const heard = spoken ? msg('spoken') : sound ? msg('with sound') : msg('silent');
    const name = { box: msg('Box'), sigh: msg('Sigh'), '4-7-8': '4-7-8', '4-6': '4-6' }[pattern];
    return {
      heading: msg('Breathing'),
      value: [name, roundsText(rounds), heard].join(', '),
      content: html`${this.choice('pattern', msg('Breathing pattern'), names(), howItGoes()[pattern])}
      ${this.choice('rounds', msg('Rounds'), counts)}
      ${this.toggle('sound', msg('Sound'), msg('Soft cues, so that you can breathe with your eyes closed.'))}
      ${this.toggle('spoken', msg('Spoken guide'), msg('Uses only voices that are on this computer.'))}`,
    };
  }
}

customElements.define('breathing-options', BreathingOptions);
