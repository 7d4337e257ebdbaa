import { defineConfig } from 'wxt';
import { CALENDAR_PATTERNS } from './core/extension/calendar-hosts.js';
import { FIREFOX_ID } from './core/kit/deployment.js';
import { LOOPBACK_PATTERNS } from './core/network/address.js';
import { DATA_KINDS } from './core/network/data-kinds.js';
import { MANAGED_SCHEMA } from './core/settings/managed-schema.js';

const OPEN_PANEL = { suggested_key: { default: 'Alt+Shift+L' }, description: '__MSG_openPanel__' };

/** The element's opt-ins are here if the default settings use them, so that its first screen is drawn once. */
const BEFORE_FIRST_PAINT =
  /(?:side-panel[\\/]side-panel|pages[\\/](?:mount|claim-runs)|controllers[\\/](?:context|meeting|phrasing|discretion))\.ts$|wxt-html-plugins/;

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  modules: ['@wxt-dev/webextension-polyfill'],
  vite: () => ({ build: { modulePreload: { polyfill: false } } }),
  hooks: {
    'build:publicAssets': (_, files) => {
      files.push({ relativeDest: 'managed-schema.json', contents: JSON.stringify(MANAGED_SCHEMA) });
    },
    'vite:build:extendConfig': ([entrypoint], { build, resolve }) => {
      // The polyfill is for listeners that answer with a promise, and the content script has none.
      if (entrypoint?.type === 'content-script') Reflect.deleteProperty(resolve?.alias ?? {}, 'wxt/browser');
      const output = build?.rollupOptions?.output;
      if (!entrypoint?.inputPath.endsWith('.html') || !output) return;
      // A page waits for each file that it loads, so these modules and all that they import are one file.
      Object.assign(output, { codeSplitting: { groups: [{ name: 'screens', test: BEFORE_FIRST_PAINT }] } });
    },
  },
  manifest: ({ browser }) => ({
    default_locale: 'en',
    name: '__MSG_name__',
    description: '__MSG_description__',
    permissions: [
      'activeTab',
      'alarms',
      'contextMenus',
      'identity',
      'idle',
      'notifications',
      'scripting',
      'storage',
      'unlimitedStorage',
    ],
    host_permissions: CALENDAR_PATTERNS,
    // Asked for one host at a time, when the advisor or the firm names one.
    optional_host_permissions: ['https://*/*', ...LOOPBACK_PATTERNS],
    ...(browser === 'firefox'
      ? {
          commands: { _execute_sidebar_action: OPEN_PANEL },
          browser_specific_settings: {
            gecko: {
              id: FIREFOX_ID,
              strict_min_version: '140.0',
              data_collection_permissions: { required: ['none'], optional: [...DATA_KINDS] },
            },
          },
        }
      : {
          commands: { 'open-panel': OPEN_PANEL },
          minimum_chrome_version: '123',
          storage: { managed_schema: 'managed-schema.json' },
        }),
  }),
});
