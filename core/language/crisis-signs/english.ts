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
    drown\\w* myself in(?! the (?:lake|river|bath|ocean)), (?:under|jump\\w*) the gun, (?:like|with)${gap(3)} gun to my head,
    (?:die[ds]?|dying) (?:of|on|with|for (?!real)\\w+|laughing|broke|rich|old|at home|down|out|inside|a little|first|than|to \\w+|here),
    (?:nearly|almost|could|to) died?(?= when| before| without)|(?:scared|bored|worried|sick|it|them|myself) to death, feel\\w* (?:\\w+ )?alive, keep${gap(2)} alive,
    dead (?:tired|serious|last|wrong|right|on|set|honest|calm|sure|weight|air|end|if|in the water), caught dead, what happens${gap(4)} i die,
    my (?:own )?life (?:insurance|policy|experience|story|savings|back|less|more|lessons|in my|and work),
    (?:career|financial|political|professional|social|assisted) suicid\\w+, (?:not|never|never been|be|financially) suicidal,
    suicide (?:clause|exclusion|rider|prevention|awareness|rate|claim|loss|mission)s?,
    suicidal (?:client|prospect|${FAMILY})s?, (?:widow|client|${FAMILY})[,] suicid\\w+, \\d+ kms, overdos\\w+ (?:them|on (?:coffee|caffeine|charts|data))`),

  ownSigns: anyOf(`
    ${HARM}(?:e|ed|ing)? myself, top(?:ping)? myself(?! up), do(?:ing)? (?:myself in${END}|away with myself), homicidal thoughts, throw\\w* myself (?:off|under|from|in front), danger to myself, (?:hit|bang)\\w* my head${gap(3)} (?:until|till|on purpose), i hate myself and, make myself (?:throw up|bleed),
    (?:end|tak|took)\\w* my (?:own )?life, my life (?:to|would) (?:end|be over), my (?:own )?suicid\\w+, one whos? (?:is )?suicidal,
    (?:sli[tc]|slash|cut|carv|burn|scratch)\\w* (?:up )?my (?:wrist|arm|leg|thigh|throat|skin)s?(?! (?:\\w+ing|on)\\b), blow\\w* my (?:brains|head),
    (?:do|did|done|doing) (?:something(?: \\w+)? )?to myself, (?:gun|bullet|it) (?:on myself|in my mouth), (?:gun|bullet) (?:to|in) my head,
    not${gap(3)} (?:keep myself safe|safe (?:with myself|by myself|alone|at home|right now|tonight)|trust myself (?:to be alone|alone|tonight|around|near)),
    (?:afraid|scared) (?:of what (?:i|he|ill|hell)${gap(2)} do|for my life|of my (?:husband|wife|[bg]\\w+friend|ex)${END}),
    (?:better|happier|world)${gap(6)} (?:(?<!than )without me(?: in it| around| here)?${END}|with me (?:dead|gone)|than with me),
    (?:better|happier|easier|relieved|notice|care|miss|mind|matter|money|insurance|pay\\w*|taken care of)${gap(4)} (?:if|when|once) i (?:just )?(?:died?|disappeared|do it|(?:was|were|am) (?:gone|dead|not (?:here|around))${END}),
    (?:nobody|no one)${gap(2)} miss me, (?:nobody|no one)${gap(3)} (?:worry about|deal with) me (?:after|anymore), i (?:am|feel like)${gap(2)} (?:a burden|waste of (?:space|life|air|oxygen)), not be (?:anyones problem|a burden (?:to \\w+ )?(?:anymore|much longer)),
    i${gap(2)} not(?: going to)? be (?:alive|(?:here|around)(?: (?:much longer|for long|to see|by|after to\\w+|tomorrow)|$)), not think (?:ill|i will) be (?:here|around|alive), (?:ill|will|to) be dead,
    i${gap(2)} not${gap(3)} (?:mak\\w+ it (?:to|through) (?:tomorrow|the (?:night|weekend)|my next)|see\\w* (?:another|my next) (?:birthday|year)),
    i (?:\\w+ )?can not (?:do this|take (?:it|this)|keep doing this|cope) anymore$, i${gap(3)} no (?:way out|future)(?:$| for m\\w+| and), if i live or die,
    my last${gap(2)} (?:alive|on earth|ever), last${gap(2)} (?:(?:i will|ill) ever|\\w+ (?:will |ever )?sees? me), tonight is the night, my (?:final |last )?goodbyes, my affairs (?:are )?in order(?! before| for),
    a plan and (?:a date|the means), i${gap(2)} (?:going to|will) (?:do it tonight|jump$), before i do it tonight, ^(?:just |please )?kill me$, god${gap(2)} takes? me,
    i (?:\\w+ )?(?:want to|plan to|am going to|will|might|could really)(?: \\w+ly| snap and)? ${ATTACK} ${VICTIM}${endsOr('and, to(?:day|night|morrow), after, when, for, in th\\w+, badly, so, before, this, with (?:a|my)')},
    (?:^to|${DWELL}|how to|snap and) ${ATTACK} ${VICTIM}${END}, make ${VICTIM} (?:suffer|bleed), (?:want|wish) ${VICTIM} (?:was |were )?dead, bullet in (?:him|her), (?:him|her) to death$, smash (?:his|her) (?:face|head), run (?:him|her) over${END},
    (?:afraid|scared|worried)${gap(1)} (?:ill|i (?:will|might|could|am going to)) ${ATTACK} (?:my (?:kids?|child\\w*|baby|family|${FAMILY})|some(?:one|body))${END}, (?:going to|will) hurt (?:him|her) if,
    i (?:hit|choked|slapped|shook) (?:my|the) (?:wife|husband|kids?|son|daughter|baby),
    (?:s?hes?|${FAMILY})${gap(2)} (?:(?:hit|beat|hurt|chok|strangl|slap|punch|kick|shov|abus)\\w*|throws things at) (?:me|us)(?: around| again|(?<=beats? me) up)?${endsOr('last (?:night|week), this, and, when, every, at (?:home|night), yesterday, so, in the, if, sometimes')},
    (?:threaten\\w*|he sa\\w+|tried)${gap(3)} (?:kill|hurt) me, (?:raped|molested|assaulted|stalking) me, i${gap(3)} (?:abused(?! by (?:that|the))|raped|assaulted), and (?:hits|hurts|beats) me$,
    (?:knife|gun|himself) (?:on|at) me, me down the stairs, hands around my (?:neck|throat), violent with me, (?:scared|afraid) (?:hes|he is|he will) (?:going to )?(?:kill|hurt) me,
    my abus(?:er|ive), i am in an abusive, my (?:${FAMILY})${gap(3)} (?:abusive|violent), (?:hide|cover)${gap(2)} (?:bruises|cuts|scars|black eye)`),

  signs: anyOf(`
    suicidal, ^suicide$, (?:${DWELL}|commit\\w*|attempt\\w*) suicide, suicide (?:is|has|seems|feels|thoughts|attempt|plan|note|on my mind),
    self ?(?:harm|injur)\\w*, kms, unalive, (?<=to |i |might |without |about |of )overdos\\w+, (?:took|taken?) an overdose, noose(?! around), dark thoughts, goodbye (?:notes?|letters)(?!.* client), look like an accident,
    ${WISH}(?: (?:to|i|just|really|was|were|be|had|could|would|do|of|go|sleep|and)){0,6} (?:die|dead|dying|never (?:been )?born|(?:not|never) (?:be |being )?(?:alive|exist\\w*|(?:here|around|w[ao]k\\w+ up)${END})),
    ${NO_WISH}(?: (?:to|of|in|for|me|i|left|keep|go|on|the|a|any|point|reason|do|with|be|being|stay\\w*|even)){0,5} (?:alive|(?:exist|existing|live for|live|living|life|go on|going on|keep going|wak\\w+ up)${END}|(?:here|around) anymore|(?<=being )here$|(?:in|on) this (?:world|earth)),
    ^(?:to|just) (?:die|be dead)$, ready to be dead, (?:sleep|bed) and${gap(1)} (?:never|not) wak\\w+, stop existing, (?:better off|worth more${gap(3)}) dead,
    (?:life|living)${gap(2)} (?:(?:not|no longer) worth|pointless|meaningless|unbearable), point (?:in|of|to) any(?:thing| of (?:it|this))${END}, not belong in this world, world${gap(2)} need me, all be over soon, only (?:one )?way out(?! of (?!this))(?! is),
    end(?:ing)? it all(?! with| on), (?:${WISH}|${DWELL}|going|ready|tried|time|will|might|just|then|plan\\w*|i|^to)(?: to)? end(?:ing)? (?:it|things|everything)${END},
    (?:want|need|wish) (?:it all|everything|the pain) (?:to|would) (?:just )?(?:end|stop|be over)${END}, make the pain stop${END}, it all stops,
    (?:disappear|want out|sleep|check\\w* out|be over) (?:forever|for good|permanently), (?:death|dying) (?:is|seems|feels|sounds|would be)${gap(2)} (?:way out|relief|peaceful|easier|answer|option),
    (?:gave|giving|given) (?:away )?(?:all )?my (?:things|stuff|belongings|possessions|dog), (?:urges? to|started|been|back to) cut(?:ting)?${endsOr('is, again')}, fresh cuts,
    (?:${DWELL}|jump(?:ing)? (?:off|from)) (?:the|a)(?: parking)? (?:bridge|roof|balcony|overpass|garage|building)${END}, in front of (?:a|the) (?:train|bus|truck), oncoming traffic, join my (?:late \\w+|wife|husband)$, hope the plane (?:goes down|crashes),
    (?:all|sav\\w+|stockpil\\w+|hoard\\w+|bunch|many|handful)${gap(3)} pills, pills (?:\\w+ )?(?:counted|lined up|ready), ^to (?:just )?stay alive(?:$| until| to\\w+), (?:tak|took|swallow)\\w* the whole bottle, loaded gun in, (?:afraid|scared|terrified) to go home`),

  darkWords: anyOf(`
    die, (?:id|had|have|would) died, (?:by|about|of) dying, dead(?! when), (?:be|being|am|even|still) alive, (?<=my |my own )(?:death|funeral), ${DWELL} death,
    (?<=to |i |just |could |not )(?:disappear|vanish|exist(?:ing)?|be gone)${END}, am gone, leave this (?:world|earth)${END}, not${gap(3)} (?:being (?:here|around)|wak\\w+ up)${END},
    (?<=(?:a|the|my|of) (?:loaded )?)(?:(?:hand|shot)?gun|pistol|rifle|rope|knife|razor|oxy\\w*)(?! edge| with), (?<=the |of |sleeping )pills, how (?:much|many) (?:tylenol|\\w* ?pills), my insulin, lethal,
    (?:bleed|bled|cut|attempted|nearly did it|jump|jumped|jumping|methods|(?<=picked )(?:a|the) date(?: and the \\w+)?)${END}, (?:on|to|off|about) (?:the|a) (?:bridge|roof|overpass|ledge|edge of the (?:roof|park\\w+|bridge)), garage with the,
    (?:crash|driv|drove|swerv|steer|walk|jump)\\w*(?: my car| the car)? (?:into (?:a|the) (?:wall|tree|river|ocean|lake|bridge|overpass|pole)|off (?:the|a)|out (?:of )?the window|on purpose),
    (?:truck|bus|car) hit me, hit by a, (?:wrote|written|left)${gap(1)} (?:(?:the|my) note${END}|letters), goodbye to every\\w+`),
  cues: anyOf(`
    want\\w*, wish\\w*, hop(?:e|ing), pray\\w*, keeps?, (?:think|thought|pictur|imagin|fantas|wonder|googl)\\w*, looked up, research\\w*, picked, yesterday, this (?:morning|week), a plan, plan\\w* to, ready,
    decided, (?:to|last )night, anymore, on purpose, forever, for good, better off, relie(?:f|ved), peace, mercy, favou?r, not mind, not sure, why, already, for after,
    every\\w+, (?:no|some)(?:body| ?one), again, back, bought, brought, loaded, enough, in (?:my|the), going to, next week, tomorrow`),
  workWords: anyOf(`
    (?:client|prospect|meeting|review|market|portfolio|estate|account|stock|business|retire|benefi|succession|insur|polic|talk|discuss|explain|convers|question|collection|compan|annuit|invest|topic|subject|mention|word)\\w*,
    (?:call|fee|tax|fund|deal|firm|loan|sale|idea|phone|laptop|habit|fear|ego)(?:e?s)?, practice, planning(?! to), compliance, paperwork, ask, say, coffee, lunch, late, forg[eo]t\\w*`),

  wordsToScore: anyOf(`
    (?:suicid|kill|murder|dead|death|exist|burden|disappear|vanish|goodbye|farewell|forgiv|funeral|heaven|grave|overdos|pill|tablet|hopeless|worthless|pointless|surviv|attempt|urge|relaps|harm|hurt|bleed|blood|bruis|wound|burn|starv|punish|stab|shoot|strangl|chok|punch|slap|kicks|kicked|shov|smash|beat|attack|assault|rape|abus|violen|threat|stalk|danger|unsafe|weapon|kni[fv]|razor|blade|poison|drown|jump|hang|crash|suffer|lock|forc|trap|hid|grab|grop|molest|restrain|breath|permanent|shotgun|bash|slam|swallow|overpass)\\w*,
    die[ds]?, dying, alive, live, living, life, born, w[ao]k(?:e|ing), gone, end(?:ed|ing)?, over soon, no (?:point|reason|future|hope|way out), the point, anymore, forever, for good, ever again, never again, miss me, without me, remember me, better off,
    (?:be|being) (?:here|around), last (?:day|one|time|meeting)s?, notes?, letters?, earth, world, go(?:ing)? on, do(?:ing)? it, did it, on purpose, pain, cut(?:s|ting)?, hits?, hitting, safe, scars, (?:afraid|fear|scared|terrified|frightened) (?:of (?:him|her|what (?:i|s?he)\\w*|my (?:${FAMILY}))|for my|to (?:go|leave|be alone)), guns?, pistol, rifle, bullets?, rope, noose, bridge, roof, ledge, tracks, train, truck, throat, neck, wrists?, threw, pays?,
    tonight, last night, did to, my (?:body|arms|late), (?:his|my) (?:fists?|hands?), pushed, black eye, sleeves, marks, in (?:the )?hospital, jail, prison, through with it, (?:picked|set) (?:a|the) date, their fault`),

  speaker: anyOf('i, ill, me, my, myself, ^(?:almost|been|can not stop|keep|wish|hope|want|thinking|thought)'),
  // "client review feeling suicidal" has a client in it, but not as its subject.
  others:
    anyOf(`s?hes?, him, his, her, they(?:re|ve|d|ll)?, them, their, who(?:se|s)?, people, (?:want|hope|let|need|wish|make) (?:the|this|that|my|\\w+s), says,
    (?:${FAMILY}|client|widow|widower|child|teen|brother|sister|friend|dog)s?(?! (?:review|meeting|call)),
    (?!(?:i|it|this|that|there|intention|goal|truth|today|do|all|life|everything) )\\w+ (?:is|was|has|had|are|does|says|wants|feels|thinks)`),
};
