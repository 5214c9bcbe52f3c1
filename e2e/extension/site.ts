// This test site uses a little of every browser feature that the extension records.
import { WebSocketServer } from 'ws';
import { type Listener, startListener } from '../../apps/api/src/testing/recording.ts';

export const SECRETS = {
  cookie: 'Zq81LmV3xT0bNc7RwKd5',
  token: 'k8Hq2ZpX7vLm4NcR9tYb',
  stored: 'Wn5Ye2Pu8Gh3Ja6Sd9Xf',
};

const page = (
  title: string,
): string => `<!doctype html><html lang="en"><title>${title}</title><link rel="icon" href="data:,">
<h1>${title}</h1><p><button class="buy" style="color: rgb(1, 2, 3)" data-api-key="${SECRETS.stored}">Buy</button><button>Wait</button>
<script>
  localStorage.accessToken = '${SECRETS.stored}';
  console.log('loaded %s', document.title);
  function checkOut() { throw new TypeError('no cart'); }
  document.querySelector('button').onclick = () => (window.isBought = true);
</script>`;

export async function startSite(): Promise<Listener> {
  const site = await startListener(({ url, method, headers, body }, response) => {
    const json = (value: object, more = {}, status = 200): unknown =>
      response.writeHead(status, { 'content-type': 'application/json', ...more }).end(JSON.stringify(value));
    const allowing = {
      'access-control-allow-origin': headers.origin ?? '*',
      'access-control-allow-credentials': 'true',
    };
    const [, path, name = ''] = /^\/([a-z-]*)\/?([^?]*)/.exec(url) ?? [];
    if (path === 'page') return response.writeHead(200, { 'content-type': 'text/html' }).end(page(name));
    if (path === 'sign-in')
      return json({ access_token: SECRETS.token }, { 'set-cookie': `sid=${SECRETS.cookie}; Path=/; SameSite=Lax` });
    if (path === 'me') return json({}, allowing, headers.cookie ? 200 : 401);
    if (path === 'old') return response.writeHead(302, { location: '/echo/new', 'set-cookie': 'moved=yes' }).end();
    const to = new URL(url, 'http://site.test').searchParams.get('to') ?? '';
    const html = (text: string): unknown => response.writeHead(200, { 'content-type': 'text/html' }).end(text);
    if (path === 'redirect') return response.writeHead(302, { location: to }).end();
    if (path === 'refresh') return html(`<meta http-equiv="refresh" content="1; url=${to}">`);
    if (path === 'script') return html(`<script>location = '${to}'</script>`);
    if (path === 'link') return html(`<a href="${to}">Go on</a>`);
    if (path === 'worker')
      return response
        .writeHead(200, { 'content-type': 'text/javascript' })
        .end(
          `onfetch = (event) => event.respondWith(new Response('<title>Offline</title>private', { headers: { 'content-type': 'text/html' } }))`,
        );
    if (path === 'broken') return response.destroy();
    if (path === 'never') return undefined;
    if (path === 'closed') return json({}, method === 'OPTIONS' ? allowing : {});
    if (path === 'events')
      return response.writeHead(200, { 'content-type': 'text/event-stream' }).write('event: stock\ndata: 3 left\n\n');
    return json({ name, got: body });
  });
  new WebSocketServer({ server: site.server }).on('connection', (socket) =>
    socket.on('message', (data: Buffer) => socket.send(`heard ${data.toString()}`)),
  );
  return site;
}
