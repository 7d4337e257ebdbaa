// Private data is kept in the origin-private file system. A file that is replaced or removed leaves the disk at once,
// which a row of IndexedDB or storage.local does not. Content scripts cannot reach it. File names are not private.
import { local } from './local.js';

export const FOLDERS = ['journal', 'calendars', 'imported', 'secrets', 'state'] as const;
type FolderName = (typeof FOLDERS)[number];

/** Chromium writes to a copy with this ending, and puts it in the file's place when it is whole. */
const UNFINISHED = /\.crswap$/;

const unlessMissing = (error: unknown): undefined => {
  if (error instanceof DOMException && error.name === 'NotFoundError') return undefined;
  throw error;
};

export class Folder {
  constructor(
    private readonly name: FolderName,
    private readonly handle: FileSystemDirectoryHandle,
  ) {}

  /** Every file that was saved and not removed, in order, even if it has been lost since. */
  async list(): Promise<string[]> {
    const [present, savedFiles] = await Promise.all([this.present(), local.get('savedFiles')]);
    const names = new Set([...present, ...(savedFiles[this.name] ?? [])]);
    return [...names].filter((name) => !UNFINISHED.test(name)).sort();
  }

  /** Undefined if it is missing or empty. */
  async read(name: string): Promise<string | undefined> {
    const file = await this.open(name);
    return (await file?.text()) || undefined;
  }

  /** Undefined if it is missing or is not JSON. */
  async readJson(name: string): Promise<unknown> {
    const text = await this.read(name);
    try {
      return JSON.parse(text ?? '');
    } catch {
      return undefined;
    }
  }

  /** All or nothing: a write that fails leaves the file as it was. */
  async write(name: string, text: string): Promise<void> {
    const file = await this.handle.getFileHandle(name, { create: true });
    let stream: FileSystemWritableFileStream | undefined;
    try {
      stream = await file.createWritable();
      await stream.write(text);
      await stream.close();
    } catch (error) {
      await stream?.abort().catch(console.warn);
      if ((await file.getFile()).size === 0) await this.handle.removeEntry(name).catch(console.warn);
      throw error;
    }
    await this.changeListed((names) => [...new Set([...names, name])]);
  }

  async remove(name: string): Promise<void> {
    await this.changeListed((names) => names.filter((other) => other !== name));
    await this.handle.removeEntry(name).catch(unlessMissing);
  }

  /** Clears away what a crash left half written, and returns the names of the files that were saved and are gone. */
  async check(): Promise<string[]> {
    const whole: string[] = [];
    for (const name of await this.present()) {
      if (!UNFINISHED.test(name) && (await this.open(name))?.size) whole.push(name);
      else await this.handle.removeEntry(name).catch(unlessMissing);
    }
    await this.changeListed((names) => [...new Set([...names, ...whole])]);
    return (await this.list()).filter((name) => !whole.includes(name));
  }

  private async present(): Promise<string[]> {
    const names: string[] = [];
    for await (const name of this.handle.keys()) names.push(name);
    return names;
  }

  private open(name: string): Promise<File | undefined> {
    return this.handle
      .getFileHandle(name)
      .then((file) => file.getFile())
      .catch(unlessMissing);
  }

  /** The names are listed in storage.local too, so that a loss can be told from a folder that was always empty. */
  private async changeListed(change: (names: string[]) => string[]): Promise<void> {
    await local
      .update('savedFiles', (all) => ({ ...all, [this.name]: change(all[this.name] ?? []) }))
      .catch(console.warn);
  }
}

/** One user at a time, since a file cannot be read while it is being replaced. */
export async function inFolder<Result>(name: FolderName, use: (folder: Folder) => Promise<Result>): Promise<Result> {
  return await navigator.locks.request(`folder ${name}`, async () => {
    const root = await navigator.storage.getDirectory();
    return use(new Folder(name, await root.getDirectoryHandle(name, { create: true })));
  });
}
