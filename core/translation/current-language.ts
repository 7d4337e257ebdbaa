import { configureLocalization, msg } from '@lit/localize';
import type { html } from 'lit';
import { type Catalogue, templatesOf } from './catalogue.js';
import { type Language, LANGUAGES } from './languages.js';

let localization: ReturnType<typeof configureLocalization> | undefined;

/** The language that `msg()` gives in this page or worker. */
export const currentLanguage = (): Language => (localization?.getLocale() ?? 'en') as Language;

/** For English that is data, and so cannot be written out in a call of `msg`. scripts/messages/extract.ts lists it. */
export const translated = (english: string): string => msg(english);

/** Until another language is asked for, nothing is set up and `msg()` returns what it is given. */
export async function setLanguage(
  language: Language,
  load: (language: string) => Promise<Catalogue>,
  htmlTag?: typeof html,
): Promise<void> {
  if (language === 'en' && !localization) return;
  localization ??= configureLocalization({
    sourceLocale: 'en',
    targetLocales: LANGUAGES,
    loadLocale: async (locale) => ({ templates: templatesOf(await load(locale), htmlTag) }),
  });
  await localization.setLocale(language);
}
