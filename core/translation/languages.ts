/** The extension's languages, each under its own name. All but English have a catalogue in public/messages/. */
export const LANGUAGE_NAMES = { en: 'English', fr: 'Français', es: 'Español' };

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

export function chooseLanguage(setting: Language | 'auto', browserLocale: string): Language {
  if (setting !== 'auto') return setting;
  return LANGUAGES.find((language) => language === browserLocale.split('-')[0]) ?? 'en';
}
