import { expect, test } from 'vitest';
import { CALENDAR_PATTERNS, calendarAddress, isMail, weekViewAddress } from '../../../core/extension/calendar-hosts.js';

test.each(['outlook.office365.us', 'webmail.apps.mil', 'partner.outlook.cn'])(
  'the government cloud at %s is optional, and its mail is told from its calendar',
  (host) => {
    expect(CALENDAR_PATTERNS.join()).not.toContain(host);
    expect(isMail(new URL(`https://${host}/mail/inbox`))).toBe(true);
    expect(isMail(calendarAddress(host))).toBe(false);
    expect(weekViewAddress(new URL(`https://${host}/calendar/view/month`))).toBe(`https://${host}/calendar/view/week`);
  },
);
