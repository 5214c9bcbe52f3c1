// Tests the redaction of source code. Its constants must be kept, and it must still parse afterwards.
import { Script } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HANDLE } from '../../base/handles.ts';
import { entry, har, load, textOfBody } from '../../testing.ts';

const KEY = 'q7Zp2mXv9LcR4tWk8NsB3d';
const script = (body) => entry({ url: 'https://a.test/main.js', type: 'text/javascript', body });
const login = (password) => entry({ post: JSON.stringify({ password }) });

async function bodyAfter(first, ...others) {
  return textOfBody((await load(har([first, ...others]))).entries[0].response.body).replace(HANDLE, '§');
}

const LIBRARY = [
  'function ease(e){return e-=.5454545454545454,7.5625*e*e+4111111111111111}',
  'var kind=shown?"password":"text",events={TokenUpdate:"token:update"};document.cookie="seen="+n',
  'log({token:`...${auth.token.slice(-7)}`,url:`https://${user}:${pass}@host/`})',
  'const SIGNIN_TOKEN = "/oauth2/v2.0/token", X_AWS_TOKEN = "x-aws-ec2-metadata-token", PASSWORD = "password2"',
  'const AcquireToken = "silentCacheClientAcquireTokenV2", clientAuth = "1.3.6.1.5.5.7.3.1"',
  "chunk('<div data-sid=\"');\nchunk('\" data-token=\"')",
  'x={password:"Wachtwoord",token:"markup.heading.1",secrets:["GET /user/secrets/{name}"],pin:4821}',
  '/** @param token: the value of `Authorization: Bearer` or password=yours */',
];

test.each(LIBRARY)('a script, a page, a source map and a source file keep %s', async (code) => {
  const map = JSON.stringify({ version: 3, sources: ['a.ts'], sourcesContent: [code], mappings: 'AAAA' });
  const inline = `f()\n//# sourceMappingURL=data:application/json;base64,${btoa(map)}`;
  for (const sketch of [
    { type: 'text/javascript', body: code },
    { type: 'text/javascript', body: inline },
    { type: 'text/html', body: `<p>a</p><script>${code}</script>` },
    { type: 'application/json', body: map },
    { type: 'text/plain', body: code, url: 'https://a.test/src/a.ts?raw' },
  ])
    expect(await bodyAfter(entry(sketch))).toBe(sketch.body);
});

test('a generated key in a source map or a comment is replaced', async () => {
  const map = JSON.stringify({ version: 3, sources: ['a.ts'], sourcesContent: ['const apiKey = "§";'], mappings: '' });
  expect(await bodyAfter(entry({ body: map.replace('§', KEY) }))).toBe(map);
  expect(await bodyAfter(script(`// apiKey: "${KEY}"\nf()`))).toBe('// apiKey: "§"\nf()');
});

test('a stack trace keeps its source lines, and the values of its variables are redacted', async () => {
  const trace = `<pre>def authenticate(self, username=None, password=None, **kwargs):</pre>
<pre>    password = self.cleaned_data.get(&quot;password&quot;)</pre>
<pre>    user = check(request, username=username, password=password)</pre>
<pre>    token = request.headers[&quot;x-token&quot;]</pre>
<pre>TOKEN_FIELD = "csrf_token"
$secret = $this->config->secret;
  clientSecret: string;
</pre><table><tr><td>password</td><td><pre>&#x27;§&#x27;</pre></td></tr></table>`;
  expect(await bodyAfter(entry({ status: 500, type: 'text/html', body: trace.replace('§', 'sunshine') }))).toBe(trace);
});

test('a value that is found only in code is swept from the traffic only if it looks generated', async () => {
  const call = entry({ body: `["summer2024", "${KEY}"]` });
  expect(await bodyAfter(call, script(`f({password:"summer2024",apiKey:"${KEY}"})`))).toBe('["summer2024", "§"]');
});

test('a password is swept from strings and comments, and never from the program', async () => {
  const code = 'useEffect(f, "useEffect") // useEffect';
  expect(await bodyAfter(script(code), login('useEffect'))).toBe('useEffect(f, "§") // §');
  const long = `${'g();'.repeat(30_000)}${code}`;
  expect((await bodyAfter(script(long), login('useEffect'))).slice(120_000)).toBe('useEffect(f, "§") // §');
});

test('text that is only labelled as a script is swept like any other', async () => {
  expect(await bodyAfter(script('Wrong password: Tulip(Harbor 72'), login('Tulip(Harbor 72'))).toBe(
    'Wrong password: §',
  );
  expect(await bodyAfter(script(`access_token=${KEY}&expires=5`))).toBe('access_token=§&expires=5');
});

test('any script still parses, has the key redacted, and is unchanged by a second redaction', () => {
  const piece = fc.constantFrom(
    ...'password token= ?api_key= & : ; " \' ` \\ ${ } / * ( ) [ < a1 hunter22 %22 @host/'.split(' '),
    ...' |\n|é|Bearer |https://u:|cookie|sid=|4111111111111111'.split('|'),
    ` ${KEY} `,
  );
  const text = fc.string({ unit: piece, maxLength: 8 });
  const name = fc.constantFrom('password', 'token', 'apiKey', 'cookie', 'secrets', 'pin', 'nonce', 'name', 'value');
  const escaped = (value, special) => value.replace(/\\/g, '\\\\').replace(special, '\\$&').replace(/\n/g, '\\n');
  const { expression } = fc.letrec<{ expression: string }>((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      text.map((value) => JSON.stringify(value)),
      text.map((value) => `'${escaped(value, /'/g)}'`),
      fc.constantFrom('.5454545454545454', '4111111111111111', '/["\']token=a1b2c3d4/u', 'hunter22', 'a.token'),
      fc.tuple(text, tie('expression')).map(([value, inner]) => `\`${escaped(value, /[`$]/g)}\${${inner}}\``),
      fc.tuple(name, tie('expression'), fc.boolean()).map(([key, inner, q]) => `({${q ? `"${key}"` : key}:${inner}})`),
      fc.tuple(name, tie('expression')).map(([key, inner]) => `(${key}=${inner})`),
      fc.tuple(name, tie('expression')).map(([key, inner]) => `${key}("${key}",[${inner}])`),
      fc.tuple(name, tie('expression'), tie('expression')).map(([key, a, b]) => `(x?${key}=${a}:${b})`),
      fc.tuple(text, tie('expression')).map(([value, inner]) => `/*${value.replaceAll('*', '')} */${inner}`),
    ),
  }));
  return fc.assert(
    fc.asyncProperty(fc.array(expression, { minLength: 1, maxLength: 4 }), fc.nat(), async (statements, from) => {
      const code = statements.join(';\n');
      // The hardest password to sweep is one that also occurs as part of the script itself.
      const piece = code.slice(from % code.length, (from % code.length) + 10);
      const key = entry({ sent: { 'x-api-key': KEY } });
      const first = await load(har([script(`;${code}`), login(piece), key]));
      const after = textOfBody(first.entries[0].response.body);
      expect(() => new Script(after)).not.toThrow();
      expect(after).not.toContain(KEY);
      expect(textOfBody((await load(await first.exported())).entries[0].response.body)).toBe(after);
    }),
    { seed: 2, numRuns: 300 },
  );
});
