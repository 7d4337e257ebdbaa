/** The extension's languages, each under its own name. All but English have a catalogue in public/messages/. */
export const LANGUAGE_NAMES = { en: 'English', fr: 'Français', es: 'Español' };

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** Under `auto`, the first of the browser's languages that is offered. */
export function chooseLanguage(setting: Language | 'auto', ...browserLocales: string[]): Language {
  if (setting !== 'auto') return setting;
  const codes = browserLocales.map((locale) => locale.split('-')[0] as Language);
  return codes.find((code) => LANGUAGES.includes(code)) ?? 'en';
}
