import type { Meeting } from './types.js';

const LONGEST_PLACE = 160;
const LINK = /(?:\b[a-z]{3,7}:\/\/|\bwww\.|(?<![\w.-])(?:[\w-]{1,63}\.){1,4}[a-z]{2,9}\/)\S*/gi;
/** A number to dial, with whatever code follows it. */
const PHONE_NUMBER = /(?:\btel:|\+\d|\(?\b\d{3}\)?[ .-]?\d{3}[ .-]\d{4}\b|\b\d{9,}).*/i;
const VIDEO_SERVICE =
  /\b(?:teams|zoom|google meet|hangouts?|webex|ring ?central|go ?to ?(?:meeting|webinar)|cal video|skype|facetime|whatsapp)\b/i;
/** What people and their tools write for a meeting that has no place. */
const NOWHERE = new RegExp(
  '^(?:meet(?:ing)?s?|online|virtual|remote|video|' +
    'web|conference|call|(?:tele)?phone|cell|dial|in|link|join|id|passcode|password|pin|tb[acd]|n|a|none|via|by|on|or|' +
    'see|below|to|follow|réunion|appel|téléphone|virtuel(?:le)?|visio(?:conférence)?|en|ligne|par|reunión|de|por|línea|' +
    '(?:video)?llamada|teléfono)$',
  'i',
);

const isSomewhere = (text: string): boolean =>
  !VIDEO_SERVICE.test(text) && (text.match(/\p{L}+/gu) ?? []).some((word) => !NOWHERE.test(word));

/** Where to go, from a calendar's location. Links, numbers to dial and the names of video services are left out. */
export function placeIn(location = ''): Pick<Meeting, 'place'> {
  const parts = location
    .slice(0, 10 * LONGEST_PLACE)
    .replace(LINK, ';')
    .split(/[;|\n]| [/–—] /)
    .map((part) => part.replace(PHONE_NUMBER, '').replace(/\s+/g, ' '))
    .map((part) => part.replace(/^[ ,:)>-]+|[ ,:(<-]+$/g, ''))
    .filter(isSomewhere);
  const place = [...[...new Set(parts)].join(', ')];
  if (place.length === 0) return {};
  return { place: place.slice(0, LONGEST_PLACE).join('') + (place.length > LONGEST_PLACE ? '…' : '') };
}
