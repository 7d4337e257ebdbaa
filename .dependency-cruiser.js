// Which folder may import which, inside the layers that eslint.config.js holds. Imports of types count too.

/** A folder of core/ imports only those before it, so no two can import each other in a circle. */
const CORE_ORDER = [
  'translation',
  'language',
  'network',
  'ritual',
  'calendar',
  'model',
  'companion',
  'settings',
  'agenda',
  'journal',
  'usage',
  'nudge',
  'habit',
  'runs',
  'crm',
  'extension',
  'kit',
];

/** The same for the worker's features. Above them all is the dispatcher, which none may import. */
const WORKER_ORDER = ['settings', 'calendars', 'learning', 'usage', 'runs', 'nudges', 'habit', 'model'];
const WORKER_HELPERS = '^platform/background/(?:work|faults|alarms)\\.ts$';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const coreFoldersExcept = (folders) => `^core/(?!(?:${folders.join('|')})/)[^/]+/`;

export default {
  forbidden: [
    forbid('files-in-a-circle', {}, { circular: true }),
    forbid(
      'published-imports-extension',
      { path: '^components/', pathNot: '^components/extension/' },
      { path: '^components/extension/' },
    ),
    ...CORE_ORDER.map((folder, index) =>
      forbid(
        `core-${folder}-imports-a-later-folder`,
        { path: `^core/${folder}/` },
        { path: coreFoldersExcept(CORE_ORDER.slice(0, index + 1)) },
      ),
    ),
    ...WORKER_ORDER.map((folder, index) =>
      forbid(
        `worker-${folder}-imports-upwards`,
        { path: `^platform/background/${folder}/` },
        {
          path: `^platform/background/(?!(?:${WORKER_ORDER.slice(0, index + 1).join('|')})/)`,
          pathNot: WORKER_HELPERS,
        },
      ),
    ),
    forbid(
      'worker-folder-not-in-the-order',
      {},
      { path: `^platform/background/(?!(?:${WORKER_ORDER.join('|')})/)[^/]+/` },
    ),
    forbid('worker-helper-imports-upwards', { path: WORKER_HELPERS }, { path: '^platform/background/' }),
    forbid(
      'only-the-dispatcher-publishes',
      { pathNot: '^platform/background/dispatcher' },
      { path: '^platform/background/publish' },
    ),
    forbid('core-folder-not-in-the-order', {}, { path: coreFoldersExcept(CORE_ORDER) }),
    forbid('core-helper-imports-a-folder', { path: '^core/[^/]+$' }, { path: '^core/[^/]+/' }),
  ],
  options: {
    includeOnly: '^(?:core|components|platform|entrypoints)/',
    tsPreCompilationDeps: true,
  },
};
