const GOOGLE_HOST = 'calendar.google.com';
const OUTLOOK_HOSTS = ['outlook.cloud.microsoft', 'outlook.office.com', 'outlook.office365.com', 'outlook.live.com'];

/** Whole hosts, because Outlook goes from mail to calendar without loading a page. */
export const CALENDAR_PATTERNS = [GOOGLE_HOST, ...OUTLOOK_HOSTS].map((host) => `https://${host}/*`);

export const CALENDAR_LINKS = [
  { name: 'Google Calendar', url: `https://${GOOGLE_HOST}/` },
  { name: 'Outlook', url: 'https://outlook.office.com/calendar/' },
];

/** Anywhere in Outlook but its calendar. A company's proxy keeps Outlook's host at the front of its own. */
export const isMail = ({ hostname, pathname }: { hostname: string; pathname: string }): boolean =>
  /^outlook[.-]/.test(hostname) && !/\/calendar(?:\/|$)/i.test(pathname);
