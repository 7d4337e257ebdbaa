import { concatenate } from '../../../network/body.js';
import { decodeText } from '../../../text-file.js';
import { assertWithinLimit, CalendarRefusal } from '../refusal.js';
import { assertCalendar, isCalendar } from './sniff.js';
import { isZip, unzipCalendars } from './unzip.js';

const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const TAB = 0x09;

/** RFC 5545, section 3.1: a fold may fall inside a UTF-8 character, and must then be taken out before decoding. */
function joinSplitCharacters(bytes: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let from = 0;
  for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) {
    const isFold = bytes[at + 1] === SPACE || bytes[at + 1] === TAB;
    const continuesCharacter = ((bytes[at + 2] ?? 0) & 0xc0) === 0x80;
    if (!isFold || !continuesCharacter) continue;
    let end = at;
    while (bytes[end - 1] === CR) end--;
    if ((bytes[end - 1] ?? 0) < 0x80) continue;
    pieces.push(bytes.subarray(from, end));
    from = at + 2;
  }
  return from === 0 ? bytes : concatenate([...pieces, bytes.subarray(from)]);
}

/** The calendar texts in an .ics file or a zip of them: at least one, or an error that says what the file is. */
export function decodeCalendarFile(bytes: Uint8Array, charset?: string): string[] {
  assertWithinLimit(bytes.length);
  if (!isZip(bytes)) {
    const text = decodeText(joinSplitCharacters(bytes), charset);
    assertCalendar(text);
    return [text];
  }
  const texts = unzipCalendars(bytes)
    .map((file) => decodeText(joinSplitCharacters(file)))
    .filter(isCalendar);
  if (texts.length === 0) throw new CalendarRefusal('zip-empty');
  return texts;
}
