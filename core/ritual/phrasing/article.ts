const SAID_AS_WORDS = /^(?:ROTH|SEP|SIMPLE|HELOC|FAFSA|REIT|SPIA|SLAT|FINRA|LIRP|MYGA|SWOT|SMART|SECURE|FIRE|FERS)$/i;
const SPELLED_OUT = /^(?:[^aeiouy]+|hsa|fsa|sma|ria|nua|rsu|rsus|uma|[a-z])$/i;
const VOWEL_SOUND = /^(?:hour|honest|hono|heir|unin|unim|unid|(?!one\b|once|eu|uni|us[eu]|ut[im]|ugma|ubi)[aeiou])/i;

/** "a" or "an", by the sound that a word starts with; nothing where that cannot be told. */
export function articleFor(word: string): 'a' | 'an' | undefined {
  if (/^\d/.test(word)) return /^(?:8|1[18](?:\d\d)?(?!\d))/.test(word) ? 'an' : 'a';
  const letters = /^[a-z]+/i.exec(word)?.[0];
  if (!letters) return undefined;
  if (SAID_AS_WORDS.test(letters)) return 'a';
  const isCapitals = /^[A-Z]+s?$/.test(letters);
  if (SPELLED_OUT.test(letters) || (isCapitals && letters.length <= 3)) {
    return /^[aefhilmnorsx]/i.test(letters) ? 'an' : 'a';
  }
  // "SERP" could be "a serp" or "an S-E-R-P".
  if (isCapitals && /^[FHLMNRSX]/.test(letters)) return undefined;
  return VOWEL_SOUND.test(word) ? 'an' : 'a';
}
