// No list of kinds of advice is whole. So a sentence that is not about "you" has to keep to the words of a closing.
import { without } from '../../language/phrases.js';
import { wordSet } from '../../ritual/text.js';
import { firstIn, SUBJECT, type Check } from './rules.js';

const SMALL_WORDS = `a about after again ahead all almost alone along already also always an and another any anything are around as at away
  back be because been before begun behind beneath beside between both but by can come could did do does done down each else enough even ever every
  everything few for from get give go gone had has have he her here hers him his how if in inside into is it its itself just last less let like little
  long longer lot made make many matter may might more most much near need never new next no not nothing now of often on once one only onto or other
  out outside over own perhaps put really same she should so some someone something soon still such take than that the their them themselves there these they
  thing this those though through to today together too toward two under until up upon us very was way we well were what whatever when where whether
  which while who whole will with within without would yet`;

const PRESENCE = `allow anchor answer anxious arrive ask attention attentive aware become begin belong body brave breath breathe bring busy calm care carry centre center chair
  change choice choose chosen clarity clear close comfort company compassion confidence confident connect connection courage curiosity curious day
  deep door ease easy empathy enter exhale face familiar fear feel feet felt find floor flow focus follow force free fresh full generous gentle gift
  glad goodbye grace gratitude grief ground grow guide hand happen hard hear heard heart heavy held hold honest honesty honor honour hope hour human hurry inhale
  intention joy keep kind know lead lean leave life light lighter listen live loose loss loud love meet mind minute moment morning move natural nerve noise notice
  open pace part path patience patient pause peace people person picture place presence present question quiet reach ready real reassurance reassure relax release relief
  remain remember respect rest return rise room rush safe safety second see seen sense set settle shape shoulder silence simple sit slow small soft soften
  space speak stand stay steady step stir story strength sure tender thought threshold time touch travel true trust truth understand understood unfold unhurried
  wait walk want warm warmth week weight welcome wide wish word work world worry year
  annual business client conversation couple difficult divorce estate family fee first inheritance market meeting number plan planning retirement review routine session`;

/** Crude, but the same on both sides. */
const stem = (word: string): string =>
  word
    .replace(/(?:n't|'\w+)$/, '')
    .replace(/(?:iness|ily|ies|ied|y)$/, 'i')
    .replace(/(?<=\w{3})(?:ness|ing|ed|l[yi]|es|s)$/, '')
    .replace(/(?:(.)\1|e)$/, '$1');

export const CLOSING_WORDS = wordSet(`${SMALL_WORDS} ${PRESENCE}`);
const KNOWN = new Set([...CLOSING_WORDS].map(stem));
const STRANGERS_ALLOWED = 1;

export const strayWords: Check = ({ sentences }) =>
  firstIn(sentences, (sentence) => {
    if (/\byou/.test(sentence)) return undefined;
    const words =
      without(SUBJECT, sentence)
        .replace(/\$\w+/g, '')
        .match(/[a-z][a-z']+/g) ?? [];
    const strangers = words.filter((word) => !KNOWN.has(stem(word)));
    return strangers.length > STRANGERS_ALLOWED
      ? `a sentence that strays from the advisor ("${strangers.join('", "')}")`
      : undefined;
  });
