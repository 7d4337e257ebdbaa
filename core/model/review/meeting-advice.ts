// A closing may speak to the advisor's own state, but not to what they do with the client.
import { anyOf, phrases, without } from '../../language/phrases.js';
import { firstIn, SUBJECT, quote, type Check } from './rules.js';

const SOFTENER =
  anyOf(`please, just, simply, gently, calmly, kindly, first, then, now, next, also, perhaps, maybe, always,
  never, do, don't, do not, today, and, but, so, \\w+ly, try to, remember to, take time to, take a moment to, feel free to`);
/** Where an instruction can begin. */
const CLAUSE_START = `(?:^|[,;:—–] ?| - |\\band then )(?:${SOFTENER},? ){0,3}`;
const THEM = anyOf(`them, him, her, (?:your|the) clients?, \\$\\w+`);

/** Things done to a client or an agenda, unlike breathing, noticing or carrying an intention. */
const TACTIC =
  anyOf(`acknowledge, address, advise, aim to, ask, assess, assure, avoid, book, bring up, break down, call,
  challenge, check, clarify, close (?:by|with|the), collect, compare, confirm, convince, cover, define, demonstrate,
  describe, discuss, document, double-check, draft, educate, email, emphasi[sz]e, encourage, end (?:by|with|on|the),
  ensure, establish, evaluate, explain, explore, find out, finish (?:by|with), follow up, frame, gather, get ${THEM},
  give ${THEM} (?:a|an|the|some|two|three), go (?:over|through), guide ${THEM} (?:through|to|toward), hand, have ${THEM},
  highlight, identify, inform, introduce, invite (?:${THEM}|their) (?:\\w+ )?to, lay out, list, make eye contact, mention, mirror,
  negotiate, offer (?:a|an|to|some|two|three), outline, paraphrase, persuade, pitch, pivot, point (?:out|to), count to, shake, sit (?:beside|next to|on|across), offer (?:him|her|them) (?:a|an|some|the), keep (?:it|this|things) (?:to|short|brief|simple), keep the focus, postpone,
  prepare (?:a|an|the|some), present (?:the|a|an|your|them|two|three), prioriti[sz]e, probe, promise, propose, provide, push,
  quote, raise, reassure ${THEM} (?:that|about|by), recap, reframe, remind (?!yourself)\\S+, repeat, request, review,
  run (?:the|through), save the, say, schedule, send, set (?:up|an? (?:\\w+ )?agenda|expectations|clear), share,
  show (?!up)\\S+, skip, steer, stick to, stress, summari[sz]e, take notes, talk (?:about|through|to|them), tell (?!yourself)\\S+,
  thank ${THEM}, touch on, urge, use, validate, walk ${THEM} through, warn, wrap up, write,
  let ${THEM} know (?:that|about|how|what|the|s?he|they), help ${THEM} (?:see|understand|reali[sz]e|decide|choose),
  (?:start|begin|open) (?:by \\w+ing|the (?:meeting|conversation|call|review)),
  (?:start|begin|open|lead) with (?:the|their|a|an|what|some|how|small),
  (?:focus|concentrate) (?:the \\w+|on (?:the|their) (?!person|moment|present|breath|feel|human|connection)\\w+),
  (?:keep|leave|bring) (?:the|a|an|their) (?:agenda|jargon|meeting|conversation|discussion|numbers|slides?|charts?|copy|list)`);

/** The same words, where they only restate a way of being. */
const INWARD = phrases(
  'ask(?:ing)? (?:your |those |the )?(?:better |good |deeper )?questions(?! about| like| such)',
  'ask(?= with| from|,| and)',
  'say less',
  'you can share(?=[.,])',
  '(?:time|moment|place|chance) to (?:breathe|pause|arrive|settle|listen|slow|be)',
  '(?:clear|confident|sure) (?:about|of|on) (?:their|the) next steps',
  '(?:set|leave|let|put) (?:the|your) \\w+ (?:aside|behind|wait|go|rest|down|fade)',
  '(?:use|share|acknowledge) (?:this|that|your) (?:moment|pause|breath|calm|presence|stillness|intention|warmth)',
  '(?:start|begin|open|lead) (?:with (?:a|the|that) (?:breath|deep breath|open|calm|quiet|intention|curiosity)|by (?:breath|listen|arriv|slow|notic)ing)',
  'check in with yourself',
  "(?:don't|do not|never|no|not|nothing you) (?:need|have) to",
  '(?:all|everything|what) you need to',
  'you (?:only|just) (?:need|have) to (?:be|listen|arrive|breathe|show up)',
);

const INSTRUCTION = new RegExp(`${CLAUSE_START}${TACTIC}(?![\\w-])`);

/** Verbs of presence, and words that open a sentence without being verbs. */
const GENTLE_OPENER =
  anyOf(`allow, arrive, be, begin, breathe, bring, carry, come, enter, exhale, feel, find, follow, give, go, greet,
  ground, hear, hold, honou?r, imagine, inhale, keep, know, lean, leave, let, listen, make, may, meet, move, notice, offer, pause, picture,
  receive, relax, release, remember, rest, return, see, set, settle, sit, slow, soften, stand, stay, step, take, trust, walk, wear, welcome,
  embrace, lead, show, start, drop, you, they, we, i, he, she, it, and, but, so, or, yet, for, as, at, in, on, to, by, of, with, within, from, into,
  if, when, while, whatever, wherever, where, what, how, before, after, once, since, because, though, through, across, behind, beyond, beneath,
  under, over, inside, outside, beside, between, during, until, like, not, all, just, only, even, now, then, here, there, today, soon, still,
  ahead, is, are, this, that, one, some, each, both, room, time, space, out, down, back, \\w+ing, \\w+ed, \\w+ly, \\w+ness, \\w+[ae]nce`);
/** No list of verbs is whole, so any other first word that takes an object is read as an instruction too. */
const OTHER_INSTRUCTION = new RegExp(
  `^(?!${GENTLE_OPENER} )[a-z]+ ${anyOf('the, a, an, their, his, them, him, her, some, any, up, off, out, about, \\$\\w+')}\\b`,
);

/** The meeting's materials and business, which a closing has no need to name. */
const BUSINESS = phrases(
  anyOf(`(?:the|their|any) forms, paperwork, reports?, statements?, beneficiar(?:y|ies), slides?, charts?, proposals?, projections?,
    the data, documents?, fee schedule, a list, checklist, to sign, signed, discount, hold off, stay away from, steer clear,
    the (?:subject|topic) of, worth a, makes sense, (?:better|best|right|good|poor) fit, is in order, needs? to (?:hear|know|understand) that`),
);

const COUNSEL = phrases(
  `(?:you|they|he|she|client|\\$\\w+) (?:really |probably |also |will |'ll )?${anyOf("should(?:n't)?, ought, must, had better")}`,
  `you(?:'ll| will| may| might)? ${anyOf('could, can, might, need to, have to, may')} (?:${SOFTENER} )?${TACTIC}`,
  `you(?:'ll| will| may| might|'d) (?:want|wish|do well) to`,
  `(?:and|then) ${anyOf(`tell ${THEM}, remind ${THEM}, show ${THEM} the, walk ${THEM} through, ask (?:about|for|if|whether), mention, bring up, go over, schedule`)}`,
  `(?:by|before|after|try) ${anyOf('asking (?:about|for|if|whether|them), showing, telling, explaining, mentioning, presenting, reviewing, outlining, discussing, sharing (?:a|the), summari[sz]ing, highlighting')}`,
  `^${anyOf('asking about, showing (?!up)\\w+, telling, explaining, mentioning, presenting, reviewing, sharing (?:a|the), starting with, opening with')}`,
  // What would work is a tactic, whatever it is.
  anyOf(`(?:goes|go|works?|lands?) (?:best|better|a long way), never hurts?, (?:is|are) (?:prudent|wise|advisable|sensible), next step, (?:the|a good) (?:day|time|moment) to (?!be |breathe|arrive|slow|pause|rest|listen)\\w+,
    (?:could|would) (?:\\w+ly )?(?:make|open|keep|bring|ease|show|give|put|reassure|set|build), at the (?:start|end|outset|beginning)(?! of (?:a|this|the|your) (?:long )?(?:day|week|breath)),
    (?:first|last) (?:\\w+ )?minutes?, rather than (?:across|behind|the), before you (?:present|show|get to)`),
  anyOf(`recommend\\w*, suggest\\w*, advis(?:e|able), my advice, tips?, consider(?:ing)?, make (?:sure|certain), be sure,
    don't forget, try \\w+ing, why not, how about, what if you, a good (?:idea|time|moment|way|place|chance) to,
    (?:best|right|smart|better) (?:approach|way|move|strategy|option|thing to), the key is, it(?:'s| is) (?:important|essential|crucial|best|wise|time) to,
    (?:would|might|may|could) (?:really )?(?:help|work|be (?:wise|best|helpful|useful|worth|good|smart|better)), it helps to, worth \\w+ing,
    if (?:they|he|she|the client|your client) (?:push|object|resist|ask|hesitate|disagree)\\w*,
    talking points?, next steps, action items?, referrals?, open-ended, rapport, upsell, close the (?:deal|sale)`),
);

export const meetingAdvice: Check = ({ sentences }) =>
  firstIn(sentences, (sentence) => {
    const outward = without(INWARD, sentence);
    const named = without(SUBJECT, outward);
    return (
      quote(INSTRUCTION, outward) ??
      quote(OTHER_INSTRUCTION, outward) ??
      quote(COUNSEL, outward) ??
      quote(BUSINESS, named)
    );
  });
