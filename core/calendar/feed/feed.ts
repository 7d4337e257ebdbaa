import { grantablePattern } from '../../network/address.js';
import { parseFeedAddress } from './address.js';

/** A calendar at an address. */
export interface Feed {
  kind: 'feed';
  id: string;
  name: string;
  url: string;
  username?: string;
  password?: string;
  ownerEmail?: string;
  setByFirm?: boolean;
}

export type Credentials = Pick<Feed, 'username' | 'password'>;

/** Throws the reason if this is no address for a feed. */
export function feedFrom(address: string, id: string): Feed {
  const { url, ...secrets } = parseFeedAddress(address);
  grantablePattern(url);
  return { kind: 'feed', id, name: url.hostname, url: url.href, ...secrets };
}

/** Boxes left empty keep what was saved for the address. Another user does not inherit the password. */
export function withCredentials(feed: Feed, typed: Credentials, saved?: Feed): Feed {
  const username = typed.username || feed.username || saved?.username;
  const password = typed.password || feed.password || (username === saved?.username ? saved?.password : undefined);
  return { ...feed, ...(username && { username }), ...(password && { password }) };
}
