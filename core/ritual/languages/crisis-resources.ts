import { crisisLanguagesOf } from '../../language/crisis.js';

/** Where to get help. All are in the main script, since to fetch one would tell a server that it was needed. */
export const CRISIS_RESOURCES = {
  en: 'Call or text 988, the Suicide & Crisis Lifeline, at any hour. Outside the US, call your local emergency number.',
  fr: 'Au Canada, appelez ou textez le 988, à toute heure. Québec : 1 866 APPELLE (277‑3553). France : 3114. Ailleurs : le numéro d’urgence local.',
  es: 'En EE. UU., llama al 988 y marca 2, o envía AYUDA al 988, a toda hora. En otro país, llama a emergencias.',
};

/** The resource for words in another language than the screen's. A firm's own resource stands alone. */
export function secondResource(shown: string, words: string): string | undefined {
  const suited = crisisLanguagesOf(words).map((language) => CRISIS_RESOURCES[language]);
  return Object.values(CRISIS_RESOURCES).includes(shown) && !suited.includes(shown) ? suited[0] : undefined;
}
