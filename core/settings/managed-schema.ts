import { DEFAULT_SETTINGS } from './settings.js';

const TEXT_LIST = { type: 'array', items: { type: 'string' } };

function schemaOf(example: unknown): object {
  if (Array.isArray(example)) return { type: 'array', items: schemaOf(example[0] ?? '') };
  return { type: typeof example === 'number' ? 'integer' : typeof example };
}

/** Chrome's description of the policy. It gives types only: a value that it refuses could not be shown by name. */
export const MANAGED_SCHEMA = {
  type: 'object',
  properties: {
    ...Object.fromEntries(Object.entries(DEFAULT_SETTINGS).map(([name, value]) => [name, schemaOf(value)])),
    companion: { type: 'string' },
    locked: TEXT_LIST,
    feedAddresses: TEXT_LIST,
    calendarSites: TEXT_LIST,
  },
};
