// What categories and footers say, in English, French and Spanish.
import type { InvitationFacts } from '../types.js';

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

/** Matched without accents. The first that fits decides: "Client prep" is no client meeting, nor is "Non-client". */
export const CATEGORIES: [NonNullable<InvitationFacts['category']>, RegExp][] = [
  ['own', /\b(?:prep|preparation|preparacion)$/],
  ['call', /\b(?:non|not a|no)[ -]client/],
  ['client', /\b(?:cliente?s?|prospect(?:o|os|s)?|customers?)\b/],
  ['travel', /^(?:travel(?: time)?|driving|drive time|trajets?|deplacements?|viajes?|traslados?|desplazamientos?)$/],
  [
    'call',
    /\b(?:internal|intern[eoa]|team|staff|equip[eo]|wholesalers?|vendors?|webinars?|training|formation|formacion)\b/,
  ],
  ['own', /^(?:personal|perso|personnel|prive|privado|admin|focus(?: time)?|holidays?|vacation|conges?|vacaciones)$/],
];

/** What a booking tool adds. A bare link to a booking page is not enough: advisors have one in their signature. */
export const BOOKING_FOOTER = anyOf(
  'calendly\\.com/(?:cancellations|reschedulings|events)/',
  '(?:powered by|(?:booked|scheduled|created) (?:via|with|using|through|by)) (?:calendly|acuity|oncehub|scheduleonce|youcanbook|cal\\.com|savvycal|timetrade|setmore|hubspot|chili piper|zoom scheduler|(?:microsoft )?bookings)',
  'acuityscheduling\\.com/schedule\\.php\\?\\S{0,200}action=appt',
  '\\bcal\\.com/(?:booking|reschedule)/|savvycal\\.com/(?:e|events)/|\\bacuityid=',
  'manage (?:this |your )?booking|bookings page|microsoft bookings',
  '(?:^|\\n|>)(?:booked by|réservé par|reservad[oa] por)(?:\\b|:)',
);

const PLANNERS =
  '(?:reclaim|clockwise|motion|sunsama|akiflow|morgen|skedpal|flowsavvy|trevor ai|todoist|ticktick|(?:microsoft )?viva insights|myanalytics)\\b';

/** What a planner writes on the time that it holds for a task. */
export const PLANNER_MARK = anyOf(
  `(?:\\(via|(?:created|scheduled|managed|added|blocked|powered) (?:automatically )?(?:by|with|via|in|using)) (?:<[^<>]{0,300}>)?${PLANNERS}`,
  'tasks\\.google\\.com/task/|app\\.reclaim\\.ai/(?:tasks|habits|planner)|app\\.usemotion\\.com/web/|todoist\\.com/(?:app/task|showtask)',
);

export const WEBINAR_FOOTER = anyOf(
  'webinar id|id du webinaire|id del seminario web',
  '(?:registering|registered) for (?:this|the|our) (?:webinar|webcast)|you(?:.re| are) registered|thank(?:s| you) for registering',
  '\\b(?:ce|cpd|cpe) (?:credits?|hours?)\\b|attendees (?:are|will be) muted|^(?:online |live |zoom )?web(?:inar|cast)\\n',
  'join (?:the |zoom )?web(?:inar|cast)',
  'zoom\\.us/w/|gotowebinar\\.com/join|event\\.on24\\.com',
);

export const PERSONAL_PLACE = anyOf(
  'clinic|clinique|clínica|hospital|hôpital|medical|médic|dental|dentist|orthop|orthodon|dermatolog|pediatric|physio',
  'therapy|imaging|\\b(?:health|salon|spa|barbers?|gym|fitness|ymca|elementary|school|école|colegio)\\b',
);

export const PROVIDER_FOOTER = anyOf(
  '(?:advisor|adviser|intermediary) (?:sales|consultant)|regional (?:vp|vice president|sales)',
  '(?:internal|external|regional|senior) wholesaler',
  '(?:senior|executive|advisor) recruiter|talent acquisition|customer success manager',
  'for (?:financial|investment) (?:professionals?|advisors?|advisers?)(?: use)? only',
  'réservée? aux (?:investisseurs )?professionnels',
  'solo para (?:inversores )?profesionales',
);
