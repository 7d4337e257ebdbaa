import { defineContentScript } from 'wxt/utils/define-content-script';
import { CALENDAR_PATTERNS } from '../core/extension/calendar-hosts.js';
import { watchCalendar } from '../platform/content/page-watcher.js';

export default defineContentScript({
  matches: CALENDAR_PATTERNS,
  allFrames: true,
  noScriptStartedPostMessage: true,
  main: watchCalendar,
});
