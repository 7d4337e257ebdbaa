// Microsoft on loopback: a real OpenID server, and a stand-in for Graph. The extension has no setting that could point
// it here. The test's own browser resolves Microsoft's two names to this server, and accepts its certificate.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import Provider, { interactionPolicy } from 'oidc-provider';
import { GRAPH, GraphStandIn } from './graph-events.js';

export const HOSTS = ['login.microsoftonline.com', 'graph.microsoft.com'];
export const APP = {
  microsoftClientId: '0a1b2c3d-1111-4222-8333-444455556666',
  microsoftTenant: 'whitlockwealth.example',
};
const SCOPE = `${GRAPH}/Calendars.ReadBasic`;
const SHARED_SCOPE = `${GRAPH}/Calendars.Read.Shared`;
const ROOT = `/${APP.microsoftTenant}`;

/** The key and the certificate, in one text. */
const selfSigned = () =>
  execFileSync('openssl', 'req -x509 -newkey rsa:2048 -nodes -keyout - -days 1 -subj /CN=loopback'.split(' '), {
    stdio: ['ignore', 'pipe', 'ignore'],
  });

function providerFor(redirectUrl) {
  const policy = interactionPolicy.base();
  policy.add(new interactionPolicy.Prompt({ name: 'select_account', requestable: true }), 0);
  return new Provider(`https://${HOSTS[0]}${ROOT}/v2.0`, {
    clients: [
      {
        client_id: APP.microsoftClientId,
        token_endpoint_auth_method: 'none',
        redirect_uris: [redirectUrl],
        grant_types: ['authorization_code', 'refresh_token'],
      },
    ],
    routes: { authorization: `${ROOT}/oauth2/v2.0/authorize`, token: `${ROOT}/oauth2/v2.0/token` },
    interactions: { policy },
    pkce: { required: () => true },
    clientBasedCORS: () => true,
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    ttl: { AccessToken: 3600, RefreshToken: 86_400, Interaction: 600, Session: 86_400, Grant: 86_400 },
    features: {
      devInteractions: { enabled: false },
      resourceIndicators: {
        defaultResource: () => GRAPH,
        useGrantedResource: () => true,
        getResourceServerInfo: () => ({ scope: `${SCOPE} ${SHARED_SCOPE}`, accessTokenFormat: 'opaque' }),
      },
    },
  });
}

export class MicrosoftServer {
  graph = new GraphStandIn();
  /** How each set of tokens was got: `window`, `silent` or `refresh`. */
  issued = [];
  needsAdministrator = false;
  /** Graph leaves every request unanswered. */
  isGraphSilent = false;
  #saved = { access_token: [], refresh_token: [], grant: [] };
  #wasSilent = false;

  static async start() {
    const microsoft = new MicrosoftServer();
    const pem = selfSigned();
    microsoft.server = createServer({ key: pem, cert: pem }, (request, response) =>
      microsoft.#serve(request, response).catch((error) => response.writeHead(500).end(error.message)),
    );
    await once(microsoft.server.listen(0, '127.0.0.1'), 'listening');
    microsoft.port = microsoft.server.address().port;
    return microsoft;
  }

  /** What a firm's IT team does. */
  register(redirectUrl) {
    this.provider = providerFor(redirectUrl);
    for (const [kind, list] of Object.entries(this.#saved))
      this.provider.on(`${kind}.saved`, (each) => list.push(each));
    this.provider.on('authorization.accepted', ({ oidc }) => (this.#wasSilent = oidc.prompts.has('none')));
    this.provider.on('grant.success', ({ oidc }) =>
      this.issued.push(oidc.params.refresh_token ? 'refresh' : this.#wasSilent ? 'silent' : 'window'),
    );
  }

  /** Ends every `access_token`, `refresh_token` or `grant` so far. */
  async end(...kinds) {
    for (const kind of kinds) for (const each of this.#saved[kind].splice(0)) await each.destroy();
  }

  close() {
    this.server.close().closeAllConnections();
  }

  async #serve(request, response) {
    const url = new URL(request.url, `https://${request.headers.host}`);
    if (url.origin === GRAPH) return this.#serveGraph(url, request, response);
    if (url.hostname !== HOSTS[0]) return response.writeHead(404).end();
    if (url.pathname.startsWith('/interaction/')) return this.#interact(request, response);
    // Entra gives a single-page application's tokens only to a request that has a real Origin.
    if (url.pathname.endsWith('/token') && (request.headers.origin ?? 'null') === 'null') {
      const refusal = { error: 'invalid_request', error_description: 'AADSTS9002327' };
      return response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify(refusal));
    }
    return this.provider.callback()(request, response);
  }

  async #interact(request, response) {
    if (request.method === 'GET') {
      const page = '<form method="post"></form><script>setTimeout(() => document.forms[0].submit(), 300)</script>';
      return response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    }
    if (this.needsAdministrator) {
      const refusal = { error: 'access_denied', error_description: 'AADSTS90094: An administrator must grant it.' };
      return this.provider.interactionFinished(request, response, refusal);
    }
    const grant = new this.provider.Grant({ accountId: 'dana', clientId: APP.microsoftClientId });
    const { params } = await this.provider.interactionDetails(request, response);
    grant.addResourceScope(GRAPH, params.scope.includes(SHARED_SCOPE) ? `${SCOPE} ${SHARED_SCOPE}` : SCOPE);
    const result = { select_account: {}, login: { accountId: 'dana' }, consent: { grantId: await grant.save() } };
    return this.provider.interactionFinished(request, response, result);
  }

  async #serveGraph(url, { headers }, response) {
    const token = await this.provider.AccessToken.find(headers.authorization?.replace('Bearer ', ''));
    if (this.isGraphSilent) return;
    if (!token?.scopes.has(SCOPE)) return response.writeHead(401).end();
    const answer = this.graph.answer(url, headers.prefer, token.scopes.has(SHARED_SCOPE));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  }
}
