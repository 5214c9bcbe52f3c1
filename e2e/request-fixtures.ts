// These made-up requests have every kind of part that the request pane shows.
import { entry, har } from '../packages/analyzer/src/testing.ts';
import { SECRETS } from './checkout.ts';

const FORM = 'application/x-www-form-urlencoded';
const PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
const svg = (inside: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30">${inside}</svg>`;
const frame = (functionName: string, url: string) => ({ functionName, url, lineNumber: 11, columnNumber: 4 });
const multipart = (value: string, fileName: string) => ({
  postType: 'multipart/form-data; boundary=cut',
  post: [
    '--cut',
    'Content-Disposition: form-data; name="note"',
    '',
    value,
    '--cut',
    `Content-Disposition: form-data; name="receipt"; filename="${fileName}"`,
    'Content-Type: text/plain',
    '',
    'paid in full',
    '--cut--',
  ].join('\r\n'),
});

export const LONG_HEADER = `${'default-src shop.test; '.repeat(3000)}the-end`;

const PARTS = {
  page: entry({
    url: 'https://shop.test/',
    type: 'text/html',
    body: `<!doctype html>\r\n<title>Shop</title>\r\n<!-- the shop -->\r\n<meta name="csrf-token" content="${SECRETS.apiKey}">`,
    received: { 'Content-Security-Policy': LONG_HEADER },
  }),
  script: entry({ url: 'https://shop.test/app.js', type: 'text/javascript', body: 'const cart = load("cart", 2);' }),
  style: entry({ url: 'https://shop.test/app.css', type: 'text/css', body: '.cart { color: #123; }' }),
  feed: entry({ url: 'https://shop.test/feed', type: 'application/xml', body: '<feed><cart id="1"/></feed>' }),
  login: entry({
    url: 'https://api.shop.test/login',
    postType: FORM,
    post: `user=Zo%C3%AB+Q&password=${SECRETS.password}&next=%2Fcart`,
    received: { 'Set-Cookie': `session=${SECRETS.session}; Path=/auth; Max-Age=3600; HttpOnly; SameSite=Lax` },
    body: JSON.stringify({ access_token: SECRETS.jwt }),
  }),
  moved: entry({
    url: 'https://api.shop.test/basket',
    status: 302,
    received: { Location: '/cart?q=red+shoes&page=2' },
  }),
  cart: entry({
    url: 'https://api.shop.test/cart?q=red+shoes&page=2',
    time: 100,
    received: { 'Server-Timing': 'db;dur=42' },
    sent: {
      Authorization: `Bearer ${SECRETS.jwt}`,
      Cookie: `theme=dark; session=${SECRETS.session}`,
      Referer: 'https://shop.test/',
    },
    body: '{"id":9007199254740993,"2":1.10,"line items":[{"sku":"blue-7"},{"sku":"red-9","by":"Zo\\u00eb"}],"gift":null}',
    fields: {
      timings: { blocked: 5, dns: 10, connect: 25, ssl: 15, send: 1, wait: 50, receive: 9 },
      _initiator: {
        type: 'script',
        stack: {
          callFrames: [frame('loadCart', 'https://shop.test/app.js')],
          parent: { description: 'setTimeout', callFrames: [frame('', 'https://cdn.test/absent.js')] },
        },
      },
    },
  }),
  graphql: entry({
    url: 'https://api.shop.test/graphql',
    post: JSON.stringify({ query: 'query Cart($id:ID!){cart(id:$id){total}}', variables: { id: 'c-1' } }),
    body: '{"data":{"cart":{"total":',
  }),
  receipt: entry({ url: 'https://api.shop.test/receipts', ...multipart('for the cart', 'march.txt') }),
  pixel: entry({ url: 'https://shop.test/pixel.gif', type: 'image/gif', body: PIXEL }),
  unsaved: entry({ url: 'https://shop.test/unsaved', response: { content: { size: 2048, mimeType: 'text/html' } } }),
  socket: entry({
    url: 'wss://api.shop.test/live',
    status: 101,
    fields: {
      _webSocketMessages: [
        { type: 'send', opcode: 1, time: 1772445600, data: JSON.stringify({ token: SECRETS.jwt }) },
        { type: 'receive', opcode: 2, data: 'AP8Q' },
        { type: 'receive', opcode: 1, data: `${'long '.repeat(10_000)}tail` },
        ...Array.from({ length: 5000 }, (_, tick) => ({ type: 'receive', opcode: 1, data: `tick ${tick}` })),
      ],
    },
  }),
};

export const SHOP = har(Object.values(PARTS));
export const indexOf = (name: keyof typeof PARTS): number => Object.keys(PARTS).indexOf(name);

export const MARKUP = '<img src=x onerror=alert(1)><script>alert(2)</script>';
const SCRIPT_URL = `javascript:alert(3)//${MARKUP}`;

/** The first entry has markup in every part. The next ones have it in each kind of body, and the last is an SVG. */
export const HOSTILE = har([
  entry({
    url: `https://hostile.test/?q=${encodeURIComponent(MARKUP)}`,
    sent: { [MARKUP]: MARKUP, Cookie: `${MARKUP}=1`, Referer: SCRIPT_URL },
    received: { 'Set-Cookie': `a=1; Path=${MARKUP}` },
    ...multipart('', MARKUP),
    body: JSON.stringify({ [MARKUP]: MARKUP }),
    fields: {
      _initiator: {
        type: MARKUP,
        url: SCRIPT_URL,
        stack: { description: MARKUP, callFrames: [frame(MARKUP, SCRIPT_URL)] },
      },
      _webSocketMessages: [{ type: 'receive', opcode: 1, data: MARKUP }],
    },
  }),
  ...['text/html', 'text/xml', 'text/javascript', 'text/css', 'text/plain'].map((type) =>
    entry({ type, body: MARKUP }),
  ),
  entry({ type: FORM, body: `a=${encodeURIComponent(MARKUP)}` }),
  entry({ body: JSON.stringify({ query: `{ a(b: "${MARKUP}") }` }) }),
  entry({
    type: 'image/svg+xml',
    body: svg('<script>alert(4)</script><image href="https://hostile.test/seen.png" onerror="alert(5)"/>'),
  }),
]);
