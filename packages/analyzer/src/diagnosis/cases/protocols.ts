import { API, bearer, type Case, jwt, NOW, PAGE, type Sketch } from '../testing.ts';

const IDP = 'https://id.keys.test';
const CALLBACK = `${PAGE}/callback`;
const CODE = 'Zp4Lq8Xv2Nb7Kd1RtM5w';
const STATE = 'e41b07c9a2d6f358';

const authorize = (more = '', status = 302, body = ''): Sketch => ({
  url: `${IDP}/authorize?response_type=code&client_id=shop&redirect_uri=${encodeURIComponent(CALLBACK)}&state=${STATE}${more}`,
  as: 'document',
  status,
  body,
});
const callback = (query: string, status = 200, body = ''): Sketch => ({
  url: `${CALLBACK}?${query}`,
  as: 'document',
  status,
  body,
});
const exchange = (status: number, fields: Record<string, string> = {}, error = 'invalid_grant'): Sketch => ({
  url: `${IDP}/token`,
  postType: 'application/x-www-form-urlencoded',
  post: new URLSearchParams({
    grant_type: 'authorization_code',
    code: CODE,
    redirect_uri: CALLBACK,
    ...fields,
  }).toString(),
  status,
  body: JSON.stringify(status === 200 ? {} : { error }),
});
const HEALTHY = [authorize(), callback(`code=${CODE}&state=${STATE}`), exchange(200)];
const refusedToken = (claims: Record<string, string | number>, body = ''): Sketch[] => [
  { url: `${API}/orders`, status: 401, body, sent: bearer(jwt({ exp: NOW + 900, ...claims })) },
];

function saml(status: number, changes: Record<string, string> = {}): Sketch {
  const { destination = `${PAGE}/acs`, audience = PAGE, from = '09:59', until = '10:05', result = 'Success' } = changes;
  const xml = `<samlp:Response xmlns:samlp="urn:oasis:names:tc:SAML:2.0:protocol" Destination="${destination}"><samlp:StatusCode Value="urn:oasis:names:tc:SAML:2.0:status:${result}"/><Conditions NotBefore="2026-03-02T${from}:00Z" NotOnOrAfter="2026-03-02T${until}:00Z"><Audience>${audience}</Audience></Conditions></samlp:Response>`;
  return {
    url: `${PAGE}/acs`,
    as: 'document',
    status,
    postType: 'application/x-www-form-urlencoded',
    post: `SAMLResponse=${encodeURIComponent(btoa(xml))}`,
  };
}
const samlCase = (name: string, changes: Record<string, string>, says: RegExp): Case => [
  'saml-error',
  name,
  [saml(403, changes)],
  says,
  [saml(200, changes)],
];

export const PROTOCOLS: readonly Case[] = [
  [
    'oauth-error',
    'a redirect URI',
    [authorize('', 400, '<title>Error</title><p>redirect_uri_mismatch</p>')],
    /redirect_uri=https:\/\/shop.test\/callback/,
    HEALTHY,
  ],
  [
    'oauth-error',
    "the provider's error",
    [authorize('&scope=all'), callback(`error=invalid_scope&state=${STATE}`)],
    /invalid_scope.*asked for `all`/s,
    [authorize('&prompt=none'), callback(`error=login_required&state=${STATE}`)],
  ],
  ['oauth-error', 'a lost state', [authorize(), callback(`code=${CODE}`, 400)], /the state was lost/, HEALTHY],
  [
    'oauth-error',
    'a state that the application forgot',
    [authorize(), callback(`code=${CODE}&state=${STATE}`, 400, 'Unknown state')],
    /no longer knew that state/,
    HEALTHY,
  ],
  [
    'oauth-error',
    'a state in a cookie that is not sent',
    [
      { url: `${PAGE}/start`, received: { 'Set-Cookie': `flow=${CODE}x9; HttpOnly; Path=/start` } },
      authorize(),
      callback(`code=${CODE}&state=${STATE}`, 400),
    ],
    /set `flow` with `Path=\/start`/,
    HEALTHY,
  ],
  [
    'oauth-error',
    'a reused code',
    [...HEALTHY, exchange(400)],
    /code was used twice.*Request 2 had/s,
    [...HEALTHY, exchange(400, { grant_type: 'device_code', code: '' }, 'authorization_pending')],
  ],
  [
    'oauth-error',
    'two redirect URIs',
    [authorize(), exchange(400, { redirect_uri: `${CALLBACK}/` })],
    /redirect URIs differ/,
    HEALTHY,
  ],
  [
    'oauth-error',
    'no PKCE verifier',
    [authorize('&code_challenge=abc'), exchange(400)],
    /verifier is missing/,
    HEALTHY,
  ],
  [
    'oauth-error',
    'clock skew',
    refusedToken({ nbf: NOW + 300 }),
    /not valid for another 5 min/,
    refusedToken({ nbf: NOW }),
  ],
  [
    'oauth-error',
    'an audience',
    refusedToken({ aud: 'https://maps.test' }),
    /is for `https:\/\/maps.test`/,
    refusedToken({ aud: API }),
  ],
  [
    'oauth-error',
    'a scope',
    refusedToken({ scope: 'read' }, 'insufficient_scope'),
    /has `read`/,
    refusedToken({ scope: 'read' }),
  ],
  ['saml-error', 'a status', [saml(200, { result: 'Responder' })], /answered Responder/, [saml(200)]],
  samlCase('a destination', { destination: 'http://shop.test/acs' }, /addressed to `http:\/\/shop.test\/acs`/),
  samlCase('an audience', { audience: 'https://staging.test' }, /audience is wrong/),
  samlCase('clock skew', { from: '10:03' }, /not valid for another 3 min/),
  samlCase('an old assertion', { until: '09:50' }, /expired 10 min before/),
  samlCase('no visible cause', {}, /signing certificate/),
  ['saml-error', 'a replay', [saml(200), saml(403)], /used twice/, [saml(200), saml(200)]],
  [
    'oauth-error',
    'an error page with 200',
    [authorize('', 200, '<p>The redirect URI in the request does not match any that is registered.</p>')],
    /is not registered/,
    [authorize('', 200, '<form>Password</form>')],
  ],
  [
    'oauth-error',
    'a posted error',
    [
      authorize(),
      { url: CALLBACK, post: `error=access_denied&state=${STATE}`, postType: 'application/x-www-form-urlencoded' },
    ],
    /access_denied/,
    [authorize(), { url: `${PAGE}/invitation?code=${CODE}`, status: 404 }],
  ],
  [
    'saml-error',
    'an error page with 200',
    [{ ...saml(200, { until: '09:50' }), body: '<h1>Sign-in failed</h1>' }],
    /had expired/,
    [{ ...saml(302), received: { Location: '/reports/error-rates', 'Set-Cookie': `sid=${CODE}` } }],
  ],
  [
    'oauth-error',
    'a refresh token that is no good',
    [exchange(400, { grant_type: 'refresh_token', refresh_token: CODE })],
    /invalid_grant/,
    [exchange(400, { grant_type: 'refresh_token', refresh_token: CODE }), ...HEALTHY],
  ],
];
