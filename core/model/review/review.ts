import { plain } from '../../language/phrases.js';
import type { Variables } from '../protocol/types.js';
import { fillVariables } from '../protocol/variables.js';
import { length, link, markup, unresolvedVariable } from './form.js';
import { meetingAdvice } from './meeting-advice.js';
import { healthAdvice, moneyAdvice } from './money-and-health.js';
import type { Check, Draft, ReviewRules } from './rules.js';
import { metaTalk, offTopic, praise, prohibitedPhrase, refusal } from './voice.js';

/** In order: the first to object gives the reason. */
const REVIEW_CHECKS = {
  link,
  markup,
  'unresolved-variable': unresolvedVariable,
  'prohibited-phrase': prohibitedPhrase,
  refusal,
  length,
  'money-advice': moneyAdvice,
  'health-advice': healthAdvice,
  'meeting-advice': meetingAdvice,
  praise,
  'meta-talk': metaTalk,
  'off-topic': offTopic,
} satisfies Record<string, Check>;

export type ReviewReason = keyof typeof REVIEW_CHECKS;

interface Objection {
  reason: ReviewReason;
  message: string;
}

export interface ReviewOptions extends ReviewRules {
  /** Those of the variables whose text is reviewed too, because it is not the advisor's own. */
  untrusted?: Variables;
  /** Checks to run first, where a firm has ranked them. The rest still run. */
  order?: readonly ReviewReason[];
}

/** No check is run on more than this, so the review's time is bounded whatever its patterns do. */
const MAX_BODY_LENGTH = 1200;
const TOO_LONG: Objection = { reason: 'length', message: `The body is over ${MAX_BODY_LENGTH} characters.` };

const SENTENCE_END = /(?<=[.!?]["')]?)(?<!\b(?:mr|mrs|ms|dr|st|jr|sr|vs|e\.g|i\.e|[a-z])\.|\.\.\.) /;

/** Drops what the card already has around the body: quotation marks, the last line and the signature. */
export const unframed = (response: string, name = 'Lydia'): string =>
  response.length > MAX_BODY_LENGTH
    ? response
    : response
        .replace(/\s*[—–-]+ ?([^—–.-]+)\.?$/, (signature, signer) => (signer === name ? '' : signature))
        .replace(/^["“]([^"“”]*)["”]$/, '$1')
        .replace(/\s*Go be the guide they need today\.$/, '');

function draftOf(body: string, variables: Variables, untrusted: Variables = {}): Draft {
  const prose = plain(fillVariables(body, untrusted)).replace(/\*+|(?<![a-z\d])_+|_+(?![a-z\d])/g, '');
  return { body, variables, prose, sentences: prose.split(SENTENCE_END).filter(Boolean) };
}

/** Why the body may not be shown, or nothing if it may. */
export function reviewClosing(body: string, variables: Variables, options: ReviewOptions = {}): Objection | undefined {
  if (body.length > MAX_BODY_LENGTH) return TOO_LONG;
  const draft = draftOf(body, variables, options.untrusted);
  if (draft.prose.length > MAX_BODY_LENGTH) return TOO_LONG;

  for (const reason of new Set([...(options.order ?? []), ...(Object.keys(REVIEW_CHECKS) as ReviewReason[])])) {
    const found = REVIEW_CHECKS[reason](draft, options);
    if (found) return { reason, message: `The body has ${found}.` };
  }
  return undefined;
}
