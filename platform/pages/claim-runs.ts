import type { PageData } from '../../core/extension/host.js';
import type { Opening } from '../../core/runs/opening.js';
import { interrupted, leftAt, type RunRecord, waitingFor } from '../../core/runs/run-record.js';
import { session } from '../storage/session.js';

interface RitualPage extends Pick<PageData, 'host' | 'overview'> {
  open(opening: Opening, isResumed?: boolean): void;
}

/** Read as the page loads, beside all else that it needs for its first paint. */
let latest = session.get('runs');
let onChange: ((runs: RunRecord[]) => void) | undefined;
session.watch('runs', (runs) => {
  latest = Promise.resolve(runs);
  onChange?.(runs);
});

/** Opens the run that this page is to go on with, if any, and from then on each that is sent to its place. */
export async function claimRuns(page: RitualPage): Promise<void> {
  const { viewer, send } = page.host;
  let lastClaimed: string | undefined;

  async function claim(record: RunRecord | undefined, isResumed = false): Promise<void> {
    if (!record || record.id === lastClaimed) return;
    lastClaimed = record.id;
    const reply = send('claimRun', record.id, viewer);
    // The last page's final save may be newer than this copy. A new ritual need not wait for the worker.
    const opening = record.opening?.state ? await reply : record.opening;
    if (opening) page.open(opening, isResumed);
  }
  const claimWaiting = (runs: RunRecord[]): Promise<void> => claim(waitingFor(runs, viewer.place, Date.now()));

  // A popup does not reload: one that opens again was closed on purpose.
  if (viewer.place !== 'popup') await claim(leftAt(await latest, viewer.place, Date.now()));
  onChange = (runs) => void claimWaiting(runs);
  await claimWaiting(await latest);
  if (lastClaimed || !page.overview.settings.resume) return;
  const heldLocks = ((await navigator.locks.query()).held ?? []).map(({ name }) => name);
  await claim(interrupted(await latest, heldLocks, Date.now()), true);
}
