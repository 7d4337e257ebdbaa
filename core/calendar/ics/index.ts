export { decodeCalendarFile } from './decode.js';
export { readIcs } from './read-ics.js';
