// `data-calitemid` is an Exchange item id in base64, as Microsoft's MS-OXWSITEMID describes it.
import { shortHash } from '../../fingerprint.js';

interface OutlookId {
  /** A hash of the mailbox and the folder. */
  calendarId: string;
  /** Only an occurrence has one. */
  seriesId?: string;
}

const LONGEST_ID = 400;
/**
 * The kind of id and the mailbox's GUID. Then a single event has its length, and an occurrence its lengths and date.
 * The entry id that follows is the same for a whole series, and its bytes 22 to 43 name the folder.
 */
const ITEM_ID =
  // eslint-disable-next-line no-control-regex -- the text is bytes
  /^\x03\x24\0(?<mailbox>[\da-f-]{36})(?:\0.{2}|(?<date>\x01.{12}))(?<entry>.{22}(?<folder>.{22}).{26})/is;

/** A first byte of 1 means that a run of one byte is written as the byte twice, and then how many more follow. */
function bytesOf(base64: string): string {
  try {
    const bytes = atob(base64.slice(0, LONGEST_ID));
    const expand = (_: string, byte: string, more: string): string => byte.repeat(more.charCodeAt(0) + 2);
    return bytes.charCodeAt(0) === 1 ? bytes.slice(1).replace(/(.)\1(.)/gs, expand) : bytes.slice(1);
  } catch {
    return '';
  }
}

/** Undefined for an id of any other form. */
export function parseOutlookId(raw: string): OutlookId | undefined {
  const { mailbox, date, entry, folder } = ITEM_ID.exec(bytesOf(raw))?.groups ?? {};
  if (!mailbox) return undefined;
  return { calendarId: shortHash(`${mailbox}${folder}`), ...(date && { seriesId: shortHash(`${mailbox}${entry}`) }) };
}
