// The app that a firm or a publisher has registered with Microsoft, and where it signs in and reads.

/** Tokens go to these hosts and no others: no setting can name one. Ordinary GCC is part of the global cloud. */
const CLOUDS = {
  global: { signIn: 'https://login.microsoftonline.com', graph: 'https://graph.microsoft.com' },
  'gcc-high': { signIn: 'https://login.microsoftonline.us', graph: 'https://graph.microsoft.us' },
  dod: { signIn: 'https://login.microsoftonline.us', graph: 'https://dod-graph.microsoft.us' },
  china: { signIn: 'https://login.chinacloudapi.cn', graph: 'https://microsoftgraph.chinacloudapi.cn' },
};

export type Cloud = keyof typeof CLOUDS;
export const CLOUD_NAMES = Object.keys(CLOUDS) as Cloud[];

export interface MicrosoftApp {
  clientId: string;
  /** A directory's id or domain. Empty for any work account. */
  tenant: string;
  cloud: Cloud;
}

/** Events without their bodies or attachments. */
export const PERMISSION = 'Calendars.ReadBasic';

/** Asked for only while a calendar that somebody else shares is ticked. */
export const SHARED_PERMISSION = 'Calendars.Read.Shared';

export const authorityOf = ({ cloud, tenant }: MicrosoftApp): string =>
  `${CLOUDS[cloud].signIn}/${encodeURIComponent(tenant || 'organizations')}`;

export const graphOrigin = ({ cloud }: MicrosoftApp): string => CLOUDS[cloud].graph;

/** The one host that the browser is asked for. Microsoft's sign-in answers any origin, so it needs no such access. */
export const graphPattern = (app: MicrosoftApp): string => `${graphOrigin(app)}/*`;

/** Tokens are good only for the app and the cloud that they were issued to. */
export const isSameApp = (one: MicrosoftApp, other: MicrosoftApp): boolean =>
  one.clientId === other.clientId && authorityOf(one) === authorityOf(other) && one.cloud === other.cloud;
