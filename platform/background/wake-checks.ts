// Whether a wake has anything to do. These run at every wake, so they import nothing of the worker's.
import { browser } from 'wxt/browser';

/** Session storage is emptied by each run of the browser, install and update. */
export const hasStarted = async (): Promise<boolean> =>
  Boolean((await browser.storage.session.get('hasStarted')).hasStarted);

/** Whatever is due has an alarm, but a browser's alarm is late by as long as the laptop slept. */
export const isAnyAlarmLate = async (): Promise<boolean> =>
  (await browser.alarms.getAll()).some(
    ({ name, scheduledTime }) => name !== 'heartbeat' && scheduledTime <= Date.now(),
  );
