// What the worker does on each of the browser's events.
import { browser } from 'wxt/browser';
import type { Request } from '../messaging/messages.js';
import type { ModelCallPort } from '../messaging/model-port.js';
import type { Tab } from '../messaging/serve.js';
import { prepareStorage } from '../storage/checks.js';
import { local } from '../storage/local.js';
import { session } from '../storage/session.js';
import { openCalendarsAtStart } from './calendars/page/source.js';
import { workFor } from './commands.js';
import { dispatch, replan } from './dispatcher.js';
import { pressNotificationButton } from './nudges/nudge-replies.js';
import { openForNotification, openForSelection, type Panel } from './nudges/panel.js';
import { applyRetention } from './runs/journal-deleting.js';
import { restoreUnrecordedRuns } from './runs/runs.js';
import { askAgainForPolicy, followPolicy, reconcile } from './upkeep.js';

/** Once in each life of the worker. No other event is handled until it resolves. */
export async function onLoad(hasStarted: boolean): Promise<void> {
  if (hasStarted) return void askAgainForPolicy();
  await prepareStorage();
  await restoreUnrecordedRuns();
  void start();
}

/** Once for each run of the browser, install or update. */
async function start(): Promise<void> {
  // The start may go on from the last answer about the policy, or from none.
  await Promise.all([reconcile().then(() => session.set({ hasStarted: true })), followPolicy()]);
  await openCalendarsAtStart();
}

export async function onAlarm(name: string): Promise<void> {
  await replan();
  if (name === 'policy' || name === 'upkeep') await followPolicy();
  if (name === 'upkeep') await dispatch(applyRetention());
}

export async function onModelCall(port: ModelCallPort): Promise<void> {
  const { relayModelCall } = await import('./model/model.js');
  await dispatch(relayModelCall(port));
}

export const onPolicyChanged = followPolicy;
export const onAdvisorBack = replan;
export const onPermissionsChanged = reconcile;
export const onCommand = (request: Request, from?: Tab): Promise<unknown> => dispatch(workFor(request, from));
export const onNotificationClicked = (id: string, panel: Panel): Promise<void> =>
  dispatch(openForNotification(id, panel));
export const onButtonClicked = (id: string, button: number): Promise<void> =>
  dispatch(pressNotificationButton(id, button));
export const onMenuClicked = (text: string, panel: Panel): Promise<void> => dispatch(openForSelection(text, panel));

/** Goes by a stored flag: an extension loaded from the command line is "installed" at every launch. */
export async function onInstalled(): Promise<void> {
  if (await local.get('welcomed')) return;
  await local.set({ welcomed: true });
  await browser.tabs.create({ url: '/welcome.html' });
}
