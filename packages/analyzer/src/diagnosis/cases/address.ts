// Test cases for an application that does not know its public address, and for redirects that lose something.
import { API, asset, bearer, type Case, html, nginxError, PAGE, page, redirect, type Sketch } from '../testing.ts';

const TOKEN = 'k3Jd92LmQx7Vb41ZpTn8Rw';
const unreachable = (url: string): Sketch => ({
  ...page(url),
  status: 0,
  body: '',
  error: 'net::ERR_NAME_NOT_RESOLVED',
});
const missing = nginxError(404, 'Not Found');
const authorize = (uri: string): string =>
  `https://id.corp.test/authorize?response_type=code&client_id=shop&redirect_uri=${encodeURIComponent(uri)}`;
const signInWith = (uri: string, status: number): Sketch[] => [
  redirect('/account', authorize(uri)),
  {
    ...page(authorize(uri)),
    status,
    body: status === 200 ? '<p>Hello</p>' : '<p>The redirect_uri is not registered</p>',
  },
];
const refusedWrite = (body: string): Sketch => ({
  url: `${PAGE}/cart`,
  post: '{}',
  status: 403,
  body,
  sent: { Origin: PAGE },
});
const formPost = (more: Sketch): Sketch =>
  html('/cart', '<h1>Forbidden</h1><p>CSRF verification failed.</p>', {
    post: `csrf=${TOKEN}${TOKEN}`,
    postType: 'application/x-www-form-urlencoded',
    sent: { Origin: PAGE, Cookie: `csrftoken=${TOKEN}x` },
    received: { Server: 'nginx' },
    ...more,
  });
const presigned = (date: string, more: Sketch): Sketch => ({
  url: `https://files.shop.test/a.pdf?X-Amz-Date=${date}&X-Amz-Expires=900&X-Amz-SignedHeaders=host&X-Amz-Signature=${'9f3c'.repeat(16)}`,
  status: 403,
  type: 'application/xml',
  ...more,
});

export const ADDRESS: readonly Case[] = [
  [
    'wrong-public-address',
    'a development server in a script, but no desktop application',
    [page(), { ...unreachable('http://localhost:8000/items'), as: 'fetch' }],
    /localhost:8000/,
    [page(), { ...unreachable('http://localhost:44950/version'), as: 'fetch' }],
  ],
  [
    'wrong-public-address',
    'a link to its own page, but not to another server',
    [html('/', '<a href="http://localhost:3000/cart">Cart</a>'), unreachable('http://localhost:3000/cart')],
    /in a link/,
    [html('/', '<a href="http://localhost:3000/">Try it</a>'), unreachable('http://localhost:3000/')],
  ],
  [
    'wrong-public-address',
    'a redirect to an internal host',
    [redirect('/docs', 'http://app01.internal:8080/docs/'), unreachable('http://app01.internal:8080/docs/')],
    /wrong scheme and host.*X-Forwarded-Proto and the Host header/s,
    [redirect('/docs', 'https://docs.partner.test/'), unreachable('https://docs.partner.test/')],
  ],
  [
    'wrong-public-address',
    'a redirect to an old domain',
    [
      html('/wiki/a', '<p>A</p>'),
      redirect('/wiki/b', 'https://old.test/wiki/c'),
      unreachable('https://old.test/wiki/c'),
    ],
    /wrong host: `https:\/\/old.test`/,
    [html('/wiki/a', '<p>A</p>'), redirect('/wiki/b', 'https://old.test/wiki/c'), page('https://old.test/wiki/c')],
  ],
  [
    'wrong-public-address',
    'a port that is lost',
    [
      { ...page('https://shop.test:8443/'), body: '<script src="https://shop.test/app.js"></script>' },
      asset('/app.js', { status: 0, error: 'net::ERR_CONNECTION_REFUSED' }),
    ],
    /wrong port.*public port is missing/s,
    [
      page('http://localhost:3000/'),
      { url: 'http://localhost:8080/api', status: 0, error: 'net::ERR_CONNECTION_REFUSED' },
    ],
  ],
  [
    'mixed-content',
    "the application's own files",
    [page(), { url: 'http://shop.test/a.js', as: 'script', status: 0, error: 'mixed-content' }],
    /writes http:\/\/ URLs.*X-Forwarded-Proto/s,
    [page(), asset('/a.js')],
  ],
  [
    'lost-path-prefix',
    'in a page',
    [
      html('/git/', '<script src="/assets/a.js"></script><a href="/explore">Explore</a>'),
      asset('/assets/a.js', missing),
    ],
    /sub-path `\/git\/`/,
    [
      html('/git/', '<script src="/assets/a.js"></script><a href="/git/explore">Explore</a>'),
      asset('/assets/a.js', missing),
    ],
  ],
  [
    'lost-path-prefix',
    'in a redirect',
    [redirect('/charts/', '/login'), html('/login', '', missing)],
    /sub-path `\/charts\/`.*redirects to/s,
    [redirect('/charts/', '/charts/login'), html('/charts/login', '', missing)],
  ],
  [
    'oauth-error',
    'a redirect URI with the wrong scheme',
    signInWith('http://shop.test/back', 400),
    /wrong scheme.*X-Forwarded-Proto/s,
    signInWith('http://shop.test/back', 200),
  ],
  [
    'host-refused',
    'the Origin',
    [refusedWrite('origin not allowed')],
    /proxy hides the public address/,
    [refusedWrite('The cart is closed')],
  ],
  [
    'host-refused',
    'the Host',
    [html('/', 'Invalid Host header', { status: 400 })],
    /Add `shop.test` to the application's allowed hosts/,
    [html('/', 'Invalid date', { status: 400 })],
  ],
  [
    'csrf-mismatch',
    'a masked token that is in order',
    [formPost({ status: 403 })],
    /^(?!.*differs from the cookie).*fails on the Origin/s,
    [formPost({ body: '<p>Saved</p>' })],
  ],
  [
    'signed-url',
    'expired',
    [presigned('20260302T080000Z', {})],
    /signed 2 h earlier, and was valid for 15 min/,
    [presigned('20260302T095900Z', { status: 404 })],
  ],
  [
    'signed-url',
    'a signature that does not match',
    [
      { url: `${API}/me`, sent: bearer(TOKEN) },
      presigned('20260302T095900Z', { body: '<Error><Code>SignatureDoesNotMatch</Code></Error>' }),
    ],
    /^(?!.*Bearer).*Host header/s,
    [presigned('20260302T095900Z', { body: '<Error><Code>AccessDenied</Code></Error>' })],
  ],
  [
    'post-became-get',
    'a trailing slash',
    [{ url: `${API}/teams`, post: '{}', status: 301, received: { Location: '/teams/' } }, { url: `${API}/teams/` }],
    /only to add a trailing slash.*308/s,
    [redirect('/teams', '/teams/7', { post: 'name=a' }), html('/teams/7', '<p>A</p>')],
  ],
  [
    'credentials-missing',
    'a redirect that drops Authorization',
    [
      { url: `${PAGE}/teams`, sent: bearer(TOKEN), status: 308, received: { Location: `${API}/teams` } },
      { url: `${API}/teams`, status: 401 },
    ],
    /dropped the Authorization header/,
    [
      { url: `${PAGE}/teams`, sent: bearer(TOKEN), status: 308, received: { Location: `${API}/teams` } },
      { url: `${API}/teams` },
    ],
  ],

  [
    'malformed-url',
    'an unset value',
    [{ url: `${API}/users/undefined`, status: 404 }],
    /`undefined`/,
    [{ url: `${API}/users/undefined-behaviour`, status: 404 }],
  ],
  [
    'malformed-url',
    'a doubled prefix',
    [{ url: `${PAGE}/app/app/login`, status: 404 }],
    /`\/app` is added twice/,
    [{ url: `${PAGE}/app/apple`, status: 404 }],
  ],
  [
    'csrf-mismatch',
    'a cache that strips cookies',
    [formPost({ status: 403, body: '<p>The CSRF token is missing</p>', received: { Via: '1.1 varnish' } })],
    /Varnish probably removes the cookies/,
    [formPost({ body: '<p>Saved</p>' })],
  ],
  [
    'csrf-mismatch',
    'a hidden origin',
    [formPost({ status: 403, sent: { Origin: 'null', Cookie: 'a=b' } })],
    /Referrer-Policy/,
    [formPost({ body: '<p>Saved</p>' })],
  ],

  [
    'host-refused',
    'a Referer that a policy removes',
    [
      html('/', '<p>Form</p>', { received: { 'Referrer-Policy': 'no-referrer' } }),
      refusedWrite('The referrer header is missing.'),
    ],
    /page has `Referrer-Policy: no-referrer`/,
    [page(), refusedWrite('The name is missing.')],
  ],
];
