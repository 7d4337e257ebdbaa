import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { commands } from '../platform/background/commands.js';
import { dispatch } from '../platform/background/dispatcher.js';
import { openPanelOrWindow } from '../platform/pages/side-panel.js';
import { welcomeOnce } from '../platform/background/welcome.js';
import { contentCommands } from '../platform/background/calendars/page/reports.js';
import { addMenuItem, onMenuClicked } from '../platform/background/nudges/context-menu.js';
import { onModelPort } from '../platform/background/model/model.js';
import { onNotificationClicked, onSnoozeClicked } from '../platform/background/nudges/nudge-replies.js';
import { recoverRuns } from '../platform/background/runs/runs.js';
import { serve } from '../platform/messaging/serve.js';
import { onAlarm, onPolicyChanged, onWake, reconcile, reconcileOnce } from '../platform/background/upkeep.js';

/** Long enough that reading a page is not being away, which would wake the worker all day. */
const AWAY_AFTER_SECONDS = 30 * 60;

export default defineBackground(() => {
  serve(commands, contentCommands, dispatch);

  browser.runtime.onInstalled.addListener(() => {
    void addMenuItem();
    void welcomeOnce();
  });
  browser.runtime.onStartup.addListener(() => void reconcileOnce());
  browser.runtime.onConnect.addListener((port) => void dispatch(onModelPort(port)));
  browser.alarms.onAlarm.addListener((alarm) => void onAlarm(alarm));
  browser.idle.setDetectionInterval(AWAY_AFTER_SECONDS);
  browser.idle.onStateChanged.addListener((state) => void (state === 'active' && onWake()));
  browser.permissions.onAdded.addListener(() => void reconcile());
  browser.permissions.onRemoved.addListener(() => void reconcile());
  browser.storage.onChanged.addListener((_, area) => void (area === 'managed' && onPolicyChanged()));
  browser.contextMenus.onClicked.addListener(onMenuClicked);
  browser.notifications.onClicked.addListener((id) => void onNotificationClicked(id));

  // Firefox has no buttons on notifications, and opens its sidebar by itself.
  if (!import.meta.env.FIREFOX) {
    browser.notifications.onButtonClicked.addListener((id) => void dispatch(onSnoozeClicked(id)));
    browser.commands.onCommand.addListener((_, tab) => void openPanelOrWindow(tab?.windowId));
  }

  // No event tells of being switched off and on again, so every start checks.
  void reconcileOnce();
  void onPolicyChanged();
  void dispatch(recoverRuns());
});
