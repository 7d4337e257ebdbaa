// Authorization code with PKCE, as a public client. No ID token is asked for: the calendar names its own owner.
import * as oauth from 'oauth4webapi';
import { SECOND } from '../../time.js';
import { CalendarError, failureOfStatus, UNREADABLE } from '../failure.js';
import { authorityOf, graphOrigin, type MicrosoftApp, PERMISSION, SHARED_PERMISSION } from './app.js';
import { failureOfRefusal, withinTimeLimit } from './failures.js';

export interface Tokens {
  access: string;
  expiresAt: number;
  refresh?: string;
}

export interface SignInWindow {
  redirectUrl: string;
  /** Shows the address, and gives the one to which Microsoft then redirects. */
  open(address: string): Promise<string>;
}

const USUAL_LIFE_IN_SECONDS = 3600;

/** Written out, because the discovery document that tenants share has no real issuer. */
const serverOf = (app: MicrosoftApp): oauth.AuthorizationServer => ({
  issuer: `${authorityOf(app)}/v2.0`,
  token_endpoint: `${authorityOf(app)}/oauth2/v2.0/token`,
});

const clientOf = ({ clientId }: MicrosoftApp): oauth.Client => ({ client_id: clientId });

function rethrow(error: unknown): never {
  const isRefusal = error instanceof oauth.AuthorizationResponseError || error instanceof oauth.ResponseBodyError;
  throw new CalendarError(isRefusal ? failureOfRefusal(error.error, error.error_description) : UNREADABLE);
}

function requestTokens(
  app: MicrosoftApp,
  request: (options: oauth.TokenEndpointRequestOptions) => Promise<Response>,
  read: typeof oauth.processRefreshTokenResponse,
): Promise<Tokens> {
  return withinTimeLimit(async (signal) => {
    const response = await request({ signal });
    if (response.status === 429 || response.status >= 500) throw new CalendarError(failureOfStatus(response));
    const answer = await read(serverOf(app), clientOf(app), response).catch(rethrow);
    const expiresAt = Date.now() + (answer.expires_in ?? USUAL_LIFE_IN_SECONDS) * SECOND;
    return { access: answer.access_token, expiresAt, refresh: answer.refresh_token };
  });
}

/** With the prompt `none`, Microsoft answers from the browser's own session, or refuses. */
export async function signIn(
  app: MicrosoftApp,
  window: SignInWindow,
  { prompt, hint, readsShared }: { prompt?: 'none' | 'select_account'; hint?: string; readsShared: boolean },
): Promise<Tokens> {
  const [server, client] = [serverOf(app), clientOf(app)];
  const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
  const permissions = readsShared ? [PERMISSION, SHARED_PERMISSION] : [PERMISSION];
  const query = new URLSearchParams({
    client_id: app.clientId,
    response_type: 'code',
    redirect_uri: window.redirectUrl,
    scope: [...permissions.map((name) => `${graphOrigin(app)}/${name}`), 'offline_access'].join(' '),
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    ...(prompt && { prompt }),
    ...(hint && { login_hint: hint }),
  });
  const redirected = await window.open(`${authorityOf(app)}/oauth2/v2.0/authorize?${query}`);
  let answer: URLSearchParams;
  try {
    answer = oauth.validateAuthResponse(server, client, new URL(redirected), state);
  } catch (error) {
    rethrow(error);
  }
  const request = (options: oauth.TokenEndpointRequestOptions): Promise<Response> =>
    oauth.authorizationCodeGrantRequest(server, client, oauth.None(), answer, window.redirectUrl, verifier, options);
  return requestTokens(app, request, oauth.processAuthorizationCodeResponse);
}

export async function refreshTokens(app: MicrosoftApp, refresh: string): Promise<Tokens> {
  const request = (options: oauth.TokenEndpointRequestOptions): Promise<Response> =>
    oauth.refreshTokenGrantRequest(serverOf(app), clientOf(app), oauth.None(), refresh, options);
  const tokens = await requestTokens(app, request, oauth.processRefreshTokenResponse);
  return { ...tokens, refresh: tokens.refresh ?? refresh };
}
