// Mistakes that no single field shows by its type alone.
import { findPhrase } from '../../model/review/voice.js';
import { DEFAULT_LINES, placeholdersIn, textsIn } from './lines.js';
import { nameOfRule } from '../rules/rule-list.js';
import type { Companion } from './schema.js';
import { DEFAULT_TIERS } from '../warmth.js';

export interface ValidationError {
  /** A dotted path, such as `identity.name`. */
  field: string;
  problem: string;
}

const ANSWERS = ['meetingType', 'intention', 'clientFeeling'];
const LANGUAGE_CODE = /^[a-z]{2,3}(?:-[a-z\d]{2,8}){0,3}$/i;
const LARGEST_AVATAR = 5 * 1024 * 1024;
const ORIGINALS = new Map(textsIn({ script: DEFAULT_LINES, warmth: DEFAULT_TIERS }));

function allowedPlaceholders(field: string): string[] {
  if (/^script\.closing[AB]$/.test(field)) return [...ANSWERS, 'client', 'Client', 'is'];
  if (/^script\.(?:offer|briefOffer|exercise)$/.test(field)) return ['technique', 'method', 'rounds', 'seconds'];
  return placeholdersIn(ORIGINALS.get(field) ?? '');
}

/** Without these a line would fail at its job: a closing of the advisor's words, or a notice that says where. */
const NEEDED: Record<string, string[]> = {
  'script.closingA': ANSWERS,
  'script.closingB': ANSWERS,
  'script.modelNotice': ['destination'],
  'script.crisis': ['resource'],
};

function* inWording(companion: Companion): Generator<ValidationError> {
  const { identity, script, warmth, guardrails, rules, prohibitedPhrases, translations } = companion;
  const shown = {
    identity: { tagline: identity.tagline, greeting: identity.greeting },
    guardrails: { notice: guardrails.notice, crisisResource: guardrails.crisisResource },
    rules: rules.map((rule) => typeof rule !== 'string' && { message: rule.message }),
    script,
    warmth,
    translations,
  };
  for (const [field, text] of textsIn(shown)) {
    const line = field.replace(/^translations\.[^.]*\./, '');
    if (text === ORIGINALS.get(line) || field.endsWith('.tone')) continue;
    const used = placeholdersIn(text);
    const allowed = [...new Set([...allowedPlaceholders(line), 'name'])];
    const braced = (names: string[]): string => names.map((name) => `{${name}}`).join(', ');
    const unknown = used.filter((name) => !allowed.includes(name));
    if (unknown.length > 0) yield { field, problem: `has ${braced(unknown)}, but can use only ${braced(allowed)}` };
    const needed = NEEDED[line];
    if (needed && !needed.some((name) => used.includes(name)))
      yield { field, problem: `must use ${needed.length > 1 ? 'one of ' : ''}${braced(needed)}` };
    const phrase = findPhrase(text.replace(/<[^<>]*>/g, ''), prohibitedPhrases);
    if (phrase) yield { field, problem: `has the prohibited phrase “${phrase}”` };
  }
}

function* inReferences({ variables, modes, tools, rules, guardrails }: Companion): Generator<ValidationError> {
  const hasRegions = guardrails.modelRegions.length + guardrails.exportRegions.length > 0;
  for (const [name, hasGate] of [
    ['compliance_shown', guardrails.notice !== ''],
    ['user_location', hasRegions],
  ] as const) {
    if (modes.ritual.prerequisites.includes(name) && !variables[name] && !hasGate) {
      yield {
        field: 'modes.ritual.prerequisites',
        problem: `needs ${name}, which no gate sets, so nobody could begin`,
      };
    }
  }
  const users = [
    ...Object.entries(modes).map(([name, each]) => [`modes.${name}`, each] as const),
    ...Object.entries(tools).map(([name, each]) => [`tools.${name}`, each] as const),
  ];
  for (const [path, { prerequisites }] of users) {
    const unknown = prerequisites.find((name) => !Object.hasOwn(variables, name));
    if (unknown) yield { field: `${path}.prerequisites`, problem: `names ${unknown}, which is not a variable` };
  }
  const names = rules.map(nameOfRule);
  for (const [index, rule] of rules.entries()) {
    if (typeof rule === 'string') continue;
    if (names.filter((name) => name === rule.name).length > 1)
      yield { field: `rules.${index}.name`, problem: 'is the name of another rule' };
    if (rule.sets && typeof variables[rule.sets] !== 'boolean')
      yield { field: `rules.${index}.sets`, problem: 'must name a true-or-false variable' };
  }
}

function* inRanges({ identity, script, modes, emotion, warmth }: Companion): Generator<ValidationError> {
  const { avatar } = identity;
  if (((avatar.length - avatar.indexOf(',') - 3) * 3) / 4 > LARGEST_AVATAR)
    yield { field: 'identity.avatar', problem: 'must be at most 5 MB' };

  const { minSentences, maxSentences } = modes.ritual.format;
  if (minSentences > maxSentences)
    yield { field: 'modes.ritual.format.minSentences', problem: 'must not be more than maxSentences' };
  const most = modes['check-in'].format.maxSentences;
  if (script.checkIn.trim().split(/(?<=[.!?。])\s+/).length > most)
    yield { field: 'script.checkIn', problem: `has more sentences than the check-in’s format allows (${most})` };

  for (const [name, { middle, high }] of Object.entries(emotion)) {
    if (middle > high) yield { field: `emotion.${name}.middle`, problem: 'must not be above the high band' };
  }
  for (const [lower, higher] of [
    ['acknowledgment', 'encouragement'],
    ['encouragement', 'celebration'],
  ] as const) {
    if (warmth[lower].from > warmth[higher].from)
      yield { field: `warmth.${lower}.from`, problem: `must not be above ${higher}` };
  }
}

function* inLanguages({ script, translations, rules }: Companion): Generator<ValidationError> {
  const problem = 'must be a language code such as en or pt-BR';
  if (!LANGUAGE_CODE.test(script.language)) yield { field: 'script.language', problem };
  for (const [language, { ruleMessages = {} }] of Object.entries(translations)) {
    const field = `translations.${language}`;
    if (!LANGUAGE_CODE.test(language)) yield { field, problem };
    for (const name of Object.keys(ruleMessages)) {
      if (!rules.some((rule) => typeof rule !== 'string' && rule.name === name))
        yield { field: `${field}.ruleMessages.${name}`, problem: 'is the name of no rule of the firm’s' };
    }
  }
}

export const validationErrorsIn = (companion: Companion): ValidationError[] => [
  ...inWording(companion),
  ...inReferences(companion),
  ...inRanges(companion),
  ...inLanguages(companion),
];
