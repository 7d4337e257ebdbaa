// The calendars' own words, which Intl cannot supply. docs/calendar-pages.md says which were seen on a page;
// the rest are the usual translations, matched only as a whole field or as a prefix with its colon.

const wholeField = (words: string): RegExp => new RegExp(`^(?:${words})$`, 'i');
const prefix = (words: string): RegExp => new RegExp(`^(?:${words})\\s*[:：]\\s*`, 'i');

const DECLINED_WORDS =
  'declined|abgelehnt|refusée?|rechazad[oa]|recusad[oa]|geweigerd|afgewezen|rifiutato|odrzucon[eo]|' +
  '辞退(?:済み)?|不参加|거절함|거부함|已拒[绝絕]';
const CANCELLED_WORDS =
  'cancell?ed(?: event)?|abgesagt|annulée?|cancelad[oa]|geannuleerd|annullat[oa]|キャンセル済み|취소됨|已取消';
const AWAY_WORDS =
  'out of (?:the )?office|ooo|focus time|abwesend|außer haus|fokuszeit|absente?(?: du bureau)?|fuera de la oficina|' +
  'tiempo de concentración|fora do escritório|ausente|afwezig|focustijd|不在|サイレント モード|부재중|不在办公室';

export const ALL_DAY_WORDS =
  'all[ -]day(?: event)?|ganztägig(?:es ereignis)?|toute la journée|todo el día|(?:o )?dia inteiro|(?:de )?hele dag|' +
  '終日|종일|全天';

export const ALL_DAY = wholeField(ALL_DAY_WORDS);
export const DECLINED = wholeField(DECLINED_WORDS);
export const CANCELLED_PREFIX = prefix(CANCELLED_WORDS);
export const WITHDRAWN = wholeField(`${CANCELLED_WORDS}|${DECLINED_WORDS}`);
export const WITHDRAWN_PREFIX = prefix(`${CANCELLED_WORDS}|${DECLINED_WORDS}`);
/** Out of office and focus time: the whole title, or a marker before it. */
export const AWAY = new RegExp(`^(?:${AWAY_WORDS})\\s*(?:[:：]|$)`, 'i');

export const GOOGLE_NOT_AN_EVENT = prefix('task|birthday|working location');
export const GOOGLE_REPLY = wholeField(
  `accepted|tentative|needs rsvp|angenommen|accepté|aceptado|aceit[oe]|geaccepteerd|承諾済み|수락함|已接受|${DECLINED_WORDS}`,
);
export const GOOGLE_NO_PLACE = wholeField('no location|nenhum local|geen locatie|場所の指定なし');

export const OUTLOOK_STATUS = wholeField('busy|tentative|free|working ?elsewhere|oof|away|out of office');
export const OUTLOOK_AWAY = wholeField('oof|away|out of office');
export const OUTLOOK_RECURRING = /recurring|recorrente/i;

/** Words that may follow a time without changing it. Any other could be an unknown "pm". */
export const O_CLOCK_WORDS = 'uhr|uur|h(?:rs?|s)?|まで|까지|तक|arası|น|ч';
