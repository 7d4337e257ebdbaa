import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ensureChromium, findChromium } from '../../../scripts/chromium.js';

const { spawnSync, executablePath } = vi.hoisted(() => ({ spawnSync: vi.fn(), executablePath: vi.fn() }));
vi.mock('node:child_process', () => ({ spawnSync }));
vi.mock('playwright', () => ({ chromium: { executablePath } }));

let folder: string;

function addProgram(name: string, text = '#!/bin/sh\n') {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

/** Stands in for every command that is run, and returns the list of them. */
function fakeSystem({ canDownload = false, root = false, sudo = false }) {
  const commands: string[] = [];
  vi.spyOn(process, 'getuid').mockReturnValue(root ? 0 : 1000);
  spawnSync.mockImplementation((program: string, args: string[]) => {
    const command = [program, ...args].join(' ');
    commands.push(command);
    if (program === 'sudo' && !sudo) return { status: 1 };
    if (command.includes('install --no-shell')) {
      if (!canDownload) return { status: 1 };
      addProgram('downloaded/chrome');
    }
    if (/apt-get .*install/.test(command)) addProgram('first/chromium');
    return { status: 0 };
  });
  return commands;
}

// Elsewhere, the usual install places would hold the machine's real browser.
describe.runIf(process.platform === 'linux')('Chromium', () => {
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'chromium-'));
    vi.stubEnv('CHROMIUM_PATH', '');
    vi.stubEnv('PATH', `${folder}/first:${folder}/second`);
    vi.spyOn(console, 'log').mockImplementation(() => {});
    executablePath.mockReturnValue(join(folder, 'downloaded/chrome'));
  });

  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    rmSync(folder, { recursive: true });
  });

  it("is taken from the setting, then PATH, then Playwright's download", () => {
    expect(findChromium()).toBeUndefined();
    const downloaded = addProgram('downloaded/chrome');
    expect(findChromium()).toBe(downloaded);
    const onPath = addProgram('second/chromium-browser');
    expect(findChromium()).toBe(onPath);
    vi.stubEnv('CHROMIUM_PATH', addProgram('my browser'));
    expect(findChromium()).toBe(join(folder, 'my browser'));
  });

  it.each(['missing', 'first'])('names a wrong setting (%s) rather than using another browser', (name) => {
    addProgram('first/chromium');
    vi.stubEnv('CHROMIUM_PATH', join(folder, name));
    expect(findChromium).toThrow(`CHROMIUM_PATH is "${join(folder, name)}"`);
  });

  it('is never branded Chrome, a snap or the stub of one', () => {
    addProgram('first/google-chrome');
    addProgram('first/chromium-browser', '#!/bin/sh\nexec /snap/bin/chromium "$@"\n');
    symlinkSync(addProgram('snap'), join(folder, 'first/chromium'));
    expect(findChromium()).toBeUndefined();
  });

  it('is not installed when it is there', () => {
    const commands = fakeSystem({ root: true });
    const path = addProgram('first/chromium');
    expect(ensureChromium()).toBe(path);
    expect(commands).toEqual([]);
  });

  it('is downloaded when missing, with a word to the user', () => {
    fakeSystem({ canDownload: true, root: true });
    expect(ensureChromium()).toBe(join(folder, 'downloaded/chrome'));
    expect(console.log).toHaveBeenCalledWith(expect.stringContaining('Downloading'));
  });

  it.each([{ root: true }, { sudo: true }])('comes from apt when the download fails, given %o', (rights) => {
    fakeSystem(rights);
    expect(ensureChromium()).toBe(join(folder, 'first/chromium'));
    expect(console.log).toHaveBeenCalledWith(expect.stringContaining('with apt'));
  });

  it('is left to the user when installing would need a password', () => {
    const commands = fakeSystem({});
    expect(ensureChromium).toThrow('set CHROMIUM_PATH');
    expect(commands.filter((command) => command.startsWith('sudo'))).toEqual(['sudo -n true']);
  });
});
