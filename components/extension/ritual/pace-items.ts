import { msg } from '@lit/localize';
import type { Pace } from '../../../core/ritual/options.js';
import type { MenuItem } from '../shared/action-menu.js';

/** The other paces that one ritual can change to. */
export function paceItems(pace: Pace, usual: Pace, choose: (pace: Pace) => void): MenuItem[] {
  const item = (to: Pace, label: string): MenuItem => ({ label, act: () => choose(to) });
  if (pace === 'breath') return [item(usual, msg('Ask the questions'))];
  return [
    item('breath', msg('Just breathe')),
    ...(pace === 'quick' ? [] : [item('quick', msg('One screen'))]),
    ...(pace === 'full' ? [] : [item('full', msg('Full warm-up'))]),
  ];
}
