import { defaultScript } from '../../ritual/script.js';

const { name: DEFAULT_NAME, crisisResource: DEFAULT_CRISIS_RESOURCE, ...lines } = defaultScript;
export { DEFAULT_CRISIS_RESOURCE, DEFAULT_NAME };

/** Every line that a firm can replace. The name is part of the identity, and the crisis resource of the guardrails. */
export const DEFAULT_LINES = lines;

export type Lines = typeof DEFAULT_LINES;

/** A translation is filed under its language, so that is no line of it. */
export const TRANSLATED_LINES = Object.fromEntries(Object.entries(lines).filter(([key]) => key !== 'language'));

/** The lines that may hold emphasis and links. */
export const RICH_LINES = [
  'welcome',
  'briefWelcome',
  'declined',
  'questionsIntro',
  'offer',
  'briefOffer',
  'exercise',
  'crisis',
  'locked',
  'checkIn',
] as const satisfies (keyof Lines)[];

export const hasMarkup = (text: string): boolean => /<\/?[a-z][^<>]*>/i.test(text);

export const placeholdersIn = (line: string): string[] =>
  [...line.matchAll(/\{([^{}]*)\}/g)].map(([, name = '']) => name);

/** Each piece of text in a document, with its dotted path. */
export function textsIn(value: unknown, path = ''): [path: string, text: string][] {
  if (typeof value === 'string') return [[path, value]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => textsIn(inner, path ? `${path}.${key}` : key));
}
