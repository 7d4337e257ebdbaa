import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { describeCalendarPage } from '../core/calendar/page/diagnostic.js';

export default defineUnlistedScript(() => describeCalendarPage(document, { url: location.href }));
