import { spawnSync } from 'node:child_process';
import { accessSync, constants, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
import { chromium } from 'playwright';
import { binOf } from './project.js';

/** Turns off Chromium's own traffic. Pages still reach the network. */
export const QUIET_FLAGS = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** For tests: neither Chromium nor a page reaches anything but loopback. Playwright's routes still answer. */
export const OFFLINE_FLAGS = [
  ...QUIET_FLAGS,
  '--disable-quic',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.*, EXCLUDE ::1',
];

const LARGEST_LAUNCHER_SCRIPT = 64 * 1024;

/** The path of a Chromium that can load an unpacked extension, which branded Chrome no longer does. */
export function findChromium(): string | undefined {
  const setting = process.env.CHROMIUM_PATH;
  if (setting) {
    if (isProgram(setting)) return resolve(setting);
    throw new Error(`CHROMIUM_PATH is "${setting}", which is not a program. Point it at Chromium's own, or unset it.`);
  }
  const candidates = [...onPath(), ...usualPlaces(), chromium.executablePath()];
  return candidates.find((path) => isProgram(path) && !isSnap(path));
}

/** As `findChromium`, but installs one when there is none. */
export function ensureChromium(): string {
  const path = findChromium() ?? installFromPlaywright() ?? installFromApt();
  if (path) return path;
  throw new Error('Chromium was not found and could not be installed. Install it, or set CHROMIUM_PATH to one.');
}

function onPath(): string[] {
  const names = process.platform === 'win32' ? ['chromium.exe'] : ['chromium', 'chromium-browser'];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => names.map((name) => resolve(folder, name)));
}

function usualPlaces(): string[] {
  if (process.platform === 'darwin') {
    return ['/', homedir()].map((base) => join(base, 'Applications/Chromium.app/Contents/MacOS/Chromium'));
  }
  if (process.platform === 'win32') {
    const bases = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)'].flatMap((name) => process.env[name] ?? []);
    return bases.map((base) => join(base, 'Chromium/Application/chrome.exe'));
  }
  return [];
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Ubuntu's `chromium-browser` only starts a snap, if there is one, and a snap cannot see our temporary folders. */
function isSnap(path: string): boolean {
  if (basename(realpathSync(path)) === 'snap') return true;
  return statSync(path).size < LARGEST_LAUNCHER_SCRIPT && readFileSync(path, 'utf8').includes('/snap/bin/');
}

function installFromPlaywright(): string | undefined {
  console.log("Chromium was not found. Downloading Playwright's build…");
  const playwright = binOf('playwright');
  if (!succeeds(process.execPath, [playwright, 'install', '--no-shell', 'chromium'])) return undefined;
  // A bare Linux lacks the libraries that the download needs.
  if (mayUseApt() && !succeeds(chromium.executablePath(), ['--version'], 'ignore')) {
    console.log('Installing the system libraries that Chromium needs…');
    succeeds(process.execPath, [playwright, 'install-deps', 'chromium']);
  }
  return findChromium();
}

function installFromApt(): string | undefined {
  if (!mayUseApt()) return undefined;
  console.log("The download failed. Installing the system's chromium package with apt…");
  aptGet('update');
  aptGet('install', '--yes', '--no-install-recommends', 'chromium');
  return findChromium();
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

function mayUseApt(): boolean {
  if (process.platform !== 'linux' || !succeeds('apt-get', ['--version'], 'ignore')) return false;
  return isRoot() || succeeds('sudo', ['-n', 'true'], 'ignore');
}

function aptGet(...args: string[]): void {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  if (isRoot()) succeeds('env', command);
  else succeeds('sudo', ['-n', 'env', ...command]);
}

function succeeds(program: string, args: string[], stdio: 'inherit' | 'ignore' = 'inherit'): boolean {
  return spawnSync(program, args, { stdio }).status === 0;
}
