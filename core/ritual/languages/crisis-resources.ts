/** Where to get help. All are in the main script, since to fetch one would tell a server that it was needed. */
export const CRISIS_RESOURCES = {
  en: 'Call or text 988, the Suicide & Crisis Lifeline, at any hour. Outside the US, call your local emergency number.',
  fr: 'Au Canada, appelez ou textez le 988, à toute heure. Au Québec, il y a aussi le 1 866 APPELLE (277-3553), et en France, le 3114. Ailleurs, composez le numéro d’urgence local.',
  es: 'En EE. UU., llama al 988 y marca 2, o envía AYUDA al 988, a cualquier hora. En otro país, llama al número local de emergencias.',
};
