import { isEnglish } from './languages/tags.js';
import type { Translation } from './languages/translation.js';
import type { Client } from './lines.js';
import { inSpeakingOrder, namesSeveral, withoutCredentials } from './names/order.js';
import { fill, isBlank } from './text.js';

const words = (list: string): RegExp =>
  new RegExp(`(?<![\\p{L}'’-])(?:${list.replaceAll(' ', '|')})(?![\\p{L}'’])`, 'iu');

const ORGANISATION = words(
  'trust trusts trustee trustees ttee ttees fbo estate foundation fund funds endowment charity charitable plan pension ' +
    '(?<=\\s)ira 401\\(?k 403\\(?b utma ugma jtwros account revocable irrevocable llc l\\.l\\.c llp lp l\\.p pllc inc incorporated ' +
    'corp corporation co(?=\\.|$) company ltd limited plc gmbh pty p\\.c s\\.a group partners partnership holdings ' +
    'associates association enterprises industries ventures capital investments management properties realty ' +
    'services solutions systems technologies tech labs consulting advisors advisers financial insurance ' +
    'construction manufacturing logistics motors plumbing dental medical clinic hospital health university college ' +
    'school academy institute society council committee union club office firm agency studio studios farms ' +
    'bakery restaurant brewing foods media international global sons brothers bros bank ministries ' +
    'lllp pllp n\\.a b\\.v n\\.v u/a u/w dtd ilit ' +
    'fiducie succession fondation société ltée groupe fideicomiso sucesión fundación sociedad grupo',
);
const INITIALISM_SUFFIX = /\s(?:AG|SA|BV|NV|PC|AB|NA|APC)$/;
const PLACEHOLDER = /^(?:undefined|null|unknown|none|n\/a|tbd|(?:new |your |the )?(?:client|prospect|contact))$/i;
const HOUSEHOLD = /^(?:the )?(.+?)(?: \(?(?:family|household)\)?)$|^(?:la )?(?:famille|familia) (.+)/i;

/** How the closing speaks of a named client. A trust, a company or anything else that is no person gives nothing. */
export function clientOf(
  given: string,
  script: Pick<Translation, 'language' | 'family'> = { language: 'en' },
): Client | undefined {
  const typed = given.replace(/\s+/g, ' ').trim();
  const name = withoutCredentials(typed);
  if (isBlank(name) || !/\p{L}/u.test(name) || /[\d@]/.test(name) || PLACEHOLDER.test(name)) return undefined;
  if (ORGANISATION.test(typed) || INITIALISM_SUFFIX.test(typed)) return undefined;
  // "Johnson & Johnson", "AT&T"
  if (/^(\S+) (?:&|and) \1$|^\p{Lu}+&\p{Lu}+$/u.test(name)) return undefined;

  const household = HOUSEHOLD.exec(name)?.slice(1).find(Boolean);
  if (household) {
    const people = inSpeakingOrder(household);
    if (namesSeveral(people)) return { name: people, isPlural: true };
    const { family = isEnglish(script) ? 'the {name} family' : '' } = script;
    return family ? { name: fill(family, { name: people }), isPlural: false } : undefined;
  }
  if (/^the /i.test(name)) {
    return isEnglish(script) && /^the (?:\S+ )?\S+s$/i.test(name)
      ? { name: `the ${name.slice(4)}`, isPlural: true }
      : undefined;
  }
  const spoken = inSpeakingOrder(name);
  return { name: spoken, isPlural: namesSeveral(spoken) };
}
