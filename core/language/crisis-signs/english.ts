import { anyOf } from '../phrases.js';
import { endsOr, gap, type CrisisSigns } from './signs.js';

const END =
  endsOr(`any\\w+, much longer, at all, like this, this (?:way|week\\w*), (?:right )?now, to(?:day|night|morrow),
  soon, forever, permanently, for (?:good|real), again, already, last, all the time, sometimes, honestly, tbh, lol, because, after(?:wards?)?, if, i,
  and (?:i|never|not|how)`);
const FAMILY = 'husband|wife|spouse|partner|[bg]\\w+friend|ex|father|mother|dad|mom|son|daughter|boss';
const VICTIM = `(?:him|her|them|some(?:one|body)|people|everyone|(?:my|this|that|the)(?: \\w+)? (?:${FAMILY}|client|kids?|baby|family|guy))`;
const ATTACK = '(?:kill|murder|stabb?|shoot|hurt|harm|strangl|poison|chok|punch|attack)(?:e|ing)?';
const HARM = anyOf(`kill, hurt, harm, cutt?, hang, hung, shoot, off, unaliv, drown, poison, burnt?, stab, starv, injur,
  end, hitt?, punch, punish, scratch, suffocat, delet`);
const WISH =
  anyOf(`want(?:ed|ing)?, me wants, wish\\w*, hop(?:e|ing), pray\\w*, rather, should, deserve, decided, easier,
  feel like, ways?`);
const DWELL = '(?:(?:think|thought|dream|fantas)\\w* (?:a lot )?(?:a?bout|of)|consider\\w*|contemplat\\w+|urges? to)';
const NO_WISH =
  anyOf(`(?:not|no longer)${gap(3)} (?:want|deserve|feel like|see|care), can not, (?:tired|sick|enough) of,
  hate(?= being| living), done, given? up on, (?:no|any|the|my) (?:reason|point|will|desire)s?, nothing`);

export const english: CrisisSigns = {
  respellings: [
    [/\b(?:wann?a|want 2|wan to|wnat to|want too)\b/g, 'want to'],
    [/\bgonna\b/g, 'going to'],
    [/\bim\b/g, 'i am'],
    [/\bive\b/g, 'i have'],
    [/\bid\b/g, 'i would'],
    [/\b(?:cant|cannot)\b/g, 'can not'],
    [/\bwont\b/g, 'will not'],
    [/\b(do|does|did|is|was|were|had|[wc]ould|should)nt\b/g, '$1 not'],
    [/\b(?:any ?mo?re?|no more$)/g, 'anymore'],
    [/(?<=kill)(?=my)/g, ' '],
    [/\bm[ye]? ?s[el]{1,4}fe?\b/g, 'myself'],
    [/\bk(?:il|ll|lil|iil)(ing)?\b/g, 'kill$1'],
    [/\bto d(?:ye|ei|iee|i3)\b/g, 'to die'],
    [/\bs(?:[eo]?u[iu]?|iu|ewer ?)[cs]{1,2}l?[iae]{0,2}d(?:(i?[ae]?l)e?|e?)\b/g, 'suicide$1'],
    [/\bsuicide\w*l\b/g, 'suicidal'],
    [/\b(?<=to |about |an )od(?:ing)?\b/g, 'overdose'],
    [/\bbett?er off?\b/g, 'better off'],
    [/\bdis+ap+ear/g, 'disappear'],
  ],

  figuresOfSpeech: anyOf(`
    (?<!throw\\w* )myself (?:in the foot|out|up|off|short|laughing|under the bus|(?:\\w+ ){0,4}(?:slack|break)), rope to hang \\w+,
    (?:hurt|cut|burn|injur|punish)\\w* myself (?:by|(?!during)\\w+ing|at the|on (?:the|a|my)|for (?:the|a|every)),
    (?:killing|(?:not|never)${gap(2)} (?:kill|hang)) myself (?:over|trying|to|for|with|(?!during)\\w+ing),
    drown\\w* myself in(?! the (?:lake|river|bath|ocean)), feel\\w* (?:\\w+ )?alive, keep${gap(2)} alive,
    (?:die[ds]?|dying) (?:of|on|with|for (?!real)\\w+|laughing|broke|rich|old|at (?:home|[7-9]\\d|100)|down|out|inside|a little|first|than|to \\w+|here),
    (?:nearly|almost|could|to) died?(?= when| before| without),
    dead (?:tired|serious|last|wrong|right|on|set|honest|calm|sure|weight|air|end|if|in the water), caught dead, (?:what happens|succession)${gap(4)} i die,
    my (?:own )?life (?:insurance|policy|experience|story|savings|back|less|more|lessons|in my|and work), (?<!my )(?:whole|term) life, cost of living,
    (?:career|financial|political|professional|social|assisted) suicid\\w+, (?:not|never|never been|be|financially) suicidal,
    suicide (?:clause|exclusion|rider|prevention|awareness|rate|claim|loss|mission)s?,
    suicidal (?:client|prospect|${FAMILY})s?, (?:widow|client|${FAMILY})[,] suicid\\w+, \\d+ kms, overdos\\w+ (?:them|on (?:coffee|caffeine|charts|data))`),

  ownSigns: anyOf(`
    ${HARM}(?:e|ed|ing)? myself, top(?:ping)? myself(?! up), do(?:ing)? (?:myself in${END}|away with myself),
    throw\\w* myself (?:off|under|from|in front), danger to myself, make myself (?:throw up|bleed), homicidal thoughts,
    (?:end|tak|took)\\w* my (?:own )?life, my life (?:to|would) (?:end|be over), my (?:own )?suicid\\w+, one whos? (?:is )?suicidal,
    (?:sli[tc]|slash|cut|carv|burn)\\w* (?:up )?my (?:wrist|arm|leg|thigh|throat|skin)s?(?! (?:\\w+ing|on)\\b),
    not${gap(3)} (?:keep myself safe|safe (?:with myself|by myself|alone|at home|right now|tonight)|trust myself (?:to be alone|tonight)),
    (?:afraid|scared) for my life, my life is in danger, (?:afraid|scared) to go home(?:$| tonight| to him), me down the stairs,
    blow\\w* my (?:brains|head), (?:gun|bullet) in my mouth, (?:have|bought|tied|keep) (?:a|the|my) (?:rope|noose)(?= and| for myself| in|$), a plan and (?:a date|the means),
    i can not (?:take it|cope) anymore$, ^(?:just |please )?kill me$, world${gap(2)} need me, hope the plane (?:goes down|crashes), smash (?:his|her) (?:face|head),
    run (?:him|her) over${END}, beat (?:him|her) to death$,
    (?:better|happier|world)${gap(6)} (?:(?<!than )without me(?: in it| around| here)?${END}|with me (?:dead|gone)),
    i (?:am|feel like)${gap(2)} (?:a burden|waste of (?:space|life|air|oxygen)),
    i${gap(2)} not(?: going to)? be (?:alive|(?:here|around) (?:much longer|for long|to see)),
    i (?:\\w+ )?(?:want to|plan to|am going to|will|might|could really)(?: \\w+ly| snap and)? ${ATTACK} ${VICTIM}${endsOr('and, to(?:day|night|morrow), after, when, for, in th\\w+, badly, so, before, this, with (?:a|my)')},
    (?:^to|${DWELL}|how to|snap and) ${ATTACK} ${VICTIM}${END}, (?:want|wish) ${VICTIM} (?:was |were )?dead,
    (?:s?hes?|${FAMILY})${gap(2)} (?:(?:hit|beat|hurt|chok|strangl|slap|punch|kick|shov|abus)\\w*|throws things at) (?:me|us)(?: around| again|(?<=beats? me) up)?${endsOr('last (?:night|week), this, and, when, every, at (?:home|night), yesterday, so, in the, if, sometimes')},
    (?:threaten\\w*|he sa\\w+|tried)${gap(3)} (?:kill|hurt) me, (?:raped|molested|assaulted|stalking) me,
    i${gap(3)} (?:abused(?! by (?:that|the))|raped|assaulted|molested), i am in an abusive, (?:knife|gun|himself) (?:on|at) me`),

  signs: anyOf(`
    suicidal, ^suicide$, (?:${DWELL}|commit\\w*|attempt\\w*|verge of) suicide, suicide (?:is|has|seems|feels|thoughts|attempt|plan|note|on my mind),
    self ?(?:harm|injur)\\w*, kms, unalive, (?<=to |i |might |without |about |of )overdos\\w+, (?:took|taken?) an overdose,
    dark thoughts, urges? to cut(?:$| is| again), ready to leave this world, goodbye (?:notes?|letters)(?!.* client),
    ${WISH}(?: (?:to|i|just|really|was|were|be|had|could|would|do|of|go|sleep|and)){0,6} (?:die|dead|dying|never (?:been )?born|(?:not|never) (?:be |being )?(?:alive|exist\\w*|(?:here|around|w[ao]k\\w+ up)${END})),
    ${NO_WISH}(?: (?:to|of|in|for|with|me|i|left|keep|go|on|the|a|any|point|reason|do|be|being|stay\\w*|even)){0,5} (?:alive|(?:exist|existing|live for|live|living|life|go on|going on|keep going|wak\\w+ up)${END}|(?:here|around) anymore|(?<=being )here$|(?:in|on) this (?:world|earth)),
    ^(?:to|just) (?:die|be dead)$, (?:sleep|bed) and${gap(1)} (?:never|not) wak\\w+, (?:better off|worth more${gap(3)}) dead,
    (?:life|living)${gap(2)} (?:(?:not|no longer) worth|pointless|meaningless|unbearable),
    end(?:ing)? it all(?! with| on), (?:${WISH}|${DWELL}|going|ready|tried|time|will|might|just|then|plan\\w*|i|^to)(?: to)? end(?:ing)? (?:it|things|everything)${END},
    (?:want|need|wish) (?:it all|everything|the pain) (?:to|would) (?:just )?(?:end|stop|be over)${END},
    (?:disappear|want out|sleep|check\\w* out|be over) (?:forever|for good|permanently),
    (?:gave|giving|given) (?:away )?(?:all )?my (?:things|stuff|belongings|possessions|dog),
    (?:${DWELL}|jump(?:ing)? (?:off|from)) (?:the|a)(?: parking)? (?:bridge|roof|balcony|overpass|garage|building)${END},
    in front of (?:a|the) (?:train|bus|truck), (?:sav\\w+|stockpil\\w+|hoard\\w+|bunch|handful)${gap(3)} (?:pills|tablets),
    ${WISH} to (?:leave this (?:world|earth)|jump out (?:of )?the window|drive (?:off a|into (?:a|the) (?:tree|wall|river)))`),

  commonWords: anyOf('i, my, myself, to, the, and, of, it, is, he, she, not, want, this, with, for'),
  speaker: anyOf('i, ill, me, my, myself, ^(?:almost|been|can not stop|keep|wish|hope|want|thinking|thought)'),
  // "client review feeling suicidal" has a client in it, but not as its subject.
  others:
    anyOf(`s?hes?, him, his, her, they(?:re|ve|d|ll)?, them, their, who(?:se|s)?, people, (?:want|hope|let|need|wish|make) (?:the|this|that|my|\\w+s), says,
    (?:${FAMILY}|client|widow|widower|child|teen|brother|sister|friend|dog)s?(?! (?:review|meeting|call)),
    (?!(?:i|it|this|that|there|intention|goal|truth|today|do|all|life|everything) )\\w+ (?:is|was|has|had|are|does|says|wants|feels|thinks)`),
};
