import { API, type Case, PAGE, page, type Sketch, times } from '../testing.ts';

const item = (n: number, time = 20): Sketch => ({ url: `${API}/items/${100 + n}`, time, at: 100 + n * 5000 });
const slugs = ['blue-mug', 'red-mug', 'tea-pot', 'bowl', 'plate', 'vase'];
const list: Sketch = { url: `${API}/catalogue`, at: 0, body: JSON.stringify(slugs) };
const bySlug = slugs.map((slug): Sketch => ({ url: `${API}/products/${slug}`, at: 100 }));
const step = (n: number, at: number): Sketch => ({ url: `${API}/${slugs[n]}`, at, time: 300 });
const hops = (query: string): Sketch[] => [
  ...times(3, (n) => ({
    url: `${PAGE}/${n}`,
    as: 'document',
    status: 301,
    received: { Location: `/${n + 1}${n === 2 ? query : ''}` },
  })),
  page(`${PAGE}/3${query}`),
];
const images = (httpVersion: string): Sketch[] =>
  times(12, (n) => ({
    url: `${PAGE}/${n}.png`,
    as: 'image',
    at: n,
    time: n < 6 ? 400 : 800,
    request: { httpVersion },
    response: { httpVersion },
    fields: { timings: { blocked: n < 6 ? 0 : 400, wait: 400 } },
  }));
const script = (received: Record<string, string>, size = 300_000): Sketch => ({
  url: `${PAGE}/app.js`,
  as: 'script',
  type: 'text/javascript',
  body: 'x;'.repeat(size / 2),
  received: { Server: 'shop', ...received },
  sent: { 'Accept-Encoding': 'gzip' },
});
const twice = (control: string): Sketch[] =>
  times(2, () => page()).flatMap((each) => [each, script({ 'Cache-Control': control, 'Content-Encoding': 'br' })]);
const data = (size: number): Sketch[] => [
  {
    url: `${API}/orders`,
    received: { 'Content-Encoding': 'gzip' },
    response: { content: { size, mimeType: 'application/json' } },
  },
];

export const SPEED: readonly Case[] = [
  [
    'slow-server',
    'one call',
    [{ ...item(0, 4000), received: { 'Server-Timing': 'db;dur=3800, total;dur=3990' } }],
    /waited 4 s.*3800 ms to `db`/,
    [{ url: `${API}/poll`, time: 30_000 }],
  ],
  [
    'slow-server',
    'every call',
    times(4, (n) => item(n, 2000)),
    /3 more calls/,
    times(4, (n) => item(n, n === 2 ? 2000 : 20)),
  ],
  [
    'latency-outlier',
    'one among quick ones',
    times(6, (n) => item(n, n === 2 ? 2000 : 20)),
    /took 2 s once.*median of 6 calls is 20 ms/s,
    times(6, (n) => item(n, 2000)),
  ],
  ['n-plus-one', 'slugs from a list', [list, ...bySlug], /called 6 times.*Request 0 listed/s, bySlug],
  [
    'n-plus-one',
    'many ids',
    times(12, (n) => ({ ...item(n), at: n })),
    /items\/\{id\} was called 12 times/,
    times(12, (n) => item(n)),
  ],
  [
    'duplicate-requests',
    'at once',
    times(3, (n) => ({ ...item(0), at: n })),
    /sent 3 times/,
    times(9, (n) => ({ ...item(0), at: n * 2000 })),
  ],
  [
    'duplicate-requests',
    'a double submit',
    times(2, (n) => ({ url: `${API}/orders`, post: '{"cart":1}', at: n })),
    /Idempotency-Key/,
    times(2, (n) => ({ url: `${API}/orders`, post: `{"cart":${n}}`, at: n })),
  ],
  [
    'sequential-chain',
    'five reads',
    times(5, (n) => step(n, n * 310)),
    /5 calls ran one after another.*inferred/s,
    times(5, (n) => step(n, n * 10)),
  ],
  ['redirect-chain', 'three hops', hops(''), /3 redirects/, hops('?client_id=shop')],
  ['connection-queueing', 'on HTTP/1.1', images('HTTP/1.1'), /6 requests queued/, images('h2')],
  ['uncompressed', 'a script', [script({})], /293 KiB.*gzip or Brotli/s, [script({ 'Content-Length': '61,000' })]],
  ['uncached-static', 'no-store', twice('no-store'), /Cache-Control: no-store/, twice('max-age=600')],
  ['large-response', 'JSON', data(5_000_000), /Paginate the results/, data(500_000)],
  [
    'slow-server',
    'a path that sounds like a stream',
    [{ url: `${API}/subscriptions`, time: 3000 }],
    /3 s/,
    [{ url: `${API}/subscriptions`, time: 30_000 }],
  ],
  [
    'slow-server',
    "the application's API on another site",
    [page(), { url: 'https://shop.cloud.test/stats', time: 3000 }],
    /3 s/,
    [page(), { url: 'https://shop.cloud.test/collect', post: '{}', time: 3000 }],
  ],
  [
    'latency-outlier',
    'among many items',
    times(12, (n) => ({ ...item(n, n === 5 ? 2000 : 20), at: n * 30 + (n > 5 ? 2000 : 0) })),
    /took 2 s once/,
    times(12, (n) => item(n)),
  ],
  [
    'n-plus-one',
    'a slug inside the path',
    [list, ...slugs.map((slug) => ({ url: `${API}/products/${slug}/stock`, at: 100 }))],
    /products\/\{name\}\/stock/,
    slugs.map((slug) => ({ url: `${API}/products/${slug}/stock`, at: 100 })),
  ],
  [
    'n-plus-one',
    'a slug in the query',
    [list, ...slugs.map((slug) => ({ url: `${API}/stock?of=${slug}`, at: 100 }))],
    /of=\{name\}/,
    [list, ...times(12, (n) => ({ url: `${API}/stock?page=${n}`, at: 100 }))],
  ],
  [
    'connection-queueing',
    'of calls that no list explains',
    images('HTTP/1.1').map((sketch, n) => ({ ...sketch, url: `${API}/tiles/${n}`, as: 'fetch' })),
    /6 requests queued/,
    images('h2'),
  ],
  [
    'sequential-chain',
    'with another call beside it',
    [...times(5, (n) => step(n, n * 310)), step(5, 700)],
    /5 calls/,
    times(3, (n) => step(n, n * 310)),
  ],
  [
    'uncached-static',
    "on the application's CDN",
    twice('no-store').map((sketch) => ({ ...sketch, url: sketch.url?.replace('shop.test/app', 'edge.test/app') })),
    /edge.test served 1 static file/,
    twice('max-age=30'),
  ],
];
