// Language tags, such as "fr-CA", as pages and firms write them.

export const baseLanguageOf = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');

export const isEnglish = ({ language }: { language: string }): boolean => baseLanguageOf(language) === 'en';

/** Of some languages, the one for a tag: that very one, or else any form of its language. */
export function closestLanguage(languages: string[], tag: string): string | undefined {
  return (
    languages.find((language) => language.toLowerCase() === tag.toLowerCase()) ??
    languages.find((language) => baseLanguageOf(language) === baseLanguageOf(tag))
  );
}
