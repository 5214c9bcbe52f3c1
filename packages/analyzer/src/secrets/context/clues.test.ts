// Tests the secrets that can be recognised only from their context. `§` marks exactly the text that must become a
// handle.
import { describe, expect, test } from 'vitest';
import { HANDLE } from '../../base/handles.ts';
import { LiveRedactor, readRecorded } from '../../import/recording/live.ts';
import { entry, har, load, textOfBody } from '../../testing.ts';

const PASSWORD = 'Lantern-Brook-58';
const TICKET = 'q7Zp2mXv9LcR4tWk8NsB3d';
const FORM = 'application/x-www-form-urlencoded';
const marked = (text) => text.replace(HANDLE, '§');
const xmlRpc = (method, ...values) =>
  `<methodCall><methodName>${method}</methodName><params>${values.map((value) => `<param><value><string>${value}</string></value></param>`).join('')}</params></methodCall>`;

/** Returns the redacted body of the last request, and checks that a second redaction does not change it. */
async function sentBody(entries, options) {
  const first = await load(har(entries), options);
  const text = textOfBody(first.entries.at(-1).request.body);
  expect(textOfBody((await load(await first.exported(), options)).entries.at(-1).request.body)).toBe(text);
  return marked(text);
}

describe('in a sign-in', () => {
  const newSession = { received: { 'set-cookie': `s=${TICKET}; HttpOnly` } };
  test.each([
    ['/json', '{"method":"auth.login","params":["§"],"id":1}', 'sunshine'],
    ['/rpc', '{"params":{"service":"common","method":"login","args":["shop","ada99","§"]}}'],
    ['/rpc', '{"method":"user.login","params":["shop","ada","§","en"]}', 'hunter2'],
    ['/api/login', '["ada@shop.test","§","https://shop.test/","Europe/Berlin",true]', 'copper kettle'],
    ['/api/v1/sign_in', '{"a":"ada","b":"§","device":"Laptop-2024","scopes":["read"]}'],
    ['/doku.php?do=login', 'id=start&u=ada&p=§&r=1', 'copper+kettle%21'],
    ['/_/signin/challenge', 'f.req=%5Bnull%2C%5B%22§%22%2Ctrue%5D%5D', 'Made-up%20%5C%22Pass%2071!'],
    ['/login', '--b\r\nContent-Disposition: form-data; name="f2"\r\n\r\n§\r\n--b--'],
    ['/login', '§'],
    ['/socket.io/', '42["login","ada","§"]'],
    ['/xmlrpc.php', xmlRpc('wp.getUsersBlogs', 'ada', '§'), 'a&amp;b c'],
    ['/xmlrpc.php', xmlRpc('wp.getPosts', '1', 'ada', '§')],
    ['/ws', '<s:Envelope><s:Body><n:login><arg0>ada</arg0><arg1>§</arg1></n:login></s:Body></s:Envelope>'],
    ['/enter', '["ada","§"]', PASSWORD, newSession],
    ['/enter', '{"user":"ada","x":"§"}', PASSWORD, { body: `{"token":"${TICKET}"}` }],
    ['/rpc', '{"method":"pool.add_host","params":["10.0.0.7",5432,"ada","§"]}'],
    ['/rpc', '{"method":"admin.createUser","params":["ada","§"]}'],
    ['/query', 'u=ada&p=§&q=SHOW', 'sunshine'],
  ])('%s %s', async (path, post, password = PASSWORD, sketch = {}) => {
    const postType = /^[\w.]+=/.test(post) ? FORM : 'text/plain';
    const request = entry({ url: `https://a.test${path}`, post: post.replace('§', password), postType, ...sketch });
    expect(await sentBody([request])).toBe(post);
  });

  test.each([
    ['/rpc', '{"method":"report.rename","params":["ada","Q3-Report-2024"]}'],
    ['/rpc', '{"method":"pool.add_host","params":["office","nas-01"]}'],
    ['/rpc', '{"method":"pool.add_host","params":["10.0.0.7",5432,"ada","readonly"]}'],
    ['/blogindex/plugins', '["ada","Q3-Report-2024"]'],
    ['/login', '{"username":"ada","remember":"on","redirect":"home","params":["en-GB","1.2.3"]}'],
    ['/cart', '{"params":["mug","large"]}', newSession],
    ['/search', '{"user":"ada","p":"settings"}'],
  ])('%s %s stays', async (path, post, sketch = {}) => {
    expect(await sentBody([entry({ url: `https://a.test${path}`, post, ...sketch })])).toBe(post);
  });

  test('the other strings stay where the password has a name', async () => {
    const post = `{"a":"Laptop-2024","password":"${PASSWORD}"}`;
    expect(await sentBody([entry({ url: 'https://a.test/login', post })])).toBe('{"a":"Laptop-2024","password":"§"}');
  });

  test("secrets in a query, a socket's message and an unnamed field of the response are redacted too", async () => {
    const data = `{"target":"Login","arguments":["ada","sunshine"]}\u001e`;
    const { entries } = await load(
      har([
        entry({ url: `https://a.test/login?a=ada&b=${PASSWORD}&t=1772445600` }),
        entry({ fields: { _webSocketMessages: [{ type: 'send', opcode: 1, data }] } }),
        entry({ post: '{"method":"user.login","params":{}}', body: `{"result":"${TICKET}","id":"7"}` }),
        entry({ url: 'https://a.test/login', post: '{}', body: '{"token":"hello"}' }),
      ]),
    );
    expect(marked(entries[0].url)).toBe('https://a.test/login?a=ada&b=§&t=1772445600');
    expect(marked(textOfBody(entries[1].messages[0].body))).toBe(data.replace('sunshine', '§'));
    expect(entries.slice(2).map(({ response }) => marked(textOfBody(response.body)))).toEqual([
      '{"result":"§","id":"7"}',
      '{"token":"§"}',
    ]);
  });
});

const page = entry({
  url: 'https://a.test/enter',
  type: 'text/html',
  body: '<form method="post" action="door"><input name="who"><input type="password" name="word"></form>',
});
const typed = entry({ url: 'https://a.test/door', post: 'who=ada&word=sunshine', postType: FORM });

describe("a field that a page's form marks as a password", () => {
  test('is redacted wherever the page is in the file', async () => {
    expect(await sentBody([page, typed])).toBe('who=ada&word=§');
    expect(marked(textOfBody((await load(har([typed, page]))).entries[0].request.body))).toBe('who=ada&word=§');
  });

  test("is redacted when the page's script sends it elsewhere", async () => {
    const call = entry({ post: '{"word":"sunshine"}', sent: { referer: 'https://a.test/enter' } });
    expect(await sentBody([page, call])).toBe('{"word":"§"}');
  });

  test('stays in a request that has nothing to do with the form, and where the project exempts it', async () => {
    expect(await sentBody([page, entry({ post: '{"word":"sunshine"}' })])).toBe('{"word":"sunshine"}');
    expect(await sentBody([page, typed], { exemptNames: ['word'] })).toBe('who=ada&word=sunshine');
  });
});

const issuing = entry({ post: '{}', body: `{"url":"wss://a.test/live/${TICKET}"}` });
const socket = (sketch) => entry({ url: `wss://a.test/live/${TICKET}`, status: 101, ...sketch });

describe("a connection's only credential", () => {
  const survives = async (...entries) => (await (await load(har(entries))).exported()).includes(TICKET);

  test('is redacted if a response issued it', async () => {
    expect(await survives(issuing, socket())).toBe(false);
    expect(await survives(issuing, entry({ url: `https://a.test/e?t=${TICKET}`, type: 'text/event-stream' }))).toBe(
      false,
    );
    const messages = [{ type: 'send', opcode: 1, data: `["hello","${TICKET}"]` }];
    expect(await survives(issuing, socket({ url: 'wss://a.test/', fields: { _webSocketMessages: messages } }))).toBe(
      false,
    );
  });

  test('is treated as an id if no response issued it, or if the connection has another credential', async () => {
    expect(await survives(socket())).toBe(true);
    expect(await survives(issuing, socket({ sent: { cookie: 'sid=Lk7Pw3Zq81xYm2Vb5Tn9' } }))).toBe(true);
  });
});

test('a recording keeps its clues for the next process that continues it', async () => {
  const learned = [];
  const options = { key: Buffer.alloc(32), secretNames: [], exemptNames: [], onSecret: () => undefined };
  const first = new LiveRedactor({ ...options, onLearn: (secret) => learned.push(JSON.stringify(secret)) });
  for (const raw of [page, issuing, socket()]) first.learn(await readRecorded(raw, 1e6));
  const next = new LiveRedactor(options);
  for (const secret of learned) next.remember(JSON.parse(secret));
  const texts = [];
  for (const raw of [issuing, socket(), typed]) {
    const { url, request, response } = next.redact(await readRecorded(raw, 1e6)).entry;
    texts.push(marked(`${url} ${textOfBody(request.body)} ${textOfBody(response.body)}`));
  }
  expect(texts).toEqual([
    'https://api.shop.test/ping {} {"url":"wss://a.test/live/§"}',
    'wss://a.test/live/§  ',
    'https://a.test/door who=ada&word=§ ',
  ]);
});
