// The origin-private file system, in memory. As in a browser, a write takes effect only when it is closed.
const missing = () => new DOMException('No such file', 'NotFoundError');

export class FakeFiles {
  /** Each folder's texts, by name. */
  folders = new Map();
  /** Called before each write lands. Throw to refuse it. */
  beforeWrite = () => undefined;

  folder(name) {
    if (!this.folders.has(name)) this.folders.set(name, new Map());
    return this.folders.get(name);
  }

  allText = () => [...this.folders.values()].flatMap((files) => [...files.values()]).join('\n');

  getDirectory = async () => ({ getDirectoryHandle: async (name) => this.#folderHandle(this.folder(name)) });

  #folderHandle = (files) => ({
    keys: () => [...files.keys()],
    removeEntry: async (name) => {
      if (!files.delete(name)) throw missing();
    },
    getFileHandle: async (name, { create = false } = {}) => {
      if (!files.has(name) && !create) throw missing();
      if (!files.has(name)) files.set(name, '');
      return this.#fileHandle(files, name);
    },
  });

  #fileHandle = (files, name) => ({
    getFile: async () => ({ size: files.get(name).length, text: async () => files.get(name) }),
    createWritable: async () => {
      let text = '';
      return {
        write: async (more) => void (text += more),
        abort: async () => undefined,
        close: async () => {
          await this.beforeWrite(name);
          files.set(name, text);
        },
      };
    },
  });
}
