import { createHash } from 'node:crypto';
import { deflateRawSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HANDLE, handlesIn } from '../base/handles.ts';
import { diagnose, entry, har, load, textOfBody } from '../testing.ts';

const TOKEN = 'q7Zp2mXv+9LcR/4tWk8NsB3d==';
const bearer = (token = TOKEN) => entry({ sent: { authorization: `Bearer ${token}` } });
const login = (password, sketch = {}) => entry({ post: JSON.stringify({ password }), ...sketch });
const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** Returns `text` after redaction, when it is in a body that comes before the entry where the secret is found. */
async function swept(text, source = bearer()) {
  const { entries, secrets } = await load(har([entry({ body: text, type: 'text/plain' }), source]));
  return textOfBody(entries[0].response.body).replaceAll(secrets[0].handle, '§');
}

describe('the sweep', () => {
  test.each([
    [`x${TOKEN}x`, 'x§x'],
    [`d=${encodeURIComponent(TOKEN)}&e`, 'd=§&e'],
    [`d=${TOKEN.replace('+', '%2b')}`, 'd=§'],
    [`u=a%3Fd%3D${encodeURIComponent(encodeURIComponent(TOKEN))}`, 'u=a%3Fd%3D§'],
    [`d=${encodeURIComponent(encodeURIComponent(TOKEN))}`, 'd=§~encoded-twice'],
    [`["${TOKEN.replace('/', '\\/').replace('+', '\\u002B')}"]`, '["§"]'],
    [`<p>${TOKEN.replace('+', '&#43;').replaceAll('=', '&equals;')}</p>`, '<p>§</p>'],
    [`got ${TOKEN.replace('+', ' ')}`, 'got §'],
    [`${'é'.repeat(65_525)}${TOKEN}${TOKEN}`, `${'é'.repeat(65_525)}§§`],
  ])('case %#', async (text, expected) => expect(await swept(text)).toBe(expected));

  test('finds a value that tags split, and leaves the tags around it', async () => {
    const body = '<p><b>q7Zp2m<wbr>Xv+9Lc</b><b class="x">R/4tWk8NsB3d==</b> is <i>un</i>known</p>';
    const { entries, secrets } = await load(har([entry({ body, type: 'text/html' }), bearer()]));
    expect(textOfBody(entries[0].response.body)).toBe(`<p><b>${secrets[0].handle}</b> is <i>un</i>known</p>`);
  });

  test('finds a value of any length at any offset, also across its blocks', async () => {
    for (const length of [8, 9, 14, 15, 16, 23]) {
      const password = 'p4ss-w0rd-Zq81-xYm2-Lk7'.slice(0, length);
      const gaps = [...Array(9).keys()].flatMap((n) => [n, 65_524 + n]).map((gap) => '.'.repeat(gap));
      const { entries, secrets } = await load(
        har([...gaps.map((gap) => entry({ body: gap + password })), login(password)]),
      );
      expect(gaps.map((gap, n) => textOfBody(entries[n].response.body).slice(gap.length))).toEqual(
        gaps.map(() => secrets[0].handle),
      );
    }
  });

  test('reaches every part of a capture', async () => {
    const file = har(
      [
        entry({
          url: `https://a.test/${encodeURIComponent(TOKEN)}`,
          received: { [`x-${TOKEN}`]: TOKEN },
          response: { statusText: TOKEN, _error: TOKEN },
        }),
        entry({ body: Buffer.concat([Buffer.from([0, 0xff]), Buffer.from(TOKEN)]), type: 'application/grpc' }),
        entry({ body: gzipSync(TOKEN), post: `blob ${Buffer.from(`is ${TOKEN}`).toString('base64')}` }),
        entry({
          fields: { _x: { [TOKEN]: [TOKEN] }, pageref: TOKEN, _webSocketMessages: [{ opcode: 2, data: btoa(TOKEN) }] },
        }),
        entry({ fields: { _eventSourceMessages: [{ eventId: TOKEN, eventName: TOKEN, data: TOKEN }] } }),
        bearer(),
      ],
      { pages: [{ id: TOKEN, title: `Signed in ${TOKEN}` }] },
    );
    const { entries, capture } = await load(file);
    const bodies = entries
      .flatMap(({ response, messages }) => [response, ...messages])
      .map(({ body }) => textOfBody(body));
    expect(JSON.stringify([entries, bodies, capture.log, capture.redactText(TOKEN)])).not.toContain('4tWk8NsB3d');
    expect(textOfBody(entries[2].request.body)).toMatch(/^blob REDACTED_encoded_/);
    expect(entries[3].pageRef).toBe(capture.log.pages[0].id);
  });

  test('replaces an unusual password, also one from Basic credentials, and leaves ordinary text', async () => {
    expect(await swept('a=my+p%C3%A4ss+9', login('my päss 9'))).toBe('a=§');
    expect(await swept('Sunshine 12345678 ab1', login('Sunshine'))).toBe('Sunshine 12345678 ab1');
    expect(await swept('12345678', login('12345678'))).toBe('12345678');
    expect(await swept('ab1 ab1', login('ab1'))).toBe('ab1 ab1');
    expect(await swept('was tr0ub4dor', entry({ sent: { authorization: `Basic ${btoa('u:tr0ub4dor')}` } }))).toMatch(
      /^was REDACTED_password_/,
    );
  });

  test('gives the same words one handle in both a form and JSON', async () => {
    const words = 'purple monkey dishwasher';
    const form = entry({
      post: `client_secret=${words.replaceAll(' ', '+')}`,
      postType: 'application/x-www-form-urlencoded',
    });
    const json = entry({ post: JSON.stringify({ token: words }) });
    expect([await swept(words, form), await swept(words, json)]).toEqual(['§', '§']);
    expect((await load(har([form, json]))).secrets).toHaveLength(1);
  });

  test('replaces a short secret if it looks generated', async () => {
    for (const key of ['Zq81xYm2Lk7Pw3', '69731a31f0', '8206193093', 'k7X2q9'])
      expect(await swept(`k=${key}&x`, bearer(key))).toBe('k=§&x');
    for (const word of ['production', 'oauth2', '1772445600']) expect(await swept(word, bearer(word))).toBe(word);
    expect(await swept('ak7X2q9b', bearer('k7X2q9'))).toBe('ak7X2q9b');
  });

  test("replaces the parts of a cookie and the tail of a token, but not a user's id", async () => {
    const [id, signature, user] = [
      'Lk7Pw3Zq81xYm2Vb5Tn9',
      'Hs1Dg0EKq8vN3xPz7LmB',
      '7d0e5c1a-41f2-4a5b-9c3d-0123456789ab',
    ];
    const cookie = (value) => entry({ sent: { cookie: `c=${value}` } });
    expect(await swept(`id ${id}`, cookie(`s%3A${id}.${signature}`))).toMatch(/^id REDACTED_cookie_/);
    expect(await swept(`got ${signature}`, bearer(`${id}:${signature}`))).toMatch(/^got REDACTED_token_/);
    expect(await swept(user, cookie(`${user}|${signature}`))).toBe(user);
  });

  test('replaces a cookie without a secret name only if it looks random', async () => {
    for (const value of ['America/Los_Angeles', 'https://shop.test/cart', '2026-03-02T10:00:00.000Z']) {
      expect(await swept(value, entry({ sent: { cookie: `c=${value}` } }))).toBe(value);
    }
    expect(await swept('9f86d081884c7d659a2f', entry({ sent: { cookie: 'c=9f86d081884c7d659a2f' } }))).toBe('§');
  });

  test('distinguishes thousands of values that begin alike', async () => {
    const tokens = Array.from(
      { length: 3000 },
      (_, n) => `prefix-${n % 2 ? 'same-' : n}${createHash('md5').update(String(n)).digest('hex')}`,
    );
    const { entries } = await load(har([entry({ body: tokens.join(' ') }), ...tokens.map(bearer)]));
    const handles = entries.slice(1).map(({ request }) => request.headers[0].value.slice(7));
    expect(textOfBody(entries[0].response.body).split(' ')).toEqual(handles);
    expect(new Set(handles).size).toBe(3000);
  });
});

describe('handles', () => {
  test("the handle of a long secret depends on the project's key, and that of a guessable secret on the upload", async () => {
    const file = har([bearer(), bearer('short-1'), login('a password of more than 16 characters')]);
    const [first, again, other] = await Promise.all([load(file), load(file), load(file, { key: Buffer.alloc(32, 2) })]);
    expect(first.secrets.map(({ handle }, n) => handle === again.secrets[n].handle)).toEqual([true, false, false]);
    expect(first.secrets[0].handle).not.toBe(other.secrets[0].handle);
    const [long, short, password] = first.secrets.map(({ facts }) => facts);
    expect([long, short, password]).toEqual([
      { key: again.secrets[0].facts.key, length: 26 },
      { key: short.key },
      { key: short.key },
    ]);
    expect(new Set([long.key, short.key, again.secrets[1].facts.key, other.secrets[0].facts.key]).size).toBe(4);
  });

  test('a value that is a password anywhere is guessable everywhere, under one label', async () => {
    const { entries, secrets } = await load(har([bearer(), login(TOKEN)]));
    expect(handlesIn(JSON.stringify(entries))).toEqual([secrets[0].handle]);
    expect(secrets).toEqual([
      { handle: expect.stringMatching(/^REDACTED_token_/), facts: { key: expect.any(String) }, original: TOKEN },
    ]);
  });

  test('a JWT in a password field keeps its claims, and is otherwise treated as a guessable password', async () => {
    const jwt = `${base64url({ alg: 'HS256' })}.${base64url({ exp: 1772440000 })}.q7Zp2mXv9LcR4tWk8NsB3d`;
    const file = har([entry({ sent: { 'X-Pass': jwt }, status: 401 })]);
    const [first, again] = await Promise.all([load(file), load(file)]);
    expect(first.secrets[0].facts).toEqual({ key: expect.any(String), jwt: { alg: 'HS256', exp: 1772440000 } });
    expect(first.secrets[0].handle).not.toBe(again.secrets[0].handle);
    expect((await diagnose(file)).findings[0].rule).toBe('token-expired');
  });

  test("a JWT's facts name no person and hold no other secret", async () => {
    const claims = {
      iss: 'https://id.test',
      aud: ['api', TOKEN],
      exp: 1772449200,
      scp: 'read',
      sub: 'someone@example.test',
      email: 'x@y.test',
    };
    const jwt = (n) => `${base64url({ alg: 'RS256', kid: 'k1' })}.${base64url({ ...claims, iat: n })}.signature`;
    const { secrets } = await load(har([bearer(jwt(1)), bearer(jwt(2)), bearer()]));
    const { sub } = secrets[1].facts.jwt;
    expect(secrets[0].facts.jwt).toEqual({
      alg: 'RS256',
      kid: 'k1',
      iss: claims.iss,
      aud: ['api', secrets[2].handle],
      exp: claims.exp,
      iat: 1,
      scope: 'read',
      sub,
    });
    expect(sub).toMatch(/^[\da-f]{12}$/);
  });

  test("a SAML message's facts come from either binding", async () => {
    const xml = `<p:Response Destination="https://sp.test/acs" InResponseTo="_r1"><s:Issuer>https://idp.test</s:Issuer><p:StatusCode Value="urn:Success"/>
      <s:Conditions NotBefore="2026-03-02T10:00:00Z" NotOnOrAfter="2026-03-02T10:05:00Z"><s:Audience>sp</s:Audience></s:Conditions></p:Response>`;
    const sent = [Buffer.from(xml), deflateRawSync(xml)].map((bytes) =>
      entry({ url: `https://sp.test/?SAMLResponse=${encodeURIComponent(bytes.toString('base64'))}` }),
    );
    const saml = {
      issuer: 'https://idp.test',
      destination: 'https://sp.test/acs',
      audience: 'sp',
      status: 'urn:Success',
      inResponseTo: '_r1',
      notBefore: '2026-03-02T10:00:00Z',
      notOnOrAfter: '2026-03-02T10:05:00Z',
    };
    expect((await load(har(sent))).secrets.map(({ facts }) => facts.saml)).toEqual([saml, saml]);
  });

  test('an imported handle keeps its facts, has no original, and does not hide secrets next to it', async () => {
    const handle = 'REDACTED_token_0123456789ab';
    const notes = {
      handles: { [handle]: { key: 'aaaaaaaa', length: 40, extra: 'dropped' }, nonsense: { key: 'aaaaaaaa' } },
    };
    const { entries, secrets } = await load(
      har([entry({ sent: { 'x-token': `${handle}${TOKEN}` }, fields: { _harken: notes } })]),
    );
    expect(entries[0].request.headers[0].value).toBe(handle + secrets[1].handle);
    expect(secrets[0]).toEqual({ handle, facts: { key: 'aaaaaaaa', length: 40 } });
  });
});

describe('indirect leaks', () => {
  const etag = 'W/"2a-Kq8vN3xPz7LmB4wRt9YcHs1Dg0E"';

  test('the hashes of a redacted body are redacted too, wherever they are repeated', async () => {
    const revalidation = entry({ status: 304, sent: { 'if-none-match': etag } });
    const received = { etag, 'content-digest': 'sha-256=:X48E9qOokqqrvdts8nOJRJN3OWDUoyWxBf7kbu9DBPE=:' };
    for (const body of ['{"pin":"4821"}', `echo ${TOKEN}`]) {
      const { exported } = await load(
        har([
          revalidation,
          entry({ received, response: { content: { text: body, _sha1: 'da39a3ee', _file: 'da39a3ee.json' } } }),
          bearer(),
        ]),
      );
      expect(await exported()).not.toMatch(/Kq8vN3x|X48E9q|da39a3ee/);
    }
    expect(await (await load(har([revalidation, entry({ received, body: 'plain' }), bearer()]))).exported()).toMatch(
      /Kq8vN3x.*X48E9q/s,
    );
  });

  test("a form's length does not reveal the length of its password", async () => {
    const lengths = async (password) => {
      const size = JSON.stringify({ password }).length;
      const { request } = (
        await load(har([login(password, { sent: { 'Content-Length': String(size) }, request: { bodySize: size } })]))
      ).entries[0];
      return [request.bodySize, Number(request.headers[0].value), textOfBody(request.body).length];
    };
    expect(await lengths('abc')).toEqual([45, 45, 45]);
    expect(await lengths('abcdefghi')).toEqual([45, 45, 45]);
  });

  test("a request's listed cookies keep their attributes, and an exempt cookie keeps its value", async () => {
    const attributes = { path: '/a/long/enough/path', domain: '.a.long.domain.test', httpOnly: true, sameSite: 'Lax' };
    const partitionKey = { topLevelSite: 'https://a.long.domain.test' };
    const cookies = [
      { name: 'auth', value: TOKEN, ...attributes, partitionKey },
      { name: 'ab', value: 'Lk7Pw3Zq81xYm2Vb5Tn9', ...attributes },
    ];
    const sent = { cookie: cookies.map(({ name, value }) => `${name}=${value}`).join('; ') };
    const { exported, secrets } = await load(har([entry({ sent, request: { cookies } })]), { exemptNames: ['ab'] });
    expect(JSON.parse(await exported()).log.entries[0].request.cookies).toEqual([
      { ...cookies[0], value: secrets[0].handle },
      cookies[1],
    ]);
  });

  test('cookies and parameters that only a list holds are redacted too', async () => {
    const request = { cookies: { name: 'zz', value: TOKEN }, queryString: [{ name: 'token', value: 'abc123' }] };
    const text = await (await load(har([entry({ sent: { cookie: 'REDACTED' }, request })]))).exported();
    expect(JSON.parse(text).log.entries[0].request).toMatchObject({
      cookies: [{ name: 'zz', value: expect.stringMatching(HANDLE) }],
      queryString: [{ name: 'token', value: expect.stringMatching(/^REDACTED_/) }],
    });
  });
});

test('any JSON stays valid, has the secret redacted, and is unchanged by a second redaction', () => {
  const piece = fc.constantFrom(
    'password',
    'token',
    'pin',
    'cookie',
    'name',
    'value',
    '=',
    ':',
    '"',
    "'",
    '\\',
    ' ',
    '\n',
    '&',
    '?',
    '%22',
    '<',
    '>',
    'a1',
    '{',
    '[',
    ',',
    'Bearer ',
    '4111111111111111',
    TOKEN,
  );
  const document = fc.jsonValue({ maxDepth: 3, stringUnit: piece });
  return fc.assert(
    fc.asyncProperty(document, fc.boolean(), async (value, nested) => {
      const body = JSON.stringify({ token: value, x: nested ? JSON.stringify(value) : value });
      const first = await load(har([entry({ body }), bearer()]));
      const text = textOfBody(first.entries[0].response.body);
      expect(() => JSON.parse(text)).not.toThrow();
      expect(text).not.toContain('4tWk8NsB3d');
      expect(textOfBody((await load(await first.exported())).entries[0].response.body)).toBe(text);
    }),
    { seed: 2, numRuns: 400 },
  );
});
