import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { zipSync } from 'fflate';

/** Contents by path in the archive. */
export type Files = Record<string, Uint8Array>;

// In local time, as a zip file holds it, so that the bytes are the same in every time zone.
const FIXED_TIME = new Date(2020, 0, 1);

/** The file at `path` under `root`, or all the files in that folder but hidden ones such as .DS_Store. */
export function readFiles(root: string, path = ''): Files {
  const place = join(root, path);
  if (statSync(place).isFile()) return { [path]: readFileSync(place) };
  const names = readdirSync(place).filter((name) => !name.startsWith('.'));
  return Object.fromEntries(names.flatMap((name) => Object.entries(readFiles(root, posix.join(path, name)))));
}

/** The same files always give the same bytes. */
export function archive(files: Files): Uint8Array {
  const sorted = Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1));
  return zipSync(Object.fromEntries(sorted), { level: 9, mtime: FIXED_TIME });
}
