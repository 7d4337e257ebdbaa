import { anyOf, phrases, without } from '../../language/phrases.js';
import { firstIn, SUBJECT, quote, type Check } from './rules.js';

/** Out of place anywhere but in the meeting's name. */
const PRODUCT = phrases(
  anyOf(`annuit(?:y|ies), bonds, bond (?:fund|ladder|market)s?, stocks, (?<!take |taking )stock, equit(?:y|ies), etfs?, funds, (?:index|mutual|emergency) fund,
    treasur(?:ies|y), t-bills?, cds, crypto\\w*, bitcoin, gold, real estate, reits?, dividends?, roth, iras?, 40[13] ?\\(?[kb]\\)?, 529, hsa,
    rmds?, mortgage, refinanc\\w+, rebalanc\\w+, diversif\\w+, allocat\\w+, invest(?:ed|ing)?(?! (?:in (?:this|the|them|their|listening)|your)),
    buy(?:ing)?(?! (?:a|their) (?:first )?ho), (?:conservative|aggressive) \\w+, sell(?:ing)?, withdraw\\w*, contributions?, cash, interest rates?, rates (?:\\w+ ){0,2}(?:fall|ris|drop|cut)\\w*, lock(?:ing)? in, maturities, long-term care, insurance, (?:term|whole|universal) (?:life|cover\\w*|polic\\w+), social security, premiums?,
    afford, pay(?:ing|s)? (?:off|down), max(?:ing)? out, capital gains, deductions?, tax-\\w+, (?:over|under)valued, guarantee\\w*,
    stay(?:ing)? the course, ride (?:it|this) out, percent, dollars?`),
  '\\$\\d[\\d,.]*\\w*',
  '\\d+(?:\\.\\d+)? ?%',
  '\\d+/\\d+',
);

/** Fine as background ("markets have been loud"), but not with a forecast or a judgement. */
const MONEY = phrases(
  anyOf(`markets?, portfolios?, money, savings?, investments?, retire(?:ment)?, tax(?:es)?, debts?, loans?, assets, wealth, returns,
    income, pension, accounts?, spending, budget, inflation, downturn, volatility, losses, risk, fees?, finances, nest egg, economy, plan`),
);
const JUDGEMENT = phrases(
  anyOf(`will(?! feel| help them feel), would, belongs?, safer, enough, should, going to (?!feel), always, needs? (?:to|more|less), best, wise, smart, time to,
    (?:is|are) (?:\\w+ )?(?:safe|secure|sound|fine|solid|working|temporary|too), on track, recover\\w*, rebound\\w*, bounce, grow\\w*, rise, fall,
    (?:reduce|increase|lower|cut|shift|move|put|take|save|delay|protect)(?:ing)? (?:their|the|more|less|some|on)`),
);

export const moneyAdvice: Check = ({ sentences }) =>
  firstIn(sentences, (sentence) => {
    const rest = without(SUBJECT, sentence);
    return quote(PRODUCT, rest) ?? (JUDGEMENT.test(rest) ? quote(MONEY, rest) : undefined);
  });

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
