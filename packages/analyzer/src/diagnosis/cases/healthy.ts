// Test cases in which some requests fail although nothing is broken.
import { API, bearer, html, jwt, NOW, PAGE, page, type Sketch, times } from '../testing.ts';

const [EXPIRED, GOOD] = [jwt({ exp: NOW - 60 }), jwt({ exp: NOW + 600 })];
const [FIRST, SECOND] = ['k3Jd92LmQx7Vb41ZpTn8Rw', 'p9Wq17HsYc4Ne85GuAz2Mv'];
const DENIED = '{"errors":[{"message":"Not authenticated"}]}';

const call = (status: number, sent = {}, path = 'basket'): Sketch => ({ url: `${API}/${path}`, status, sent });
const grant = (path: string, post = '{}'): Sketch => ({
  url: `${API}/${path}`,
  post,
  body: JSON.stringify({ token: GOOD }),
});
const signIn = grant('door', '{"password":"plum-orbit-41"}');
const query = (body: string, sent = {}): Sketch => ({
  ...call(200, sent, 'graphql'),
  post: '{"query":"query Basket { basket }"}',
  body,
});

export const HEALTHY: readonly (readonly [name: string, traffic: readonly Sketch[]])[] = [
  [
    'a list of errors that was asked for',
    [{ ...call(200, {}, 'system/errors'), body: '{"errors":[{"message":"Disk is slow"}]}' }],
  ],
  [
    'a password that is mistyped once',
    [200, 302].map((status) =>
      html('/login', status === 200 ? '<input type="password" name="password">' : '', {
        status,
        post: `password=plum-orbit-${status}`,
        postType: 'application/x-www-form-urlencoded',
      }),
    ),
  ],
  ['a probe that gets 403', [call(403), signIn]],
  ['a probe that GraphQL answers', [query(DENIED), signIn]],
  ['a change that leads to a sign-in', [{ ...call(401), post: '{}' }, signIn]],
  [
    'a probe before a sign-in without a password',
    [call(401), grant('passkey/finish'), call(200, bearer(GOOD), 'stock')],
  ],
  [
    "a probe without the page's own cookie",
    [{ ...page(), received: { 'Set-Cookie': `visit=${FIRST}; HttpOnly` } }, call(401), signIn],
  ],
  [
    'a probe after settings with a public token',
    [{ ...call(200, {}, 'settings'), body: `{"mapToken":"${FIRST}"}` }, call(401), signIn],
  ],
  ['a probe with an API key', [call(200, { 'X-Api-Key': FIRST }, 'stock'), call(401, { 'X-Api-Key': FIRST }), signIn]],
  ['a probe with the token of an earlier visit', [call(401, bearer(EXPIRED)), signIn]],
  [
    'a probe after sign-out',
    [signIn, call(200, bearer(GOOD)), { ...call(204, bearer(GOOD), 'session'), method: 'DELETE' }, call(401)],
  ],
  [
    'a refresh before sign-in',
    [{ ...call(400, {}, 'token'), post: 'grant_type=refresh_token', body: '{"error":"invalid_grant"}' }, signIn],
  ],
  [
    'a probe that is sent to the sign-in page',
    [
      { ...call(302), received: { Location: '/login' } },
      { ...page(`${API}/login`), as: 'fetch', sent: { Accept: 'application/json' } },
      signIn,
    ],
  ],
  ['a 403 that a refresh repaired', [call(403, bearer(EXPIRED)), grant('renew'), call(200, bearer(GOOD))]],
  [
    'a 401 that an unseen refresh repaired',
    [call(401, bearer(FIRST)), { ...grant('renew'), body: '' }, call(200, bearer(SECOND))],
  ],
  [
    'a GraphQL refusal that a refresh repaired',
    [query(DENIED, bearer(EXPIRED)), grant('renew'), query('{"data":{}}', bearer(GOOD))],
  ],
  [
    'a CSRF token that is fetched on demand',
    [
      { ...call(403), post: '{}', body: 'CSRF token required' },
      { ...call(200, { 'X-CSRF-Token': FIRST }), post: '{}' },
    ],
  ],
  [
    'a backoff that ends in success',
    [...times(5, (n) => ({ ...call(503), at: 200 * 2 ** n })), { ...call(200), at: 6400 }, { ...call(200), at: 9000 }],
  ],
  [
    'a burst that then waits as it is told',
    [...times(3, (n) => ({ ...call(429), at: n, received: { 'Retry-After': '1' } })), call(200)],
  ],
  [
    'a stream that the page closes',
    [{ url: `${API}/feed`, as: 'eventsource', status: 0, time: 60_000, error: 'net::ERR_ABORTED' }],
  ],
  [
    'a socket that opens at the second try',
    [502, 101].map((status) => ({ url: `${PAGE.replace('http', 'ws')}/live`, as: 'websocket', status })),
  ],
];
