import { baseLanguageOf } from '../../../core/ritual/languages/tags.js';

/**
 * Apple's joke and robot voices, which come first in Safari's list and can be marked as its default. Some have two
 * names, since the identifier keeps an older one.
 */
const NOVELTY = new RegExp(
  '\\b(?:Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good ?News|Hysterical|Jester|Junior|Kathy|' +
    'Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox|' +
    'eloquence|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\\b',
);

/** A voice that is not local sends its text to a server, so without a plain local one Lydia stays silent. */
export function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang, name, voiceURI }) =>
      localService && baseLanguageOf(lang) === baseLanguageOf(language) && !NOVELTY.test(`${name} ${voiceURI}`),
  );
  return (
    voices.find((voice) => voice.default) ?? voices.find(({ lang }) => lang.replace('_', '-') === language) ?? voices[0]
  );
}
