import { once } from 'node:events';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { ROOT } from './project.js';

/** Outside what a build wipes, so that a sign-in lasts. */
const PROFILE = join(ROOT, '.cache/browser-profile');

/** Readies the lasting profile to run the extension as just built, and returns its path. */
export async function prepareProfile(): Promise<string> {
  // A second Chromium would only open a window in the first, which still runs the old build.
  if (await isInUse()) throw new Error('The one from an earlier `npm start` is still open. Quit it and start again.');
  // Chromium keeps running its stored copy of the background worker while the extension's version is the same.
  rmSync(join(PROFILE, 'Default/Service Worker'), { recursive: true, force: true });
  return PROFILE;
}

async function isInUse(): Promise<boolean> {
  if (process.platform === 'win32') return existsSync(join(PROFILE, 'lockfile'));
  // The lock files can outlive the browser. Only a running one answers on the profile's socket.
  try {
    const socket = connect(realpathSync(join(PROFILE, 'SingletonSocket')));
    await once(socket, 'connect');
    socket.destroy();
    return true;
  } catch {
    return false;
  }
}
