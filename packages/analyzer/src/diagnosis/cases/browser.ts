import { API, type Case, PAGE, page, type Sketch } from '../testing.ts';

const ORIGIN = 'Access-Control-Allow-Origin';
const fromPage = { Origin: PAGE, 'Sec-Fetch-Mode': 'cors' };
const ALLOWING = {
  [ORIGIN]: PAGE,
  'Access-Control-Allow-Methods': 'GET, PUT',
  'Access-Control-Allow-Headers': 'X-Tenant',
};

const preflight = (received: Record<string, string>, status = 204): Sketch => ({
  url: `${API}/cart`,
  method: 'OPTIONS',
  as: 'preflight',
  status,
  received,
  sent: { ...fromPage, 'Access-Control-Request-Method': 'PUT', 'Access-Control-Request-Headers': 'x-tenant' },
});
const neverSent: Sketch = {
  url: `${API}/cart`,
  method: 'PUT',
  status: 0,
  error: 'net::ERR_FAILED',
  sent: { Referer: `${PAGE}/`, 'X-Tenant': 'north' },
};
const answered = (received: Record<string, string>, sent = {}): Sketch => ({
  url: `${API}/cart`,
  received,
  sent: { ...fromPage, ...sent },
});
const blockedBy = (name: string, refusal: Sketch, says: RegExp): Case => [
  'cors-blocked',
  name,
  [neverSent, refusal],
  says,
  [preflight(ALLOWING), answered(ALLOWING)],
];
const discarded = (as: string, type: string, error: string): Sketch => ({
  url: `${PAGE}/file`,
  as,
  error,
  type: 'x-unknown',
  received: { 'Content-Type': type },
});
const html = { type: 'text/html', body: '<!doctype html><title>Shop</title>' };

const blocking = (side: string, name: string, reason: string): Sketch['fields'] => ({
  _blockedByBrowser: [{ side, name, httpOnly: false, reasons: [reason] }],
});

export const BROWSER: readonly Case[] = [
  [
    'cors-blocked',
    "the browser's own reason",
    [{ ...neverSent, error: 'net::ERR_FAILED (CORS: LocalNetworkAccessPermissionDenied)' }],
    /LocalNetworkAccessPermissionDenied.*private address/s,
    [{ ...neverSent, error: 'net::ERR_CONNECTION_REFUSED' }],
  ],
  [
    'cookie-blocked',
    'left off a request',
    [page(), { url: `${API}/me`, status: 401, fields: blocking('request', 'session', 'SchemefulSameSiteLax') }],
    /`session`.*SchemefulSameSiteLax.*SameSite=None/s,
    [page(), { url: `${API}/me`, status: 401, fields: blocking('request', 'theme', 'SchemefulSameSiteLax') }],
  ],
  [
    'cookie-blocked',
    'not stored',
    [
      { url: `${API}/enter`, method: 'POST', fields: blocking('response', 'sid', 'UserPreferences') },
      { url: `${API}/me`, status: 401 },
    ],
    /Request 0 set `sid`.*third-party/s,
    [
      { url: `${API}/enter`, method: 'POST', fields: blocking('response', 'sid', 'UserPreferences') },
      { url: `${API}/me` },
    ],
  ],
  blockedBy(
    'a header',
    preflight({ ...ALLOWING, 'Access-Control-Allow-Headers': 'Accept' }),
    /does not list `x-tenant` in Access-Control-Allow-Headers/,
  ),
  blockedBy(
    'a method',
    preflight({ ...ALLOWING, 'Access-Control-Allow-Methods': 'GET' }),
    /`PUT` in Access-Control-Allow-Methods/,
  ),
  blockedBy('a refused preflight', preflight({}, 401), /needs a 2xx/),
  blockedBy('credentials', preflight(ALLOWING), /Allow-Credentials/),
  [
    'cors-blocked',
    'no origin',
    [answered({})],
    /has no Access-Control-Allow-Origin/,
    [answered({}, { 'Sec-Fetch-Mode': 'no-cors' })],
  ],
  [
    'cors-blocked',
    'another origin',
    [answered({ [ORIGIN]: `${PAGE}/` })],
    /allows `https:\/\/shop.test\/`/,
    [answered({ [ORIGIN]: PAGE })],
  ],
  [
    'cors-blocked',
    'a wildcard with cookies',
    [answered({ [ORIGIN]: '*' }, { Cookie: 'a=b' })],
    /do not accept for a request with cookies/,
    [answered({ [ORIGIN]: '*' })],
  ],
  [
    'cors-blocked',
    'a file without preflights',
    [neverSent],
    /probably.*`x-tenant`/s,
    [{ ...neverSent, error: 'net::ERR_CONNECTION_REFUSED' }],
  ],
  [
    'mixed-content',
    'a blocked script',
    [page(), { url: 'http://cdn.shop.test/a.js', as: 'script', status: 0, error: 'mixed-content' }],
    /blocked it/,
    [page(), { url: 'http://localhost:9/a.js', as: 'script', sent: { Origin: PAGE } }],
  ],
  [
    'mixed-content',
    'with no reason given',
    [page(), { url: 'http://cdn.shop.test/a.js', as: 'script', status: 0 }],
    /blocked it/,
    [page('http://shop.test/'), { url: 'http://cdn.shop.test/a.js', as: 'script', status: 0 }],
  ],
  [
    'wrong-content-type',
    'a fallback page for a script',
    [{ url: `${PAGE}/cart.js`, as: 'script', ...html }],
    /HTML page where a script/,
    [{ url: `${PAGE}/cart.js`, as: 'script', type: 'text/plain', body: 'go()' }],
  ],
  [
    'wrong-content-type',
    'a page for JSON',
    [{ url: `${PAGE}/orders`, sent: { Accept: 'application/json' }, ...html }],
    /where JSON was expected/,
    [{ url: `${PAGE}/orders`, sent: { Accept: '*/*' }, ...html }],
  ],
  [
    'wrong-content-type',
    'a style as text',
    [{ url: `${PAGE}/a.css`, as: 'stylesheet', sent: { 'Sec-Fetch-Dest': 'style' }, type: 'text/plain', body: 'a{}' }],
    /Serve it as `text\/css`/,
    [{ url: `${PAGE}/a.css`, as: 'stylesheet', sent: { 'Sec-Fetch-Dest': 'style' }, type: 'text/css', body: 'a{}' }],
  ],
  [
    'cors-blocked',
    'only in a browser',
    [answered({})],
    /has no/,
    [{ url: `${API}/cart`, sent: { Referer: `${PAGE}/`, 'Sec-Fetch-Mode': 'cors' } }],
  ],
  [
    'wrong-content-type',
    'a page where JSON came before',
    [
      { url: `${PAGE}/stock`, body: '{}' },
      { url: `${PAGE}/stock`, type: 'text/html', body: '<!-- edge --><html></html>' },
    ],
    /where JSON/,
    [{ url: `${PAGE}/stock`, type: 'text/html', body: '<li>Mug</li>' }],
  ],
  [
    'wrong-content-type',
    'a style that Chrome threw away',
    [discarded('stylesheet', 'text/plain', 'net::ERR_ABORTED')],
    /Serve it as `text\/css`/,
    [discarded('stylesheet', 'text/css', 'net::ERR_ABORTED')],
  ],
  [
    'wrong-content-type',
    "another origin's page for a script",
    [discarded('script', 'text/html', 'net::ERR_BLOCKED_BY_ORB')],
    /HTML page where a script/,
    [discarded('script', 'text/javascript', 'net::ERR_CONNECTION_RESET')],
  ],
  [
    'wrong-content-type',
    "the application's own page for a call",
    [page(), { ...page(`${PAGE}/trips`), as: 'fetch' }],
    /fallback route/,
    [page(), { url: `${PAGE}/trips`, ...html }],
  ],
];
