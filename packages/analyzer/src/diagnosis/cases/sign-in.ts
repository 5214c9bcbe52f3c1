import { API, bearer, type Case, jwt, NOW, PAGE, type Sketch } from '../testing.ts';

const [OLD, NEW] = [jwt({ iat: NOW - 60, exp: NOW + 600 }), jwt({ iat: NOW, exp: NOW + 660 })];
const BRIEF = jwt({ exp: NOW + 1 });
const OPAQUE = 'k3Jd92LmQx7Vb41ZpTn8Rw';
const SID = 'f3a9c1d27b8e4056a1c9d3e7';
const [CSRF, NEXT_CSRF] = ['a81f3c9d2e7b40561c9d', '7d20e9b4c6f1a3859e02'];

const issue = (token: string, more = {}): Sketch => ({
  url: `${API}/token`,
  post: '{}',
  body: JSON.stringify({ access_token: token, ...more }),
});
const call = (sent: Record<string, string>, status = 200, path = 'orders'): Sketch => ({
  url: `${API}/${path}`,
  sent,
  status,
});
const login = (attributes: string, sent = {}, name = 'sid'): Sketch => ({
  url: `${API}/auth/login`,
  post: '{"password":"plum-orbit-41"}',
  sent,
  received: { 'Set-Cookie': `${name}=${SID}; ${attributes}` },
});
const refused = (url = `${API}/orders`, sent = {}): Sketch => ({ url, status: 401, sent });
const withCookie = { Cookie: `sid=${SID}` };
const change = (token: string | undefined, cookie: string, status: number, body = ''): Sketch => ({
  url: `${API}/cart`,
  post: '{}',
  status,
  body,
  sent: { Cookie: `csrftoken=${cookie}`, ...(token && { 'X-CSRFToken': token }) },
});

const notSent = (name: string, attributes: string, request: Sketch, says: RegExp): Case => [
  'cookie-not-sent',
  name,
  [login(attributes), { ...request, at: 5000 }],
  says,
  [login(attributes), { ...request, at: 5000, sent: { ...request.sent, ...withCookie } }],
];
const rejected = (name: string, attributes: string, says: RegExp, sent = {}, cookie = 'sid'): Case => [
  'cookie-rejected',
  name,
  [login(attributes, sent, cookie), refused()],
  says,
  [login(attributes, sent, cookie), refused(undefined, { Cookie: `${cookie}=${SID}` })],
];

export const SIGN_IN: readonly Case[] = [
  [
    'token-expired',
    'a JWT',
    [call(bearer(BRIEF)), { ...call(bearer(BRIEF), 401), at: 6000 }],
    /5 s after it expired/,
    [call(bearer(OLD), 401)],
  ],
  [
    'token-expired',
    'by expires_in',
    [issue(OPAQUE, { expires_in: 2 }), { ...call(bearer(OPAQUE), 401), at: 9000 }],
    /7 s after it expired/,
    [issue(OPAQUE, { expires_in: 900 }), call(bearer(OPAQUE), 401)],
  ],
  [
    'token-expired',
    'by what the server says',
    [{ ...call(bearer(OPAQUE), 401), body: 'Token expired' }],
    /server says has expired/,
    [{ ...call(bearer(OLD), 401), body: 'Invalid or expired token' }],
  ],
  [
    'token-expired',
    "by the server's clock",
    [{ ...call(bearer(OLD), 401), received: { Date: 'Mon, 02 Mar 2026 11:00:00 GMT' } }],
    /50 min after/,
    [{ ...call(bearer(BRIEF), 401), at: 5000, received: { Date: 'Mon, 02 Mar 2026 09:00:00 GMT' } }],
  ],
  [
    'stale-token',
    'a JWT',
    [call(bearer(OLD)), issue(NEW), call(bearer(OLD), 401)],
    /Request 1 issued .* request 2 .* still sent/,
    [call(bearer(OLD)), issue(jwt({ aud: 'maps' })), call(bearer(OLD), 401)],
  ],
  [
    'stale-token',
    'an opaque token',
    [issue(OPAQUE), issue(`${OPAQUE}Zz`.replace('k3', 'p9')), call(bearer(OPAQUE), 401)],
    /still sent/,
    [issue(OPAQUE), call(bearer(OPAQUE), 401), issue(`${OPAQUE}Zz`.replace('k3', 'p9'))],
  ],
  [
    'credentials-missing',
    'beside calls that have them',
    [call(bearer(OLD)), call({}, 401, 'addresses')],
    /request 0 sent to the same host/,
    [call(bearer(OLD)), call(bearer(OLD), 401, 'addresses')],
  ],
  [
    'credentials-missing',
    'Bearer undefined',
    [call(bearer('undefined'), 401)],
    /Bearer undefined/,
    [call(bearer(OPAQUE), 401)],
  ],
  [
    'credentials-missing',
    'a token that is never used',
    [issue(NEW), call({}, 401)],
    /request 0 had issued a token/,
    [call({}, 401, 'me'), issue(NEW)],
  ],
  [
    'credentials-missing',
    'a redirect to another host',
    [
      { ...call(bearer(OLD), 307), received: { Location: 'https://eu.shop.test/orders' } },
      refused('https://eu.shop.test/orders'),
    ],
    /drop the Authorization/,
    [
      { ...call(bearer(OLD), 307), received: { Location: 'https://eu.shop.test/orders' } },
      refused('https://eu.shop.test/orders', bearer(OLD)),
    ],
  ],
  notSent(
    'Path',
    'Path=/auth',
    refused(),
    /set `sid` with `Path=\/auth`, so the browser did not send it with request 1 .* got 401.*\nSet `Path=\/`/,
  ),
  notSent('no Path', 'HttpOnly', refused(), /no Path, which means `\/auth`/),
  notSent('Domain', 'Path=/', refused('https://pay.shop.test/charges'), /Domain=shop.test/),
  notSent('Secure', 'Path=/; Secure', refused('http://api.shop.test/orders'), /because of Secure/),
  notSent('Max-Age', 'Path=/; Max-Age=2', refused(), /lifetime of 2 s, which had ended 3 s earlier/),
  notSent(
    'SameSite',
    'Path=/; SameSite=Lax',
    refused(undefined, { 'Sec-Fetch-Site': 'cross-site' }),
    /SameSite=None; Secure/,
  ),
  notSent(
    'SameSite=Strict',
    'Path=/; SameSite=Strict',
    {
      url: `${API}/orders`,
      status: 302,
      received: { Location: '/login' },
      sent: { 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': 'document' },
    },
    /redirected to sign in again/,
  ),
  notSent('the credentials mode', 'Path=/', refused(undefined, { Origin: PAGE }), /credentials: 'include'/),
  [
    'cookie-not-sent',
    'but not a refresh cookie',
    [login('Path=/auth'), refused()],
    /Path/,
    [login('Path=/auth; HttpOnly', {}, 'refresh_token'), refused()],
  ],
  rejected('SameSite=None', 'Path=/auth; SameSite=None', /without `Secure`/),
  rejected('a foreign Domain', 'Path=/; Domain=shop.example', /may not set cookies for/),
  rejected('a prefix', 'Path=/; Secure; Domain=shop.test', /__Host-/, {}, '__Host-session'),
  rejected('an expiry in the past', 'Path=/; Expires=Sun, 01 Mar 2026 10:00:00 GMT', /already passed/),
  rejected("from another site's page", 'Path=/', /another site's page/, { Origin: 'https://partner.test' }),
  [
    'csrf-mismatch',
    'a token from before it was replaced',
    [
      { ...change(CSRF, CSRF, 200), received: { 'Set-Cookie': `csrftoken=${NEXT_CSRF}` } },
      change(CSRF, NEXT_CSRF, 403),
    ],
    /request 0 had replaced it/,
    [
      { ...change(CSRF, CSRF, 200), received: { 'Set-Cookie': `csrftoken=${NEXT_CSRF}` } },
      change(NEXT_CSRF, NEXT_CSRF, 403),
    ],
  ],
  [
    'csrf-mismatch',
    'a token that differs',
    [change(CSRF, CSRF, 200), change(NEXT_CSRF, CSRF, 403)],
    /differs from the cookie/,
    [change(NEXT_CSRF, CSRF, 200), change(NEXT_CSRF, CSRF, 403)],
  ],
  [
    'csrf-mismatch',
    'no token',
    [change(undefined, CSRF, 403, 'CSRF token missing')],
    /sent no CSRF token/,
    [change(undefined, CSRF, 403, 'Admins only')],
  ],
];
