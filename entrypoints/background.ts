import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { acceptModelCall } from '../platform/messaging/model-port.js';
import { serve } from '../platform/messaging/serve.js';
import { openPanelOrWindow } from '../platform/pages/side-panel.js';

type Events = typeof import('../platform/background/events.js');

/** Long enough that reading a page is not being away, which would wake the worker all day. */
const AWAY_AFTER_SECONDS = 30 * 60;

/** Whatever is due has an alarm, but a browser's alarm is late by as long as the laptop slept. */
const isAnyAlarmLate = async (): Promise<boolean> =>
  (await browser.alarms.getAll()).some(
    ({ name, scheduledTime }) => name !== 'heartbeat' && scheduledTime <= Date.now(),
  );

export default defineBackground(() => {
  const started = browser.storage.session.get('hasStarted').then(({ hasStarted }) => Boolean(hasStarted));
  // Most wakes have nothing to do, so the rest of the worker is not run until one has.
  let loading: Promise<Events> | undefined;
  const load = (): Promise<Events> =>
    (loading ??= import('../platform/background/events.js').then((events) =>
      started.then(events.onLoad).then(() => events),
    ));
  const handle = (use: (events: Events) => unknown): void => void load().then(use);

  serve(async (request, from) => (await load()).onCommand(request, from));
  browser.runtime.onConnect.addListener((port) => {
    const call = acceptModelCall(port);
    if (call) handle(async (events) => events.onModelCall(await call));
  });

  browser.runtime.onInstalled.addListener(() => handle((events) => events.onInstalled()));
  browser.runtime.onStartup.addListener(() => void load());
  // No event tells of being switched off and on again, so every wake checks.
  void started.then((hasStarted) => (hasStarted ? undefined : load()));

  browser.alarms.onAlarm.addListener(({ name }) => {
    const ring = (): void => handle((events) => events.onAlarm(name));
    if (name === 'heartbeat') void isAnyAlarmLate().then((isLate) => isLate && ring());
    else ring();
  });
  browser.idle.setDetectionInterval(AWAY_AFTER_SECONDS);
  browser.idle.onStateChanged.addListener((state) => state === 'active' && handle((events) => events.onAdvisorBack()));
  browser.permissions.onAdded.addListener(() => handle((events) => events.onPermissionsChanged()));
  browser.permissions.onRemoved.addListener(() => handle((events) => events.onPermissionsChanged()));
  browser.storage.managed.onChanged.addListener(() => handle((events) => events.onPolicyChanged()));

  // The browser opens a panel only straight from the click, so that comes first.
  browser.notifications.onClicked.addListener((id) => {
    const panel = openPanelOrWindow();
    handle((events) => events.onNotificationClicked(id, panel));
  });
  browser.contextMenus.onClicked.addListener(({ selectionText = '' }, tab) => {
    // A selection in a PDF or a side panel comes with no real window.
    const panel = openPanelOrWindow(tab && tab.windowId >= 0 ? tab.windowId : undefined);
    handle((events) => events.onMenuClicked(selectionText, panel));
  });

  // Firefox has no buttons on notifications, and opens its sidebar by itself.
  if (!import.meta.env.FIREFOX) {
    browser.notifications.onButtonClicked.addListener((id, button) =>
      handle((events) => events.onButtonClicked(id, button)),
    );
    browser.commands.onCommand.addListener((_, tab) => void openPanelOrWindow(tab?.windowId));
  }
});
