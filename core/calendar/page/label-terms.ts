// The calendars' own words, which Intl cannot supply. docs/developers/calendar-pages.md says which were seen on a page;
// the rest are the usual translations, matched only as a whole field or as a prefix with its colon.

const wholeField = (words: string): RegExp => new RegExp(`^(?:${words})$`, 'i');
const prefix = (words: string): RegExp => new RegExp(`^(?:${words})\\s*[:：]\\s*`, 'i');

const DECLINED_WORDS =
  'declined|abgelehnt|refusée?|rechazad[oa]|recusad[oa]|geweigerd|rifiutat[oa]|odrzucon[eoa]|avböj[dt]|afvist|avslått|辞退(?:済み)?|거절함|已拒绝';
export const CANCELLED_WORDS =
  'cancell?ed(?: event)?|abgesagt|annulée?|cancelad[oa]|geannuleerd|annullat[oa]|anulowan[eoa]|odwołan[eoa]|inställ[dt]|annulleret|aflyst|avlyst|キャンセル済み|已取消|취소됨|' +
  'peruutettu|zrušeno|zrušené|lemondva|anulat[ăe]?|otkazano|preklicano|tühistatud|atcelts|atšaukta|cancel·lat|[iİ]ptal edildi|' +
  'отменено|скасовано|отменена|ακυρώθηκε|בוטל|מבוטל|تم الإلغاء|ملغى|dibatalkan|đã hủy|ยกเลิกแล้ว';
const AWAY_WORDS = 'out of office|focus time|abwesend|fokuszeit|ausente|不在|サイレント モード';

export const ALL_DAY_WORDS = 'all[ -]day(?: event)?|ganztägig|dia inteiro|終日';

export const ALL_DAY = wholeField(ALL_DAY_WORDS);
export const DECLINED = wholeField(DECLINED_WORDS);
export const WITHDRAWN = wholeField(`${CANCELLED_WORDS}|${DECLINED_WORDS}`);
export const WITHDRAWN_PREFIX = prefix(`${CANCELLED_WORDS}|${DECLINED_WORDS}`);
/** Out of office and focus time: the whole title, or a marker before it. */
export const AWAY = new RegExp(`^(?:${AWAY_WORDS})\\s*(?:[:：]|$)`, 'i');

export const GOOGLE_NOT_AN_EVENT = prefix('task|birthday|working location');
export const GOOGLE_REPLY = wholeField(`accepted|tentative|needs rsvp|${DECLINED_WORDS}`);
export const GOOGLE_NO_PLACE = wholeField('no location');
export const GOOGLE_PLACE = prefix('location|ort|lieu|ubicación|local|localização|locatie|luogo|場所|위치|地点');
export const GOOGLE_AFTER_PLACE = prefix('colou?r|couleur|farbe|cor|kleur|colore|色|색상|颜色|calendar');
export const GOOGLE_CALENDAR = prefix(
  'calendar|kalender|agenda|calend[aá]rio|calendrier|kalendarz|カレンダー|캘린더|日历|日曆',
);

const FREE_WORDS =
  'free|frei|libre|disponible|livre|disponível|vrij|beschikbaar|libero|disponibile|空き時間|予定なし|약속 없음|한가함|空闲|闲';
const OOF_WORDS =
  'oof|away|out of office|abwesend|absent(?:e|\\(e\\))?|ausente|fuera de la oficina|afwezig|fuori sede|外出中|不在|부재 중|外出';
/** Busy, tentative and working elsewhere. */
const TAKEN_WORDS =
  'busy|gebucht|beschäftigt|occupé(?:e|\\(e\\))?|ocupado|bezet|occupato|予定あり|다른 용무 중|忙碌|忙|' +
  'tentative|mit vorbehalt|provisoire|provisional|provisório|voorlopig|provvisorio|仮の予定|미정|暂定|working ?elsewhere';

export const OUTLOOK_STATUS = wholeField(`${FREE_WORDS}|${OOF_WORDS}|${TAKEN_WORDS}`);
export const OUTLOOK_FREE = wholeField(FREE_WORDS);
export const OUTLOOK_AWAY = wholeField(OOF_WORDS);
export const OUTLOOK_PRIVATE = wholeField(
  'priv(?:ate?|ée?|ad[oa]|ato)|particular|非公開|プライベート|비공개|私人|私密',
);
export const OUTLOOK_CATEGORIES = /^categorized as /i;
export const OUTLOOK_RECURRING = /recurring|recorrente/i;

/** Words that may follow a time without changing it. Any other could be an unknown "pm". */
export const O_CLOCK_WORDS = 'uhr|uur|h(?:rs?|s)?|まで|까지';
