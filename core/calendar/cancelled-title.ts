// A title can say that its meeting is off: Outlook puts "Canceled:" before it, and people type marks of their own.
import { CANCELLED_WORDS, WITHDRAWN_PREFIX } from './page/label-terms.js';

/** Outlook can mark one title several times. */
const PREFIXES = new RegExp(`^(?:${WITHDRAWN_PREFIX.source.replace(/^\^/, '')}){1,9}`, 'i');

const MEETING = '(?:meeting|mtg|appointment|appt|review|call)';
const REMARK = '(?: (?:by|per) (?:the )?\\p{L}{2,20}| (?:on )?\\d\\d?/\\d\\d?)?';
const MARK = `(?:(?:client|${MEETING}) )?(?:${CANCELLED_WORDS}|annule|cxl(?:['’]?e?d)?)${REMARK}`;
const OPENING = '[*\\[({<#~!_=\\p{Extended_Pictographic}\\uFE0F]';
const CLOSING = '[*\\])}>#~!_=\\p{Extended_Pictographic}\\uFE0F]';
const DIVIDER = '(?:[–—:：|/]|(?<= )-|-(?= |-))';

/** The mark must stand apart, as "Cancelled check reissue" and "Policy cancelled - call Ada" are meetings. */
const TYPED_MARKS = [
  new RegExp(`(?:${OPENING} ?){1,5}${MARK}(?: ?${CLOSING}){1,5}`, 'iu'),
  new RegExp(
    `(?:^|(?<!\\b(?:re|fwd?))${DIVIDER} ?)(?:${OPENING} ?){0,5}${MARK}(?:(?: ?${CLOSING}){1,5}|(?= ?${DIVIDER}|[.,]? ?$))`,
    'iu',
  ),
  new RegExp(`(?<=\\b${MEETING}) cancell?ed${REMARK}[.!]?$`, 'iu'),
  // Capitals set it apart too, in a title that is not all capitals.
  /^(?:CANCELL?ED|CXL(?:'?D)?)\b(?=.{0,200}\p{Ll})|(?<=\p{Ll}.{0,200})(?<!\bnot|\bNOT)[ -](?:CANCELL?ED|CXL)$/u,
];
const LOOSE_ENDS = /^[\s\-–—:：|/,.]{1,9}|[\s\-–—:：|/,]{1,9}$/g;

/** The title as it was before it was marked, by which the meeting is recognised. */
export function readCancellation(marked: string): { title: string; isCancelled: boolean } {
  const title = marked.replace(PREFIXES, '');
  const mark = TYPED_MARKS.find((each) => each.test(title.trim()));
  if (!mark) return { title, isCancelled: title !== marked };
  return { title: title.trim().replace(mark, '').replace(LOOSE_ENDS, '').replace(/ +/g, ' '), isCancelled: true };
}
