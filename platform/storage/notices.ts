// What the advisor must be told of data that was damaged or lost. A notice stays, across restarts, until it is dismissed.
import type { Notice } from '../../core/faults.js';
import { bookkeeping } from './bookkeeping.js';

const changeNotices = async (change: (notices: Notice[]) => Notice[]): Promise<void> =>
  await navigator.locks.request('notices', async () => {
    const before = await bookkeeping.get('notices');
    const notices = change(before);
    if (notices.length !== before.length) await bookkeeping.set({ notices });
  });

export const raiseNotice = (notice: Notice): Promise<void> => changeNotices((all) => [...new Set([...all, notice])]);

export const dismissNotices = (...notices: Notice[]): Promise<void> =>
  changeNotices((all) => all.filter((notice) => !notices.includes(notice)));
