// A name that is only typed is on no list. So a word is sent only if it is known to be an ordinary one.
import { DESCRIPTIONS, FEELINGS, MEETINGS, VERBS } from '../../ritual/phrasing/vocabulary.js';
import { wordSet } from '../../ritual/text.js';
import { CLOSING_WORDS } from '../review/vocabulary.js';
import { EVERYDAY, HONORIFIC, JOINERS, TITLE_FILLER } from './common-words.js';
import { eachAnswer, type MaskedAnswers, OWN_VARIABLE } from './mask.js';

const OTHER_WORDS = wordSet(`
  myself yourself himself herself you your mine ours won can don didn doesn isn s t m d ll re ve
  husband wife son daughter mother father mom dad kid children parent brother sister friend partner widower
  actually against bit cool died fewer fix instead jargon lost missed okay passed quite rather right since sorry
  then told went why wrong advise afford decide future idea job lose problem retire sold spend stress tired trouble
  im dont cant going being doing came got said took thru anymore pretty totally yesterday night month best biggest old
  angry annoyed anxiety ashamed dread excited exhausted frustrated mad overwhelmed pressure relieved sad scared thrilled
  chart control deal detail energy firm forward mistake mood point policy reason run selloff sleep sound topic`);

const ORDINARY = [OTHER_WORDS, CLOSING_WORDS, EVERYDAY, JOINERS, TITLE_FILLER, DESCRIPTIONS, MEETINGS, VERBS, FEELINGS];
/** Given and family names that would pass for ordinary words, or for forms of them. */
const ALSO_NAMES = wordSet(`
  grace joy hope will may patience honor honour comfort precious major long day love wells wills downs downing harding
  clement lucious constable venable sally carly rees tris`);
const ORDINARY_ENDING = /^[a-z]{3,}(?:tion|ness|ment|ful|less|ious|able|ible|ize|ized)s?$/;

const WORD = /[\p{L}\p{M}\p{Cf}]+|\d{5,}/gu;
const AFTER_HONORIFIC = new RegExp(`${HONORIFIC}$`, 'i');
const BEFORE_A_PERSON =
  /\b(?:tell|ask|let|thank|reassure|remind|help|give|hear|meet|with|(?:listen|talk|speak) to)(?:s|ing)? $/i;
/** Nothing, or nothing but the join to another clause or name. */
const BEFORE_A_SUBJECT = /(?:^|[.,;:!?&]|\b(?:and|but|so|that|because|if|when))\s*$/i;
/** "Read is nervous", "Do's pension". */
const AFTER_A_SUBJECT = /^(?:['’]s| (?:is|was|has|needs|wants|feels)\b| and \p{Lu})/u;
/** What else stands where a person does. */
const NOBODY = wordSet(`
  it he she him us them myself this that these those there what who why how where if let out less
  some all both each client clients people today everything nothing questions`);
/** These stand there too, but with a capital they may be names: "An is worried". */
const NOBODY_IN_LOWER_CASE = new Set([...JOINERS, 'me', 'you', 'go', 'more', 'no']);

function isOrdinary(key: string): boolean {
  const stem = key.replace(/(?<=...)(?:e?s|ed|ing|ly)$/, '');
  const forms = stem === key ? [key] : [key, stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
  return ORDINARY_ENDING.test(key) || forms.some((form) => ORDINARY.some((list) => list.has(form)));
}

function mayBeName(word: string, before: string, after: string): boolean {
  const key = word.toLowerCase();
  if (key === 'i') return false;
  if (!isOrdinary(key) || ALSO_NAMES.has(key) || AFTER_HONORIFIC.test(before)) return true;
  // Only an answer's first word has another reason for its capital.
  if (word !== key && /[\p{L}\d]/u.test(before)) return true;
  const standsAsPerson = BEFORE_A_PERSON.test(before) || (BEFORE_A_SUBJECT.test(before) && AFTER_A_SUBJECT.test(after));
  return standsAsPerson && !NOBODY.has(key) && !NOBODY_IN_LOWER_CASE.has(word);
}

/** Where the words that may be names stand. Those side by side count as one, and variables are passed over. */
function spansIn(text: string): { start: number; end: number }[] {
  const blanked = text.replace(new RegExp(OWN_VARIABLE, 'g'), (variable) => '0'.padEnd(variable.length, '$'));
  const spans: { start: number; end: number }[] = [];
  for (const { 0: word, index: start } of blanked.matchAll(WORD)) {
    const end = start + word.length;
    if (!mayBeName(word, blanked.slice(0, start), blanked.slice(end))) continue;
    const last = spans.at(-1);
    if (last && /^[ '’-]?$/.test(text.slice(last.end, start))) last.end = end;
    else spans.push({ start, end });
  }
  return spans;
}

export const possibleNamesIn = (text: string): string[] =>
  spansIn(text).map(({ start, end }) => text.slice(start, end));

/** Masks whatever else may be a name: a capitalised word, one that stands where a person does, and any unknown word. */
export function maskTypedNames(masked: MaskedAnswers): MaskedAnswers {
  const variables = { ...masked.variables };

  function variableFor(typed: string): string {
    const privateNames = Object.keys(variables).filter((name) => name.startsWith('private_'));
    const name = privateNames.find((each) => variables[each] === typed) ?? `private_${privateNames.length + 1}`;
    variables[name] = typed;
    return `$${name}`;
  }

  function mask(text: string): string {
    let result = '';
    let copied = 0;
    for (const { start, end } of spansIn(text)) {
      // A digit straight after the variable would become part of its name.
      const gap = /\w/.test(text.charAt(end)) ? ' ' : '';
      result += text.slice(copied, start) + variableFor(text.slice(start, end)) + gap;
      copied = end;
    }
    return result + text.slice(copied);
  }

  return { answers: eachAnswer(masked.answers, mask), variables };
}
