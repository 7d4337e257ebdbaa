import type { html } from 'lit';
import { browser } from 'wxt/browser';
import type { Settings } from '../core/settings/settings.js';
import type { Catalogue } from '../core/translation/catalogue.js';
import { setLanguage } from '../core/translation/current-language.js';
import { chooseLanguage } from '../core/translation/languages.js';

/** A file, not a module: the worker is one script, and would read every language at every wake. */
async function loadCatalogue(language: string): Promise<Catalogue> {
  const response = await fetch(new URL(`/messages/${language}.json`, location.href));
  return (await response.json()) as Catalogue;
}

/** Never fails: English is better than no page and no nudge. */
export async function applyLanguage(setting: Settings['language'], htmlTag?: typeof html): Promise<void> {
  const language = chooseLanguage(setting, browser.i18n.getUILanguage());
  // @lit/localize announces each change on `window`, which Chrome's worker lacks.
  if (language !== 'en' && !('window' in globalThis)) Object.assign(globalThis, { window: new EventTarget() });
  await setLanguage(language, loadCatalogue, htmlTag).catch(console.warn);
}
