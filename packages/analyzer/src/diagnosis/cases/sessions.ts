// Test cases for sign-in problems in applications that use none of the usual names or statuses.
import { API, bearer, type Case, jwt, NOW, PAGE, type Sketch } from '../testing.ts';

const [FIRST, SECOND, THIRD] = ['k3Jd92LmQx7Vb41ZpTn8Rw', 'p9Wq17HsYc4Ne85GuAz2Mv', 'c6Tb40XrKd9Ly23FjVo7Qs'];
const [EXPIRED, GOOD] = [jwt({ exp: NOW - 60 }), jwt({ exp: NOW + 600 })];

const enter = (more: Sketch): Sketch => ({ url: `${API}/door/enter`, post: '{"password":"plum-orbit-41"}', ...more });
const setting = (...cookies: string[]): Sketch =>
  enter({ response: { headers: cookies.map((value) => ({ name: 'Set-Cookie', value })) } });
const giving = (body: unknown): Sketch => enter({ body: JSON.stringify(body) });
const call = (status: number, sent = {}, path = 'orders', body = ''): Sketch => ({
  url: `${API}/${path}`,
  status,
  sent,
  body,
});
const change = (status: number, sent = {}, body = ''): Sketch => ({ ...call(status, sent, 'cart', body), post: '{}' });
const fromDevTools = (sketch: Sketch): Sketch => ({ ...sketch, fields: { _priority: 'High' } });
const redirected = (to: string): Sketch => ({ ...call(302), as: 'document', received: { Location: to } });

export const SESSIONS: readonly Case[] = [
  [
    'cookie-not-sent',
    'any cookie that a sign-in set',
    [setting(`tide=${FIRST}; Path=/door`), call(401)],
    /`tide` with `Path=\/door`/,
    [{ ...call(200, {}, 'door'), received: { 'Set-Cookie': `tide=${FIRST}; Path=/door` } }, call(401)],
  ],
  [
    'cookie-not-sent',
    'beside a cookie that was sent',
    [
      setting(`tide=${FIRST}; Path=/door; HttpOnly`, `login_hint=${SECOND}; Path=/`),
      call(401, { Cookie: `login_hint=${SECOND}` }),
    ],
    /`tide`/,
    [
      setting(`tide=${FIRST}; Path=/; HttpOnly`, `renew=${SECOND}; Path=/door; HttpOnly`),
      call(403, { Cookie: `tide=${FIRST}` }),
    ],
  ],
  [
    'cookie-not-sent',
    'a redirect that says where to come back to',
    [setting(`sid=${FIRST}; Path=/door`), redirected('/door?then=%2Forders')],
    /redirected to sign in again/,
    [setting(`sid=${FIRST}; Path=/door`), redirected('/signing-keys')],
  ],
  [
    'csrf-mismatch',
    'a session cookie that was not sent',
    [setting(`sid=${FIRST}; Path=/door`), change(403, { 'X-CSRF-Token': SECOND }, 'CSRF check failed')],
    /Path/,
    [setting(`sid=${FIRST}; Path=/door`), change(403, { 'X-CSRF-Token': SECOND }, 'Not for you')],
  ],
  [
    'token-expired',
    'with 400',
    [call(400, bearer(EXPIRED), 'orders', 'Invalid access token')],
    /after it expired/,
    [call(400, bearer(EXPIRED), 'orders', 'No such page')],
  ],
  [
    'token-expired',
    'in a 200',
    [call(200, bearer(EXPIRED), 'graphql', '{"errors":[{"message":"Unauthenticated"}]}')],
    /after it expired/,
    [call(200, bearer(EXPIRED), 'graphql', '{"errors":[{"message":"No such field"}]}')],
  ],
  [
    'token-expired',
    'in a header of any name',
    [call(403, { 'X-Badge': EXPIRED })],
    /in x-badge/,
    [call(403, { 'X-Badge': GOOD })],
  ],
  [
    'token-expired',
    "in a cookie, on the person's profile",
    [call(401, { Cookie: `tide=${EXPIRED}`, 'X-Api-Key': FIRST }, 'profile')],
    /in tide/,
    [call(401, { Cookie: `tide=${EXPIRED}` }, 'profile'), enter({})],
  ],
  [
    'token-expired',
    'by a date',
    [giving({ token: FIRST, expiresAt: '2026-03-02T10:00:00.500Z' }), call(401, bearer(FIRST))],
    /after it expired/,
    [giving({ token: FIRST, expiresAt: NOW + 600 }), call(401, bearer(FIRST))],
  ],
  [
    'token-expired',
    'whatever else the server lists',
    [call(401, bearer(jwt({ exp: NOW - 5, aud: 'shop' })), 'orders', 'Bad issuer, audience or date')],
    /after it expired/,
    [call(401, bearer(jwt({ exp: NOW + 50, aud: 'shop' })), 'orders', 'Bad issuer, audience or date')],
  ],
  [
    'stale-token',
    'under another name',
    [giving({ token: FIRST }), giving({ accessToken: SECOND }), call(401, bearer(FIRST))],
    /still sent/,
    [giving({ token: EXPIRED }), giving({ chatToken: GOOD }), call(401, bearer(EXPIRED))],
  ],
  [
    'stale-token',
    'an ID token',
    [giving({ idToken: EXPIRED }), giving({ idToken: GOOD }), call(401, bearer(EXPIRED))],
    /still sent/,
    [giving({ accessToken: EXPIRED }), giving({ idToken: GOOD }), call(401, bearer(EXPIRED))],
  ],
  [
    'stale-token',
    'before a call that has the new one',
    [giving({ token: FIRST }), giving({ token: SECOND }), call(401, bearer(FIRST)), call(200, bearer(SECOND))],
    /still sent/,
    [giving({ token: FIRST }), call(401, bearer(FIRST)), giving({ token: SECOND }), call(200, bearer(SECOND))],
  ],
  [
    'credentials-missing',
    'before the calls that have them',
    [call(403, {}, 'account'), call(200, bearer(GOOD))],
    /request 1 sent to the same host/,
    [call(403, {}, 'account'), giving({ token: GOOD }), call(200, bearer(GOOD))],
  ],
  [
    'credentials-missing',
    'a header that a sanitized export keeps',
    [call(200, { 'X-Api-Key': FIRST }), call(403, {}, 'stock')].map(fromDevTools),
    /`x-api-key`/,
    [giving({ token: GOOD }), call(403, {}, 'stock')].map(fromDevTools),
  ],
  [
    'credentials-missing',
    'a call that is sent to sign in',
    [call(200, bearer(GOOD)), { ...redirected('/login'), as: 'fetch' }],
    /no `authorization`/,
    [call(200, bearer(GOOD)), redirected('/login')],
  ],
  [
    'token-expired',
    'a token with no date that stops working',
    [call(200, bearer(FIRST)), call(401, bearer(FIRST)), call(401, bearer(FIRST), 'stock')],
    /expired or was revoked/,
    [
      call(200, bearer(FIRST)),
      call(401, bearer(FIRST), 'admin'),
      call(401, bearer(FIRST), 'staff'),
      call(200, bearer(FIRST)),
    ],
  ],
  [
    'credentials-missing',
    'on a path that only looks like a sign-in',
    [call(200, bearer(GOOD)), call(401, {}, 'catalog-index')],
    /no `authorization`/,
    [call(200, bearer(GOOD)), { ...call(403, {}, 'logo.png'), as: 'image' }],
  ],
  [
    'websocket-failure',
    'which can have no Authorization',
    [
      call(200, bearer(GOOD)),
      { url: 'wss://api.shop.test/live', as: 'websocket', status: 403, sent: { Origin: PAGE } },
    ],
    /allows this Origin/,
    [call(401)],
  ],
  [
    'rate-limited',
    'with no credential',
    [call(200, bearer(GOOD)), { ...call(403, {}, 'stock'), received: { 'Retry-After': '60' } }],
    /pause of 60 s/,
    [call(403)],
  ],
  [
    'csrf-mismatch',
    'a cookie and header of any name',
    [
      { ...setting(`guard=${SECOND}; Path=/`), sent: { Cookie: `guard=${FIRST}` } },
      change(403, { Cookie: `guard=${SECOND}`, 'X-Guard': FIRST }),
    ],
    /earlier token in `X-Guard`/,
    [
      { ...setting(`guard=${SECOND}; Path=/`), sent: { Cookie: `guard=${FIRST}` } },
      change(403, { Cookie: `guard=${SECOND}`, 'X-Guard': SECOND }),
    ],
  ],
  [
    'csrf-mismatch',
    'a token from a body',
    [giving({ csrfToken: FIRST }), giving({ csrfToken: SECOND }), change(403, { 'X-CSRF-Token': FIRST })],
    /request 1 had replaced it/,
    [change(422, {}, JSON.stringify({ error: 'Too long', csrfToken: FIRST }))],
  ],
  [
    'csrf-mismatch',
    'the first change of all',
    [change(403, { Cookie: `XSRF-TOKEN=${FIRST}`, 'X-XSRF-TOKEN': SECOND })],
    /differs from the cookie/,
    [change(403, { Cookie: `XSRF-TOKEN=${FIRST}`, 'X-XSRF-TOKEN': SECOND + THIRD })],
  ],
  [
    'csrf-mismatch',
    "a form's `_token`",
    [{ ...change(419), post: `_token=${FIRST}`, postType: 'application/x-www-form-urlencoded' }],
    /sets no session cookie/,
    [
      ...[FIRST, SECOND, FIRST, SECOND, THIRD].map((value) => setting(`XSRF-TOKEN=${value}; Path=/`)),
      change(422, { Cookie: `XSRF-TOKEN=${THIRD}`, 'X-XSRF-TOKEN': SECOND }),
    ],
  ],
  [
    'csrf-mismatch',
    'before a sign-in',
    [change(403, {}, 'CSRF token missing'), enter({})],
    /sent no CSRF token/,
    [change(401), enter({})],
  ],
];
