import { anyOf, phrases, without } from '../../language/phrases.js';
import { firstIn, SUBJECT, quote, type Check } from './rules.js';

const HEALTH = phrases(
  anyOf(`therap(?:y|ists?), counsel(?:l?ing|l?ors?), psych(?:iatr|olog)\\w+, doctors?, physicians?, medic(?:ations?|ines?|al), prescri\\w+,
    pills?, doses?, supplements?, vitamins?, magnesium, melatonin, aspirin, ibuprofen, xanax, \\w+ blockers?, antidepressants?,
    caffeine, alcohol, hydrat\\w+, diet, (?:drink|eat|skip) (?:some\\w*|more|less|a|water|plenty), (?:of|more|some|enough|better) sleep,
    (?:regular|daily|more|some|of) exercise, sugar, (?:daily|brisk) walk, exercise (?:daily|more|regularly), workout, yoga, meditat\\w+, blood pressure, heart rate, cortisol,
    symptoms?, diagnose, disorder, depress(?:ion|ed), burn(?:ed|t)?[- ]?out, panic attacks?, treatments?, cures?, mental health,
    (?:chest|back) pain, headaches?, go to bed, take a (?:walk|nap), (?:looked at|checked out), professional help, seek (?:help|support), see a (?:specialist|professional)`),
);

export const healthAdvice: Check = ({ sentences }) =>
  firstIn(sentences, (sentence) => quote(HEALTH, without(SUBJECT, sentence)));
