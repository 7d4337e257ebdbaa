import { wordSet } from '../../ritual/text.js';

/** The word after one is a name, however common: "Mr. Read". */
export const HONORIFIC = '\\b(?:mrs?|ms|mx|miss|dr|prof|rev|sir|mme|mlle|sra?|aunt|uncle)(?:\\. ?| )';

/** Words inside a client's name that name nobody: "Mr and Mrs Chen", "The Chen Family Trust". */
export const NAME_FILLER = wordSet(
  'and the of for mr mrs ms mx miss dr prof jr sr family trust household estate llc inc ltd',
);

/** Words that only join the parts of a title. */
export const JOINERS = wordSet('a an and the of for with to on in at about by from or re my our your their his her');

/** Words of a title that identify nobody. It leaves out those that are also names: will, grant, bill, ira, roth. */
export const TITLE_FILLER = wordSet(`
  account advice advisor agenda annual annuity appointment asset beneficiary benefit budget business call care catch chat
  check checkin client coffee college consult consultation conversation difficult dinner discovery discuss discussion dr
  end estate family fee final finance financial first follow fund goal household income initial insurance intro
  introduction introductory investment kickoff life lunch meet meeting mid monthly mr mrs ms new next office onboarding
  pension performance person phone plan planning portfolio prep prospect quarter quarterly question rebalance rebalancing
  retirement review risk rollover saving second security semi session social step strategy sync talk tax team trust
  up update video virtual wealth weekly year yearly zoom
`);

/**
 * Everyday words that a calendar and an answer may share by chance, as "Focus time" and "to focus" do. Words that are
 * also names (hope, grace, joy, long, young, day) are left out.
 */
export const EVERYDAY = wordSet(`
  admin afternoon all am are back be block break breakfast breathe busy calm can center class clear close confident daily deep
  demo do drive drop email evening feel focus get go group gym have hear heard hold holiday home hour how i interview is it
  keep let like listen make market me meditation minute money more morning no not off one open option out own paperwork
  patient personal pick pipeline practice presence present presentation private project quick quiet read ready report safe
  sign slow staff stand standup start status stay steady take than that them they this time today training travel us vs
  walk we webinar week what work workshop you
`);
