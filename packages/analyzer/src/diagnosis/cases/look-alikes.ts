// Test cases in which working traffic looks like a fault at first sight.
import { API, html, NOW, PAGE, redirect, type Sketch, times } from '../testing.ts';

const SESSION = 'sessionid=k3j4h5g6f7d8s9a0q1w2e3r4t5y6u7i8';
const sent = { Cookie: SESSION };
const ARTICLE = `<p>${'There is much to read here. '.repeat(80)}</p>`;
const FORM = '<title>Sign in</title><form><input name="user"><input type="password" name="password"></form>';

const posted = (post: string): Sketch => ({ post, postType: 'application/x-www-form-urlencoded' });
const password = posted('user=a&password=plum-orbit-41');
const signIn = [
  html('/login', FORM),
  redirect('/login', '/home', { ...password, received: { 'Set-Cookie': `${SESSION}; Path=/; HttpOnly; Secure` } }),
  html('/home', ARTICLE, { sent }),
];
const afterSaving = (body: string): Sketch[] => [
  redirect('/save', '/list', posted('a=1')),
  html('/list', body + ARTICLE),
];
const underPolicy = (body: string): Sketch[] => [
  html('/', body, { received: { 'Content-Security-Policy': "default-src 'self' 'nonce-abc'" } }),
];
const cachedCall = (path: string): Sketch => ({ url: PAGE + path, sent, body: '[1]', received: { Age: '20' } });

export const LOOK_ALIKES: readonly (readonly [name: string, traffic: readonly Sketch[]])[] = [
  [
    'a page that asks for the password again',
    [
      ...signIn,
      redirect('/billing', '/login?reauth=1', { sent }),
      html('/login?reauth=1', FORM, { sent }),
      redirect('/login?reauth=1', '/billing', { ...password, sent }),
      html('/billing', ARTICLE, { sent }),
    ],
  ],
  [
    'a page that a cache has revalidated',
    [...signIn, html('/app', ARTICLE, { sent, received: { 'Cache-Control': 'no-cache', ETag: '"a"', Age: '300' } })],
  ],
  [
    'a public page on which the CDN sets a cookie',
    [html('/', ARTICLE, { received: { Age: '50', 'Cache-Control': 'public, max-age=60', 'Set-Cookie': SESSION } })],
  ],
  ['cached public data', [...signIn, cachedCall('/locales/account.json'), cachedCall('/api/user/7/repos')]],
  ['a page of maintenance tasks', [html('/admin/maintenance', '<title>Maintenance | Admin</title>')]],
  ['a manual about errors', [html('/docs/Error', `<title>Error - Manual</title>${ARTICLE}`)]],
  ['a search for errors', [html('/search?q=error', `<title>error - Search</title>${ARTICLE}`)]],
  ['a fragment about the last error', [html('/jobs/1', '<h2>Last error</h2><p>none</p>')]],
  ['the log of a job', [{ url: `${API}/jobs/1/log`, type: 'text/plain', body: 'Traceback (most recent call last):' }]],
  ['feedback that is not shown yet', afterSaving('<input><div class="invalid-feedback">A name is required.</div>')],
  ['a red asterisk', afterSaving('<label>Note <span class="text-danger">*</span></label>')],
  ['a negative amount', afterSaving('<span class="negative">-$42.10</span>')],
  ['a success in red', afterSaving('<div class="alert alert-danger">Deleted successfully.</div>')],
  [
    'a form that was corrected',
    [
      html('/users', '<p class="error">Name is required</p>', { ...posted('name='), status: 422 }),
      redirect('/users', '/users/1', posted('name=a')),
      html('/users/1', ARTICLE),
    ],
  ],
  [
    'code that never runs',
    underPolicy('<script></script><script nomodule>a()</script><noscript><script>b()</script></noscript>'),
  ],
  ['a link to the manual of an API', underPolicy('<script nonce="abc">help="https://docs.shop.test/api/"</script>')],
  [
    'a cached list after a counted view',
    [cachedCall('/api/items'), { url: `${PAGE}/api/items/7/views`, post: '{}' }, cachedCall('/api/items')],
  ],
  [
    'sockets that the page closes itself',
    times(3, (turn) => ({
      url: 'wss://shop.test/live',
      as: 'websocket',
      status: 101,
      at: turn * 30_100,
      time: 30_000,
      fields: { _webSocketMessages: [{ type: 'send', time: NOW + turn * 30.1 + 29.99, opcode: 8, data: 'A+g=' }] },
    })),
  ],
  ['a sign-up that leads to the sign-in form', [redirect('/register', '/login', password), html('/login', FORM)]],
  [
    'a new password that leads to the sign-in form',
    [
      redirect('/account', '/login', posted('old_password=plum-orbit-41&new_password=fig-comet-52')),
      html('/login', FORM),
    ],
  ],
  [
    'a mistyped password that only the URL reports',
    [redirect('/login', '/login?error', password), html('/login?error', FORM), ...signIn],
  ],
  [
    'a slow export without a proxy',
    [
      {
        url: `${API}/export`,
        type: 'application/x-ndjson',
        time: 2600,
        body: '{}\n{}\n{}\n',
        fields: { timings: { wait: 2550, receive: 50 } },
      },
    ],
  ],
  [
    'a request for a second factor',
    [
      { url: `${API}/login`, ...password, status: 401, body: '{"error":"mfa_required"}' },
      { url: `${API}/verify`, post: '{"otp":"123456"}', received: { 'Set-Cookie': `${SESSION}; HttpOnly` } },
    ],
  ],
  [
    'a check before an upload',
    [
      { url: `${API}/a`, method: 'HEAD', status: 404 },
      { url: `${API}/a`, method: 'PUT', post: '{}' },
    ],
  ],
  [
    'a read of a deleted item',
    [
      { url: `${API}/a`, method: 'DELETE', status: 204 },
      { url: `${API}/a`, status: 404 },
    ],
  ],
];
