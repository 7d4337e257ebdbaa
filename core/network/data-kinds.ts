// What each outside service is sent, in Mozilla's categories. Firefox asks the advisor for each before it first leaves.

export const DATA_KINDS = ['technicalAndInteraction', 'personalCommunications', 'authenticationInfo'] as const;
export type DataKind = (typeof DATA_KINDS)[number];

/** The match pattern of a host that something uses, and what it is sent. */
export interface HostUse {
  host: string;
  data: DataKind[];
}

export const SENT_FOR_USAGE: DataKind[] = ['technicalAndInteraction'];
export const SENT_AT_SIGN_IN: DataKind[] = ['authenticationInfo'];

export const sentToModel = (key: string | undefined): DataKind[] =>
  key ? ['personalCommunications', 'authenticationInfo'] : ['personalCommunications'];

export const sentToFeed = ({ username, password }: { username?: string; password?: string }): DataKind[] =>
  username || password ? ['authenticationInfo'] : [];
