// Test cases for what stands between the browser and the application: firewalls, company proxies, caches and deploys.
import { API, asset, type Case, html, nginxError, PAGE, page, redirect, type Sketch } from '../testing.ts';

const COOKIE = 'sid=k3Jd92LmQx7Vb41ZpTn8Rw';
const signIn = redirect('/login', '/', {
  post: 'password=plum-orbit-41',
  postType: 'application/x-www-form-urlencoded',
  received: { 'Set-Cookie': `${COOKIE}; Path=/` },
});
const account = (received: Record<string, string>): Sketch =>
  html('/news', '<p>Hello</p>', { sent: { Cookie: COOKIE }, received });
const comment = (text: string, more: Sketch = {}): Sketch => ({
  url: `${PAGE}/comments`,
  post: JSON.stringify({ text }),
  ...more,
});
const list = (age: number, body = '[1]'): Sketch => ({ url: `${API}/items`, body, received: { Age: String(age) } });
const add: Sketch = { url: `${API}/items`, post: '{}', status: 201 };

const search = (term: string, status: string, found: string): Sketch => ({
  url: `${API}/search?q=${term}`,
  body: `{"found":["a ${found} of clay"]}`,
  received: { 'X-Cache': status },
});

export const BETWEEN: readonly Case[] = [
  [
    'firewall-blocked',
    'content that looks like an attack',
    [comment('Nice'), comment('Use a <script> tag', nginxError(403, 'Forbidden'))],
    /WAF.*contains `<script`.*Request 0 to the same endpoint passed/s,
    [comment('Use a <script> tag', { status: 403, body: '{"error":"Comments are closed"}' })],
  ],
  [
    'firewall-blocked',
    'a bot challenge for a call',
    [page(), { url: `${API}/cart`, status: 403, type: 'text/html', body: '<h1>Verify you are human</h1>' }],
    /bot challenge.*Only a page load can solve/s,
    [html('/login', '<p>Verify you are human</p><input type="password" name="p">')],
  ],
  [
    'network-filter',
    'a block page of an unknown product',
    [html('/', "<h1>Site blocked</h1><p>Access is denied by your organization's policy.</p>", { status: 403 })],
    /company proxy blocked shop.test/,
    [html('/blog', `<h1>How a web filter works</h1><p>${'It is a long story. '.repeat(80)}</p>`)],
  ],
  [
    'shared-cache-leak',
    'a private page',
    [signIn, account({ Age: '40', 'Cache-Control': 'private' })],
    /stored for another user.*older than the sign-in/s,
    [signIn, account({ Age: '40', 'Cache-Control': 'public, s-maxage=600' })],
  ],
  [
    'stale-cache',
    'a list from before a write',
    [list(0), add, list(2)],
    /stale copy.*from before request 1/s,
    [list(0), add, list(0, '[1,2]')],
  ],
  [
    'stale-page',
    'a chunk that a deploy removed',
    [page(), asset('/assets/index-4f9a1c2e.js'), asset('/assets/cart-77b0d3aa.js', { status: 404 })],
    /deploy has removed/,
    [page(), asset('/assets/index.js'), asset('/assets/cart.js', { status: 404 })],
  ],
  [
    'wrong-content-type',
    'the fallback page for an old chunk',
    [
      page(),
      asset('/assets/index-4f9a1c2e.js'),
      asset('/assets/cart-77b0d3aa.js', { type: 'text/html', body: '<!doctype html>' }),
    ],
    /old build/,
    [page(), asset('/assets/index-4f9a1c2e.js')],
  ],
  [
    'cors-blocked',
    'a cached copy',
    [
      {
        url: `${API}/a.png`,
        error: 'net::ERR_FAILED',
        sent: { Origin: PAGE, 'Sec-Fetch-Mode': 'cors' },
        fields: { _fromCache: 'disk' },
      },
    ],
    /Vary: Origin/,
    [{ url: `${API}/a.png`, sent: { Origin: PAGE, 'Sec-Fetch-Mode': 'cors' }, fields: { _fromCache: 'disk' } }],
  ],

  [
    'cache-key',
    'the query',
    [search('mug', 'MISS', 'mug'), search('bowl', 'HIT', 'mug')],
    /leaves the query string out of its cache key/,
    [search('mug', 'MISS', 'mug'), search('bowl', 'HIT', 'jug')],
  ],
];
