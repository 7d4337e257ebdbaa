// "My intentions": the few that the advisor wants offered first, in every warm-up.
import { FaultError } from '../faults.js';
import { isCrisis } from '../language/crisis.js';
import { clip, isBlank } from '../ritual/text.js';

export const MOST_PINNED = 5;

const isSame = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** Throws if there is no room for it. Words of crisis are never kept. */
export function withPinned(pinned: string[], typed: string): string[] {
  const text = clip(typed.trim());
  if (isBlank(text) || isCrisis(typed) || pinned.some((each) => isSame(each, text))) return pinned;
  if (pinned.length >= MOST_PINNED) throw new FaultError({ code: 'pinned-intentions-full', limit: MOST_PINNED });
  return [...pinned, text];
}

export const withoutPinned = (pinned: string[], text: string): string[] => pinned.filter((each) => !isSame(each, text));
