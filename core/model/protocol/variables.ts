import type { Variables } from './types.js';

// A name starts with a letter, so `$500` is money, and never ends in `_`, so `_$client_` is emphasis.
export const VARIABLE_NAME = '[A-Za-z](?:\\w*[A-Za-z0-9])?';
const VARIABLE = new RegExp(`\\$(${VARIABLE_NAME})`, 'g');

export const variablesIn = (text: string): string[] => [
  ...new Set(Array.from(text.matchAll(VARIABLE), ([written]) => written.slice(1))),
];

/** One pass, so a `$name` inside a value stays as it is. So does a variable with no value. */
export const fillVariables = (text: string, variables: Variables): string =>
  text.replace(VARIABLE, (written, name: string) =>
    Object.hasOwn(variables, name) ? (variables[name] ?? '') : written,
  );
