/**
 * The words that phrasing is sure of. Anything else may be a name or another language, and is quoted. Words
 * that are also common names (Young, Price, Mark, Will) are kept out on purpose.
 */
import { wordSet } from '../text.js';

/** Kinds of meeting that take "a" or "an". */
export const MEETINGS = wordSet(`
  meeting review call conversation session discussion chat talk consultation consult appointment visit interview
  presentation pitch proposal update check check-in checkin check-up checkup catch-up catchup follow-up followup
  touchpoint touch-base kickoff kick-off intro introduction intake workshop seminar webinar briefing debrief recap
  walkthrough walk-through sit-down one-on-one 1:1 1-on-1 sync huddle overview analysis assessment audit evaluation
  rollover conversion transfer rebalance signing closing handoff handover renewal negotiation mediation complaint
  apology deep-dive dive q&a zoom demo event luncheon get-together meet-and-greet wrap-up reunion situation convo mtg appt lunch dinner`);

/** Words that describe a meeting or its subject. */
export const DESCRIPTIONS = wordSet(`
  annual semi-annual semiannual biannual quarterly monthly weekly yearly mid-year midyear year-end end-of-year year
  first second third final initial introductory discovery new existing regular routine standard usual normal
  quick short brief long hour-long hour half-hour min minute big small important urgent emergency last-minute early late
  difficult tough hard tricky tense awkward sensitive emotional delicate stressful challenging serious sad easy simple
  honest casual informal formal friendly unexpected unscheduled unplanned impromptu one-time one-off joint very really
  virtual video phone online remote in-person face-to-face office home morning afternoon evening coffee
  breakfast client clients prospect prospecting prospective potential referral family couple widow spouse board team
  planning plan financial finance retirement pre-retirement estate tax taxes investment investments investing portfolio
  performance risk insurance life annuity pension income budget budgeting cash flow debt mortgage college education
  savings wealth legacy trust beneficiary inheritance divorce bereavement business succession exit sale charitable giving
  market volatility strategy goal goals goal-setting account accounts fee fees service progress status onboarding
  rebalancing allocation asset benefits care long-term healthcare compliance suitability fact-finding data gathering
  implementation recommendation recommendations delivery opinion stock options equity compensation distribution
  withdrawal loss harvesting bad good news deep touch base follow catch up in back-to-back and of end one on
  mid post-divorce heated upset angry anxious nervous worried grieving grief death benefit cold warm ongoing heir heirs
  downturn crash cancellation surprise special private personal full comprehensive detailed preliminary
  overdue long-overdue belated delayed postponed rescheduled missed rushed dreaded overlooked scheduled planned upcoming
  mandatory required optional typical ordinary basic thorough lengthy extended combined hybrid critical crucial major
  huge complex complicated uncomfortable unpleasant painful pleasant happy relaxed busy boring high-stakes`);

/** Capitalised, yet they name a kind of meeting and not a particular one. */
export const PROPER_KINDS = wordSet(`
  q&a roth medicare medicaid social security zoom teams webex monday tuesday wednesday thursday friday saturday sunday
  january february march september october november december`);

/** Words that show an answer to be a sentence, or to be in another language, and not only a kind of meeting. */
export const CLAUSE_WORDS = wordSet(`
  he she it they he's she's it's they're they've who who's which that that's is are was were be been has have had do does
  did will won't would can can't could should don't doesn't didn't isn't not no never just but if when because so what how
  why where wants want needs need hates hate asked called cancelled missed died left got said thinks
  un une una uno le la les el los las de du des del et y avec con pour para`);

export const VERBS = wordSet(`
  accept acknowledge address admit advocate allow answer apologise apologize approach ask assume avoid be breathe bring build
  calm care celebrate challenge check choose clarify close come communicate confirm connect convey cover create deepen deliver
  demonstrate discover discuss do earn educate empathize empower encourage engage enjoy ensure establish explain explore feel
  figure find finish focus follow get give go guide have hear help hold honor honour inspire interrupt invite judge jump keep
  know lead lean learn leave lecture let listen look maintain make meet name notice offer open own panic pause pay pitch
  practice present provide push put react read reassure rebuild reconnect reflect relax remain remember remind resist
  respect review rush say see seek sell serve set share show shut simplify sit slow smile solve speak start stay stick stop
  support take talk teach tell thank think treat trust try uncover understand use validate wait walk watch win work`);

/** What a client can be said to feel, beside the words that end in -ed or -ful. A hyphen stands for a space too. */
export const FEELINGS = wordSet(`
  able afraid alone anxious at-ease at-home at-peace aware better brave calm calmer capable cared-for certain clear
  clear-headed clearer comfortable competent confident content courageous curious eager enthusiastic fine free glad good
  great guilty happier happy heard held important in-charge in-control in-good-hands kind known light lighter listened-to
  looked-after loved nervous ok okay on-track open optimistic patient positive present proud ready safe safer secure seen
  smart smarter special steady strong stronger sure taken-care-of taken-seriously understood upbeat warm welcome
  clarity comfort confidence hope peace peace-of-mind reassurance relief trust`);
