// Test cases for sessions that fail over several steps, and for the browser's own rules.
import { API, asset, bearer, type Case, html, jwt, NOW, PAGE, page, redirect, type Sketch, times } from '../testing.ts';

const [FIRST, SECOND] = ['k3Jd92LmQx7Vb41ZpTn8Rw', 'p9Wq17HsYc4Ne85GuAz2Mv'];
const OLD = jwt({ exp: NOW - 480 });
const FORM = '<title>Sign in</title><form><input type="password" name="password"></form>';
const PASSWORD = { post: 'password=plum-orbit-41', postType: 'application/x-www-form-urlencoded' };
const withCookie = (value = FIRST): Sketch => ({ sent: { Cookie: `sid=${value}` } });
const signIn = (attributes = 'Path=/'): Sketch =>
  redirect('/login', '/', { ...PASSWORD, received: { 'Set-Cookie': `sid=${FIRST}; ${attributes}` } });
const form = html('/login', FORM);
const home = html('/', '<p>Hello</p>', withCookie());
const poll = (status: number): Sketch => ({
  url: `${PAGE}/socket.io/?sid=7`,
  status,
  body: status === 200 ? '2' : '{"message":"Session ID unknown"}',
});
const AUTHORIZE = 'https://id.corp.test/authorize?response_type=code&client_id=shop';
const bounced = (as: string): Sketch[] => [
  { url: `${PAGE}/api/cart`, ...withCookie() },
  { url: `${PAGE}/api/cart`, as, status: 302, received: { Location: AUTHORIZE }, ...withCookie() },
  { url: AUTHORIZE, as, ...(as === 'fetch' && { status: 0, error: 'net::ERR_FAILED', sent: { Referer: `${PAGE}/` } }) },
];
const embedded = (attributes: string, sent: Record<string, string>): Sketch[] => [
  { url: `${API}/login`, ...PASSWORD, received: { 'Set-Cookie': `sid=${FIRST}; Path=/; Secure; ${attributes}` } },
  { url: `${API}/cart`, status: 401, sent: { 'Sec-Fetch-Site': 'same-origin', ...sent } },
];
const IN_FRAME = { 'Sec-Fetch-Storage-Access': 'none' };
const guarded = (policy: string, body: string): Sketch =>
  html('/', body, { received: { 'Content-Security-Policy': policy } });
const frame = (received: Record<string, string>): Sketch => ({
  ...page('https://crm.test/panel'),
  sent: { 'Sec-Fetch-Dest': 'iframe', Referer: `${PAGE}/` },
  received,
});
const script: Sketch = { url: 'https://cdn.test/lib.js', as: 'script', status: 0 };

const renewing = (padding: string): Sketch[] =>
  times(3, (n) =>
    html('/cart', '<p>Empty</p>', {
      ...(n > 0 && withCookie(`${FIRST}${padding}${n - 1}`)),
      received: { 'Set-Cookie': `sid=${FIRST}${padding}${n}` },
    }),
  );

export const JOURNEYS: readonly Case[] = [
  [
    'sign-in-failed',
    'no cookie is set',
    [form, redirect('/login', '/', PASSWORD), redirect('/', '/login'), form],
    /sets no session cookie.*X-Forwarded-Proto/s,
    [form, signIn(), home],
  ],
  [
    'sign-in-failed',
    'a refusal under status 200',
    [form, html('/login', `${FORM}<p class="error">Your account is locked</p>`, PASSWORD)],
    /refused the sign-in: "Your account is locked"/,
    [html('/settings/mail', '<title>Mail server</title><input type="password" name="password">', PASSWORD)],
  ],
  [
    'session-lost',
    'a fresh session is not known',
    [form, signIn(), redirect('/', '/login', withCookie()), form],
    /does not recognise the session that it just issued.*sticky/s,
    [
      form,
      signIn(),
      redirect('/', '/login/code', withCookie()),
      html('/login/code', '<p>Enter the code from your phone</p>'),
    ],
  ],
  [
    'session-lost',
    'a session that times out',
    [signIn(), home, redirect('/', '/login', { ...withCookie(), at: 900_000 }), { ...form, at: 900_100 }],
    /expired on the server.*15 min earlier/s,
    [signIn(), home, redirect('/logout', '/', withCookie()), redirect('/', '/login', withCookie()), form],
  ],
  [
    'session-lost',
    'polls that reach another backend',
    [200, 400, 200, 400, 200, 400].map(poll),
    /no sticky sessions/,
    [200, 200].map(poll),
  ],
  [
    'cookie-duplicate',
    'from a sibling application',
    [
      signIn(),
      { url: 'https://billing.shop.test/', received: { 'Set-Cookie': `sid=${SECOND}; Domain=shop.test; Path=/` } },
      redirect('/', '/login', { sent: { Cookie: `sid=${FIRST}; sid=${SECOND}` } }),
    ],
    /two cookies named `sid`.*billing.shop.test set one for `Domain=shop.test/s,
    [redirect('/', '/login', { sent: { Cookie: 'theme=dark; theme=light' } })],
  ],
  [
    'sign-in-redirect-blocked',
    'a call that is sent to the provider',
    bounced('fetch'),
    /had expired.*looks like a CORS error.*401/s,
    bounced('document'),
  ],
  [
    'cookie-not-sent',
    "Lax in another site's frame",
    embedded('SameSite=Lax', IN_FRAME),
    /frame on another site/,
    embedded('SameSite=Lax', { Cookie: `sid=${FIRST}` }),
  ],
  [
    'cookie-not-sent',
    'third-party blocking',
    embedded('SameSite=None', IN_FRAME),
    /^(?!.*credentials).*blocks third-party cookies/s,
    embedded('SameSite=None', { 'Sec-Fetch-Storage-Access': 'active' }),
  ],
  [
    'cookie-not-sent',
    'another partition',
    embedded('SameSite=None; Partitioned', IN_FRAME),
    /Partitioned/,
    embedded('SameSite=None; Partitioned', {}),
  ],
  [
    'wrong-auth-scheme',
    'another scheme',
    [{ url: `${API}/cart`, status: 401, sent: bearer(FIRST), received: { 'WWW-Authenticate': 'Token' } }],
    /`Authorization: Token …`/,
    [
      {
        url: `${API}/cart`,
        status: 401,
        sent: bearer(FIRST),
        received: { 'WWW-Authenticate': 'Basic realm="a, b", Bearer error="invalid_token"' },
      },
    ],
  ],
  [
    'wrong-auth-scheme',
    'a header that a proxy strips',
    [{ url: `${API}/cart`, status: 401, sent: { x_api_key: FIRST }, body: '{"error":"No API key was sent"}' }],
    /does not get the `x_api_key` header.*underscore/s,
    [{ url: `${API}/cart`, status: 401, sent: { x_api_key: FIRST }, body: '{"error":"Invalid API key"}' }],
  ],
  [
    'permission-denied',
    'a session that works elsewhere',
    [home, html('/users', '<h1>Forbidden</h1>', { status: 403, ...withCookie() }), home],
    /lacks the permission.*worked in request 2/s,
    [html('/users', '<h1>Forbidden</h1>', { status: 403 })],
  ],
  [
    'csp-blocked',
    'a script from another origin',
    [guarded("default-src 'self'; script-src 'self' *.shop.test", '<p>Hello</p>'), script],
    /blocks `https:\/\/cdn.test` in script-src/,
    [guarded("script-src 'self' https://cdn.test", '<p>Hello</p>'), script],
  ],
  [
    'csp-blocked',
    'an inline script',
    [guarded("default-src 'self'", '<script>start()</script>')],
    /own inline script/,
    [
      guarded(
        "script-src 'nonce-a1b2'",
        '<script nonce="a1b2">start()</script><script type="application/json">{}</script>',
      ),
    ],
  ],
  [
    'csp-blocked',
    'a call that leaves no request',
    [guarded("default-src 'self'", '<p>Hello</p>'), asset('/config.js', { body: `api = "${API}"` })],
    /Add `https:\/\/api.shop.test` to `connect-src`/,
    [
      guarded("default-src 'self'; connect-src https://*.shop.test", '<p>Hello</p>'),
      asset('/config.js', { body: `api = "${API}"` }),
    ],
  ],
  [
    'frame-blocked',
    'X-Frame-Options',
    [page(), frame({ 'X-Frame-Options': 'SAMEORIGIN' })],
    /frame-ancestors https:\/\/shop.test/,
    [page(), frame({ 'X-Frame-Options': 'DENY', 'Content-Security-Policy': `frame-ancestors ${PAGE}` })],
  ],
  [
    'wrong-content-type',
    'a style sheet that Playwright shows as aborted',
    [page(), asset('/a.css', { status: 0, error: 'net::ERR_ABORTED' })],
    /discarded the style sheet/,
    [page(), asset('/a.css', { status: 0, error: 'net::ERR_ABORTED' }), { ...page(), at: 1010 }],
  ],

  ['session-replaced', 'at each step', renewing(''), /keeps replacing the session/, renewing('Zk81'.repeat(60))],
  [
    'sign-in-redirect-blocked',
    "beside the provider's own deleted cookie",
    [
      {
        url: 'https://login.shop.test/',
        received: { 'Set-Cookie': `step=${SECOND}; HttpOnly; Expires=Thu, 01 Jan 1970 00:00:00 GMT` },
      },
      ...bounced('fetch'),
    ],
    /had expired/,
    bounced('document'),
  ],

  [
    'sign-in-failed',
    'a form that is sent to another backend',
    [
      html('/login', FORM, { received: { 'X-Served-By': 'a' } }),
      html('/login', FORM, { ...PASSWORD, status: 401, received: { 'X-Served-By': 'b' } }),
    ],
    /no sticky sessions.*x-served-by: a, then b/s,
    [form, signIn(), home],
  ],
  [
    'token-expired',
    'an issuer whose clock is behind',
    [
      { url: `${API}/token`, post: '{}', body: JSON.stringify({ token: OLD }) },
      { url: `${API}/cart`, status: 401, sent: bearer(OLD) },
    ],
    /before it was issued.*NTP/s,
    [{ url: `${API}/cart`, sent: bearer(OLD) }],
  ],
];
