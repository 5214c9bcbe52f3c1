// Test cases in which the request's body or the server's own words show the cause.
import { API, type Case, html, PAGE, type Sketch } from '../testing.ts';

const PARTS = '--a1\r\nContent-Disposition: form-data; name="file"\r\n\r\nhello\r\n--a1--\r\n';
const post = (type: string, text: string, more: Sketch = {}): Sketch => ({
  url: `${API}/users`,
  post: text,
  postType: type,
  sent: { 'Content-Type': type },
  status: 400,
  body: '{"error":"Nothing was sent"}',
  ...more,
});
const PNG = Buffer.from('89504e470d0a1a0a0000000d', 'hex');
const picture = (body: Buffer): Sketch => ({ url: `${PAGE}/thumb.php`, as: 'image', type: 'image/png', body });
const grpc = (status: string): Sketch => ({
  url: `${API}/shop.Orders/List`,
  post: '',
  type: 'application/grpc-web+proto',
  received: { 'grpc-status': status, 'grpc-message': 'not%20yours' },
});
/** A gRPC-web response with a long message, and then its trailers. */
function trailed(status: number, type = 'application/grpc-web+proto'): Sketch {
  const body = Buffer.from(
    `${'\0'.repeat(5000)}\x80\0\0\0\x28grpc-status:${status}\r\ngrpc-message:not%20yours\r\n`,
    'latin1',
  );
  return {
    url: `${API}/shop.Orders/List`,
    post: '',
    type,
    body: type.endsWith('text') ? body.toString('base64') : body,
  };
}
const socket = (data: string): Sketch => ({
  url: 'wss://shop.test/live',
  as: 'websocket',
  status: 101,
  fields: {
    _webSocketMessages: [...Array<string>(70).fill('{}'), data, ...Array<string>(70).fill('{}')].map((text) => ({
      type: 'receive',
      opcode: 1,
      data: text,
    })),
  },
});

export const MESSAGES: readonly Case[] = [
  [
    'malformed-request',
    'no boundary',
    [post('multipart/form-data', PARTS)],
    /has no boundary/,
    [post('multipart/form-data; boundary=a1', PARTS)],
  ],
  [
    'malformed-request',
    'JSON as plain text',
    [post('text/plain', '{"name":"Ada"}')],
    /its body is JSON.*Content-Type: application\/json/s,
    [post('text/plain', '{"name":"Ada"}', { status: 201, body: '{}' }), post('text/plain', '{"name":""}')],
  ],
  [
    'invalid-field',
    'a misspelt name',
    [post('application/json', '{"userName":"ada"}', { body: '{"username":["This field is required."]}' })],
    /Rename `userName` to `username`/,
    [post('application/json', '{"userName":"ada"}')],
  ],
  [
    'invalid-field',
    'a plus sign that was not encoded',
    [
      {
        url: `${API}/orders?since=2026-03-02T10:00:00+01:00`,
        status: 422,
        body: '{"detail":[{"loc":["query","since"],"msg":"Not a date"}]}',
      },
    ],
    /`since`.*not URL-encoded/,
    [{ url: `${API}/orders?since=2026-03-02T10:00:00+01:00` }],
  ],
  [
    'dependency-down',
    'a cache server',
    [{ url: `${API}/cart`, status: 500, body: '{"error":"connect ECONNREFUSED 10.0.0.7:6379"}' }],
    /cannot connect to Redis/,
    [html('/', '<title>Database error</title><p>Fatal exception of type DBQueryError</p>', { status: 500 })],
  ],
  [
    'server-exception',
    'a crash under status 200',
    [html('/', '<p>Hello</p><br /><b>Fatal error</b>: Uncaught TypeError: no total in cart.php:12')],
    /crashed with an exception, under status 200.*no total/s,
    [
      html(
        '/forum',
        `<title>Help with a Fatal error</title><pre>&lt;b&gt;Fatal error&lt;/b&gt;: Uncaught TypeError</pre>${'<p>Any ideas?</p>'.repeat(120)}`,
      ),
    ],
  ],
  [
    'server-exception',
    'a full disk',
    [{ url: `${API}/files`, status: 500, body: '{"message":"No space left on device"}' }],
    /free disk space/,
    [{ url: `${API}/files`, status: 500 }],
  ],
  [
    'stray-output',
    'a warning before the JSON',
    [
      {
        url: `${API}/cart`,
        body: '<br /><b>Warning</b>: Undefined variable $a in <b>a.php</b> on line <b>6</b><br />{"items":[]}',
      },
    ],
    /PHP warning is printed before the JSON/,
    [
      { url: `${API}/cart`, body: ')]}\',\n{"items":[]}' },
      { url: `${API}/cart?callback=go`, body: 'go({"items":[]})' },
    ],
  ],
  [
    'stray-output',
    'a byte order mark before a picture',
    [picture(Buffer.concat([Buffer.from('\uFEFF'), PNG]))],
    /byte order mark.*not valid PNG/,
    [picture(PNG)],
  ],
  ['error-in-success', 'gRPC', [grpc('7')], /PERMISSION_DENIED: not yours/, [grpc('0')]],
  ['error-in-success', 'gRPC trailers', [trailed(7)], /PERMISSION_DENIED: not yours/, [trailed(0)]],
  [
    'error-in-success',
    'gRPC trailers in base64',
    [trailed(7, 'application/grpc-web-text')],
    /PERMISSION_DENIED/,
    [trailed(0, 'application/grpc-web-text')],
  ],
  [
    'server-exception',
    'an error page that a script opened',
    [html('/error', '<title>Error | Shop</title>')],
    /Error \| Shop/,
    [html('/help/error', '<title>Error | Shop</title>')],
  ],
  [
    'error-in-success',
    "a form's error message",
    [html('/coupon', '<div class="alert alert-danger">That coupon is used up</div>', { post: 'code=A' })],
    /coupon is used up/,
    [html('/coupon', '<div role="alert">Saved</div><div class="error" hidden>Try again</div>', { post: 'code=A' })],
  ],
  [
    'websocket-failure',
    'an error amid many messages',
    [socket('{"type":"error","payload":[{"message":"Forbidden"}]}')],
    /sent "Forbidden"/,
    [socket('{"type":"log","line":{"type":"error"}}')],
  ],
  [
    'network-failure',
    'a file on the disk',
    [{ url: 'file:///C:/app/main.js', as: 'script', status: 0 }],
    /may not load files from the disk/,
    [{ url: 'data:text/plain,a', status: 0 }],
  ],

  [
    'dependency-down',
    'a message that a script shows',
    [html('/send', '<script>parent.showMessage("SMTP: Connection to server failed.")</script>', { post: 'to=a' })],
    /its mail server/,
    [html('/send', '<script>parent.showMessage("SMTP: Connection to server failed.")</script>')],
  ],
  [
    'rate-limited',
    'a quota that others used up',
    [
      { url: `${API}/a`, received: { 'X-RateLimit-Remaining': '55' } },
      { url: `${API}/a`, status: 429 },
    ],
    /requests of others.*X-Forwarded-For/s,
    [{ url: `${API}/a`, received: { 'X-RateLimit-Remaining': '0' } }],
  ],
];
