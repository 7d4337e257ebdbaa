// Searches a browser's profile for text that should have left the disk.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const PIECE = 7;

/**
 * Databases compress their files with Snappy, which hides only what repeats four bytes that came before. So the text
 * should be of letters that seldom go together, and any piece of it counts as a find.
 */
function piecesOf(text) {
  const pieces = Array.from({ length: text.length - PIECE + 1 }, (_, at) => text.slice(at, at + PIECE));
  return pieces.flatMap((piece) => [Buffer.from(piece), Buffer.from(piece, 'utf16le')]);
}

/** A running browser removes files and folders while they are searched. */
function unlessGone(read, otherwise) {
  try {
    return read();
  } catch (error) {
    if (error.code === 'ENOENT') return otherwise;
    throw error;
  }
}

const filesUnder = (folder) =>
  unlessGone(() => readdirSync(folder, { withFileTypes: true }), []).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : entry.isFile() ? [path] : [];
  });

/** The files that hold any of these texts, in UTF-8 or UTF-16. */
export function filesHolding(profile, ...texts) {
  const pieces = texts.flatMap(piecesOf);
  const holds = (bytes) => pieces.some((piece) => bytes.includes(piece));
  return filesUnder(profile)
    .filter((path) => unlessGone(() => holds(readFileSync(path)), false))
    .map((path) => relative(profile, path));
}
