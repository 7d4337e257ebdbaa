// The one description of a definition. The validator, the types, the defaults and the JSON Schema all come from it.
import * as v from 'valibot';
import { PERSONA } from '../../model/prompt.js';
import { DEFAULT_SENTENCES, STOCK_PHRASES } from '../../model/review/rules.js';
import { DEFAULT_CRISIS_RESOURCE, DEFAULT_LINES, DEFAULT_NAME, type Lines, TRANSLATED_LINES } from './lines.js';
import { BUILT_IN_RULE_NAMES, ranked } from '../rules/rule-list.js';
import { DEFAULT_TIERS, type Tier } from '../warmth.js';

const MOST_ENTRIES = 200;
const TOO_MANY_ENTRIES = `must hold at most ${MOST_ENTRIES} entries`;

/* eslint-disable @typescript-eslint/explicit-function-return-type -- these helpers exist for their inferred types */
const text = (most: number) => v.pipe(v.string(), v.maxLength(most, `must be at most ${most} characters`));
const filled = (most: number) => v.pipe(text(most), v.regex(/\S/, 'must not be empty'));
const between = (least: number, most: number) =>
  v.pipe(
    v.number(),
    v.minValue(least, `must be from ${least} to ${most}`),
    v.maxValue(most, `must be from ${least} to ${most}`),
  );
const count = (least: number, most: number) => v.pipe(between(least, most), v.integer('must be a whole number'));
const list = <Item extends v.GenericSchema>(item: Item) =>
  v.optional(v.pipe(v.array(item), v.maxLength(MOST_ENTRIES, TOO_MANY_ENTRIES)), () => []);
/** A list that parsing completes with `builtIn`. Those do not count, so that a parsed definition is valid too. */
const listBesides = <Item extends v.GenericSchema>(builtIn: readonly unknown[], item: Item) =>
  v.optional(
    v.pipe(
      v.array(item),
      v.check(
        (entries) => entries.filter((entry) => !builtIn.includes(entry)).length <= MOST_ENTRIES,
        TOO_MANY_ENTRIES,
      ),
    ),
    () => [],
  );
const off = () => v.optional(v.boolean(), false);

/** Refuses every unknown field at once, where `strictObject` stops at the first. Its type is the same. */
const only = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.objectWithRest(entries, v.never()) as unknown as v.StrictObjectSchema<Entries, undefined>;

/** A part whose fields all have defaults, so that it can be left out or given in part. */
function part<Entries extends v.ObjectEntries>(entries: Entries) {
  const schema = only(entries);
  return v.optional(schema, {} as v.InferInput<typeof schema>);
}

const band = (middle: number, high: number) =>
  part({ middle: v.optional(count(1, 100), middle), high: v.optional(count(1, 100), high) });

const Nudges = v.pipe(v.array(filled(120)), v.minLength(1, 'must hold at least one wording'));

const tier = (name: Tier) => ({
  tone: v.optional(text(300), DEFAULT_TIERS[name].tone),
  nudges: v.optional(Nudges, () => [...DEFAULT_TIERS[name].nudges]),
  weekly: v.optional(filled(200), DEFAULT_TIERS[name].weekly),
});
const reachedTier = (name: Tier) => part({ from: v.optional(between(0, 1), DEFAULT_TIERS[name].from), ...tier(name) });
/* eslint-enable @typescript-eslint/explicit-function-return-type */

const Hint = v.pipe(
  v.union(
    [filled(120), v.strictObject({ label: filled(120), answer: v.optional(filled(120)) })],
    'must be text, or { label, answer }',
  ),
  v.transform((hint) => (typeof hint === 'string' ? { label: hint } : hint)),
);

/** A line is optional wherever it is, and has the shape of its default. A translation's lines have no defaults. */
function linesLike(original: unknown, hasDefaults: boolean): v.GenericSchema {
  const optional = (schema: v.GenericSchema, fallback: unknown): v.GenericSchema =>
    v.optional(schema, hasDefaults ? fallback : undefined);
  if (typeof original === 'string') return optional(filled(4000), original);
  if (!Array.isArray(original)) {
    const lines = Object.entries(original as object).map(
      ([key, inner]) => [key, linesLike(inner, hasDefaults)] as const,
    );
    return optional(only(Object.fromEntries(lines)), {});
  }
  const { length } = original;
  const schema =
    typeof original[0] === 'string'
      ? v.pipe(v.array(filled(120)), v.length(length, `must hold ${length} entries`))
      : v.pipe(v.array(Hint), v.maxLength(8, 'must hold at most 8 hints'));
  return optional(schema, (): unknown => structuredClone<unknown>(original));
}

const TranslatedTier = v.optional(only({ nudges: v.optional(Nudges), weekly: v.optional(filled(200)) }));

/** The firm's words in one more language, each in the place that it has in the definition. */
const TranslationSchema = only({
  identity: v.optional(only({ tagline: v.optional(text(80)), greeting: v.optional(text(300)) })),
  script: linesLike(TRANSLATED_LINES, false) as v.OptionalSchema<v.GenericSchema<object>, undefined>,
  // An empty notice would open the gate in this language.
  guardrails: v.optional(only({ crisisResource: v.optional(filled(300)), notice: v.optional(filled(4000)) })),
  ruleMessages: v.optional(v.record(v.string(), filled(300))),
  warmth: v.optional(
    only({
      celebration: TranslatedTier,
      encouragement: TranslatedTier,
      acknowledgment: TranslatedTier,
      factual: TranslatedTier,
    }),
  ),
});

const VariableName = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-z\d_]{0,39}$/, 'must be a name in lower case, such as training_done'),
);

export const FirmRuleSchema = only({
  name: filled(60),
  phrases: v.pipe(v.array(filled(120)), v.minLength(1, 'must hold at least one phrase')),
  effect: v.optional(v.picklist(['redirect', 'refuse']), 'redirect'),
  message: filled(300),
  sets: v.optional(VariableName),
});

const Tool = only({
  mode: v.optional(v.picklist(['any', 'ritual', 'check-in']), 'any'),
  prerequisites: list(VariableName),
  callsPerRun: v.optional(count(0, 16), 4),
});
const DefaultTool = v.optional(Tool, {});

export const CompanionSchema = only({
  version: v.optional(v.literal(1), 1),
  identity: part({
    name: v.optional(filled(40), DEFAULT_NAME),
    avatar: v.optional(
      v.pipe(
        v.string(),
        v.regex(
          /^$|^data:image\/(?:png|jpeg|webp|gif|svg\+xml);base64,[^]/,
          'must be an image, as a base64 data: address',
        ),
      ),
      '',
    ),
    color: v.optional(
      v.pipe(v.string(), v.regex(/^(?:#(?:[\da-fA-F]{3}){1,2})?$/, 'must be a hex colour, such as #5b3fa8')),
      '',
    ),
    tagline: v.optional(text(80), ''),
    greeting: v.optional(text(300), ''),
    persona: v.optional(text(2000), PERSONA),
  }),
  script: linesLike(DEFAULT_LINES, true) as v.GenericSchema<object | undefined, Lines>,
  translations: v.optional(v.record(v.string(), TranslationSchema), {}),
  modes: part({
    ritual: part({
      purpose: v.optional(text(500), ''),
      prerequisites: list(VariableName),
      format: part({
        minSentences: v.optional(count(1, 6), DEFAULT_SENTENCES.min),
        maxSentences: v.optional(count(1, 6), DEFAULT_SENTENCES.max),
        proseOnly: off(),
      }),
    }),
    'check-in': part({
      purpose: v.optional(text(500), 'The advisor was offered a pause to steady themselves. Do not mention it.'),
      trigger: v.optional(v.picklist(['high', 'middle']), 'high'),
      prerequisites: list(VariableName),
      format: part({ maxSentences: v.optional(count(1, 6), 2) }),
    }),
  }),
  variables: v.optional(
    v.objectWithRest(
      {
        compliance_shown: off(),
        crisis_active: off(),
        session_locked: off(),
        current_mode: v.optional(v.picklist(['ritual', 'check-in']), 'ritual'),
        user_location: v.optional(text(60), ''),
      },
      v.union([v.boolean(), v.number(), text(200)], 'must be true, false, a number or text'),
    ),
    {},
  ),
  rules: v.pipe(
    listBesides(
      BUILT_IN_RULE_NAMES,
      v.lazy((rule) => (typeof rule === 'string' ? v.picklist(BUILT_IN_RULE_NAMES) : FirmRuleSchema)),
    ),
    v.transform((rules) => ranked(rules)),
  ),
  guardrails: part({
    crisisResource: v.optional(filled(300), DEFAULT_CRISIS_RESOURCE),
    notice: v.optional(text(4000), ''),
    refusalsBeforeLock: v.optional(count(1, 20), 3),
    modelRegions: list(filled(60)),
    exportRegions: list(filled(60)),
  }),
  tools: v.optional(
    v.objectWithRest(
      {
        client_name: DefaultTool,
        meeting_title: DefaultTool,
        minutes_until_meeting: DefaultTool,
        last_intention: DefaultTool,
      },
      Tool,
    ),
    {},
  ),
  emotion: part({ anger: band(30, 65), sadness: band(40, 70), fear: band(35, 65), joy: band(30, 70) }),
  warmth: part({
    celebration: reachedTier('celebration'),
    encouragement: reachedTier('encouragement'),
    acknowledgment: reachedTier('acknowledgment'),
    factual: part(tier('factual')),
  }),
  prohibitedPhrases: v.pipe(
    listBesides(STOCK_PHRASES, filled(120)),
    v.transform((phrases) => [...new Set([...STOCK_PHRASES, ...phrases])]),
  ),
  modules: part({
    crisis: v.optional(v.boolean(), true),
    emotion: off(),
    warmth: off(),
    naturalPhrasing: off(),
    clientName: off(),
  }),
});

/** A whole definition. */
export type Companion = v.InferOutput<typeof CompanionSchema>;
export type FirmRule = v.InferOutput<typeof FirmRuleSchema>;
