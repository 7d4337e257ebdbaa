const GOOGLE_HOST = 'calendar.google.com';
const OUTLOOK_HOSTS = ['outlook.cloud.microsoft', 'outlook.office.com', 'outlook.office365.com', 'outlook.live.com'];

/** Few advisors need these, so the browser is asked for one only when it is added as a site. */
export const OPTIONAL_OUTLOOK_HOSTS = {
  'gcc-high': 'outlook.office365.us',
  dod: 'webmail.apps.mil',
  china: 'partner.outlook.cn',
};

/** Whole hosts, because Outlook goes from mail to calendar without loading a page. */
export const CALENDAR_PATTERNS = [GOOGLE_HOST, ...OUTLOOK_HOSTS].map((host) => `https://${host}/*`);

export const CALENDAR_LINKS = [
  { name: 'Google Calendar', url: `https://${GOOGLE_HOST}/` },
  { name: 'Outlook', url: 'https://outlook.office.com/calendar/' },
];

/** Anywhere in Outlook but its calendar. A company's proxy keeps Outlook's host at the front of its own. */
export const isMail = ({ hostname, pathname }: { hostname: string; pathname: string }): boolean =>
  (/^outlook[.-]/.test(hostname) || Object.values(OPTIONAL_OUTLOOK_HOSTS).includes(hostname)) &&
  !/\/calendar(?:\/|$)/i.test(pathname);

/** The name of a page among the calendars. It is stored. */
export function pageNameOf({ hostname }: URL): string {
  if (hostname === GOOGLE_HOST) return 'Google Calendar';
  return OUTLOOK_HOSTS.includes(hostname) ? 'Outlook' : hostname;
}

export const pageIdOf = (name: string): string => `page ${name} `;

export const OUTLOOK_PAGE_IDS = ['Outlook', ...Object.values(OPTIONAL_OUTLOOK_HOSTS)].map(pageIdOf);

/** Where the page of this name shows its calendar. */
export function calendarAddress(name: string, lastReadOn?: string): URL {
  const link = CALENDAR_LINKS.find((each) => each.name === name);
  const url = new URL(`https://${lastReadOn ?? (link ? new URL(link.url).host : name)}/`);
  if (isMail(url)) url.pathname = '/calendar/';
  return url;
}

/** Undefined for a site whose views are not known. */
export function weekViewAddress({ origin, hostname }: URL): string | undefined {
  if (hostname === GOOGLE_HOST) return `${origin}/calendar/r/week`;
  const account = hostname === 'outlook.live.com' ? '0/' : '';
  return isMail({ hostname, pathname: '/' }) ? `${origin}/calendar/${account}view/week` : undefined;
}
