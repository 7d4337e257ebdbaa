import { Unzip, UnzipInflate } from 'fflate';
import { concatenate } from '../../../network/body.js';
import { assertWithinLimit, CalendarRefusal } from '../refusal.js';

const CALENDAR_NAME = /\.(?:ics|ical|icalendar)$/i;
const MACOS_JUNK = /(?:^|\/)(?:__MACOSX\/|\._)/;
// Deflate grows at most a thousandfold, so a zip that lies about its sizes overshoots the limit by little.
const STEP = 8 * 1024;

export const isZip = ([p, k, kind]: Uint8Array): boolean => p === 0x50 && k === 0x4b && (kind === 3 || kind === 5);

/** The .ics files in a zip. They are unpacked a little at a time, to stop at the size limit. */
export function unzipCalendars(zip: Uint8Array): Uint8Array[] {
  const files: Uint8Array[][] = [];
  let unpacked = 0;
  const reader = new Unzip((file) => {
    if (!CALENDAR_NAME.test(file.name) || MACOS_JUNK.test(file.name)) return;
    assertWithinLimit(unpacked + (file.originalSize ?? 0));
    const chunks: Uint8Array[] = [];
    files.push(chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      assertWithinLimit((unpacked += chunk.length));
      chunks.push(chunk);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length; at += STEP) reader.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
  } catch (error) {
    if (error instanceof CalendarRefusal) throw error;
    throw new CalendarRefusal('zip-damaged');
  }
  return files.map(concatenate);
}
