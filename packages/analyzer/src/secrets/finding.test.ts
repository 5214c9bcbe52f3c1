// What is a secret, and what is not. `§` stands for a secret, and marks exactly what the handle must replace.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { entry, har, load, textOfBody } from '../testing.ts';
import { HANDLE } from './handles.ts';

const SECRET = 'q7Zp2mXv9LcR4tWk8NsB3d';
const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const JWT = `${base64url({ alg: 'HS256' })}.${base64url({ sub: 'u', sid: 'abc123' })}.${SECRET}`;

const PLACES = {
  url: (text) => [{ url: text }, (got) => got.url],
  json: (text) => [{ body: text }, (got) => textOfBody(got.response.body)],
  sent: (text) => [{ post: text }, (got) => textOfBody(got.request.body)],
  form: (text) => [
    { post: text, postType: 'application/x-www-form-urlencoded' },
    (got) => textOfBody(got.request.body),
  ],
  html: (text) => [{ body: text, type: 'text/html' }, (got) => textOfBody(got.response.body)],
  script: (text) => [{ body: text, type: 'text/javascript' }, (got) => textOfBody(got.response.body)],
  text: (text) => [{ body: text, type: 'text/plain' }, (got) => textOfBody(got.response.body)],
  header: (text) => {
    const [, name, value] = /^(:?[^:]+): (.*)$/s.exec(text);
    return [{ sent: { [name]: value } }, (got) => `${name}: ${got.request.headers[0].value}`];
  },
};

async function redacted(place, text, options) {
  const [sketch, pick] = PLACES[place](text);
  return pick((await load(har([entry(sketch)]), options)).entries[0]).replace(HANDLE, '§');
}

const cases = (byPlace) =>
  Object.entries(byPlace).flatMap(([place, texts]) => texts.map((text) => [place, ...[text].flat()]));

describe('by name', () => {
  test.each(
    cases({
      url: [
        'https://a.test/?x=1&access_token=§&y=2',
        'https://a.test/#id_token=§&state=s',
        'https://a.test/cb?code=§',
        ['https://a.test/cb?code=§&state=x', 'abcd'],
        'https://a.test/?key=§&oobCode=§',
        'https://a.test/?sidt=§&xsrfsig=§&vncticket=§&usertok=§&csrfkey=§&tokendata=§&devkey=§',
        ['https://a.test/?action=delete&nonce=§&security=§&sectok=§&fkey=§', '69731a31f0'],
        'https://a.test/?q=a%20b&token=§&flag#top',
        'https://a.test/reset-password/§?x=1',
        'https://a.test/accounts/password/reset/MTI/§/',
        'https://a.test/?X-Amz-Signature=§&X-Amz-Expires=60',
        ['https://a.test/?sessionId=§', 'abcdefghij'],
        'https://a.test/p;jsessionid=§?a=1',
        'https://a.test/?user%5Bpassword%5D=§&a=1',
        'https://a.test/?next=https%3A%2F%2Fb.test%2F%3Ftoken%3D§%26page%3D2',
        'https://a.test/?q=%7B%22apiKey%22%3A%22§%22%7D',
        'https://a.test/?token=%22§%22',
        'https://a.test/?authorization=Bearer+§',
        ['https://user:§@a.test/', 'p%40ss'],
      ],
      header: [
        'Authorization: Bearer §',
        'Authorization: Bearer Bearer §',
        'Authorization: Bearer  "§" ',
        'Authorization: Custom-Scheme §',
        'authorization: §',
        ['Proxy-Authorization: Basic §', 'YTpi'],
        'Authorization: Digest username="u", realm="r", nonce="§", response="§", qop=auth',
        'Authorization: AWS4-HMAC-SHA256 Credential=§/20260302/eu-west-1/s3/aws4_request, SignedHeaders=host, Signature=§',
        'Authorization: Token token="§"',
        'X-API-KEY: §',
        'Ocp-Apim-Subscription-Key: §',
        'x-amz-security-token: §',
        'X-Hub-Signature-256: §',
        'X-CSRFToken: §',
        'X-Acme-Key: §',
        'X-Token-Id: §',
        'Jenkins-Crumb: §',
        ['X-WP-Nonce: §', '5f3a9c01be'],
        'Set-Cookie: a=1; Path=/, remember=§; Secure',
        'Cookie: theme=dark; anything=§; lang=en',
        ['Cookie: PHPSESSID=§', 'abc'],
        'Cookie: a="§"',
        'Set-Cookie: x=§; Path=/a/long/enough/path; Expires=Wed, 21 Oct 2026 07:28:00 GMT; HttpOnly',
        'Sec-WebSocket-Protocol: graphql-transport-ws, §',
        'Link: <https://a.test/?token=§>; rel="next"',
        'X-Context: {"sessionToken":"§"}',
      ],
      json: [
        '{"a":{"clientSecret" : "§"},"b":1}',
        '{"REFRESH-TOKEN":"§"}',
        '{"API Key":"§","Password:":"§"}',
        '{"db.password":"§"}',
        '{"accesstoken":"§',
        '{"pass\\u0077ord":"§"}',
        ['{"password":"§","b":"c"}', 'a\\"b\\\\ c,}'],
        '{"api_keys":["§","§"],"n":["kept"]}',
        '{"token":{"value":"§","type":"bearer"}}',
        '{"tokens":{"access":"§","expires_at":"2026-03-02T10:00:00Z"}}',
        '{"cookies":[{"name":"n","value":"§","domain":"a.long.domain.test"}]}',
        '[{"name":"password","type":"text","value":"§"},{"name":"city","value":"kept"}]',
        '[{"value":"§","key":"API_TOKEN"}]',
        '{"headers":[["authorization","Basic §"]]}',
        '{"headers":{"Cookie":"theme=dark; sid=§"}}',
        '{"lines":["authorization: Bearer §","accept: */*"]}',
        '{"inner":"{\\"secret\\":\\"§\\"}"}',
        '{"link":"https:\\/\\/a.test\\/?a=1\\u0026token=§\\u0026b=2"}',
        '{"dsn":"Server=db;Password=§;Pool=1"}',
        '{"error":"Invalid token: §","m":"Invalid API key: §"}',
        '{"key":"§","access":"§","secret_id":"§","user[pw]":"§"}',
        ['{"senha":"§","пароль":"§","密码":"§","mot_de_passe":"§","passwordText":"§","security_answer":"§"}', 'hunter'],
        ['{"password":{"S":"§"},"secrets":{"db":"§"},"temporaryPassword":"§"}', 'Wrong Horse 12'],
        '{"tokens":{"refresh":{"value":"§"}}}',
        ['{"nonces":{"update":"§","site_status":"§"},"ajax_nonce":"§"}', '0206193093'],
        '{"password":{"digest":"§","algorithm":"sha-256"}}',
        '{"message":"Your new API key is §. Keep it safe."}',
        '{"message":"The token was created, and will not be shown again: §"}',
        '{"ParameterKey":"DBPassword","ParameterValue":"§"}',
        '{"rawHeaders":["Host","a","X-Api-Key","§"]}',
        '{"d":"§","kty":"EC","x":"f83OJ3D2xF1Bg8vub9tLe1gHMzV76e8T"}',
      ],
      sent: [
        ['{"password":"§"}', 'hunter'],
        ['{"password":"§"}', 'this must be the place'],
        ['login(password: "§")', ');odd+start'],
        '{"code":"§","state":"xyz"}',
        ['{"code":"§"}', '493817'],
        'login(password:"""§""")',
        '42["authenticate","§"]',
        '--b\r\nContent-Disposition: form-data; name="ctl00$Main$Password"\r\n\r\n§\r\n--b--',
        [
          '<member><name>password</name><value><string>§</string></value></member><key>pwd</key><string>§</string>',
          'hunter',
        ],
        '<a:Password><a:Value>§</a:Value></a:Password><ApiKeys><Item>§</Item><Item>§</Item></ApiKeys>',
        '{"grant_type":"authorization_code","code":"§"}',
        '{"query":"mutation { login(password: \\"§\\") { id } }"}',
        '--b\r\nContent-Disposition: form-data; name="user[password]"\r\nContent-Type: text/plain\r\n\r\n§\r\n--b--',
        ['<soap:Body><w:Password Type="text">§</w:Password></soap:Body>', 'a&amp;b c'],
      ],
      form: [
        ['a=1&passwd=§&b=2', "p;a'ss+w%26rd#"],
        'code=§&code_verifier=§',
        'password=§&note=a%20b&flag',
        'token=§&user%5Bname%5D=a',
        ['user%5Bpassword%5D=§&x=1', '%23Summer%26Winter%2042'],
        ['session%5Bemail%5D=me&session%5Bpassword%5D=§&session[pw]=§', 'letmein'],
        ['card%5Bnumber%5D=§&api+key=§', '4111+1111+1111+1111'],
        'SAMLResponse=§&RelayState=home',
        ['otp=§', '123456'],
      ],
      html: [
        '<input type="hidden" name="authenticity_token" value="§">',
        "<input value='§' id=pw type=password>",
        '<meta content="§" name="csrf-token"><meta name="author" content="kept">',
        '<div data-api-key="§" data-x="1">',
        '<div data-props="{&quot;token&quot;:&quot;§&quot;}">',
        '<a href="/r?a=1&amp;token=§&amp;b=2">',
        '<script>var a=1;window.config.apiKey = "§";</script>',
        '<script type="application/json">{"headers":{"x-api-key":["§"]},"token":{"value":"§"}}</script>',
        "<td>HTTP_AUTHORIZATION</td><td class=code><pre>'Token §'</pre></td><dt>X-Api-Key</dt><dd>§</dd>",
        ['<input value="§" name="password">', 'Secret<52x'],
        '<secret><![CDATA[§]]></secret>',
        '<param name="password">§</param>',
        ['<input name="screenoptionnonce" value="§"><input name="_ajax_nonce-reply" value="§">', '5fd2bef902'],
        ['<script>var s = {"nonce":"§"}; use(createNonceMiddleware( "§" ))</script>', '69731a31f0'],
        '<head data-crumb-value="§"><input name="form_key" value="§">',
      ],
      script: [
        "const c={authToken:'§',n:1}",
        'localStorage.setItem("token", "§")',
        'h["X-Api-Key"]=`§`',
        'fetch("/a?api_key=§")',
        'f({apiKeys:["§"]})',
        'const apiKey: string = "§";',
      ],
      text: [
        'DB_PASSWORD=§\nPORT=1',
        'aws_secret_access_key = §\n',
        'db:\n  password: §\n',
        '  [HTTP_X_API_KEY] => §\n',
        "{'password': b'§'}",
        'CONNECT\npasscode:§\n\n',
        'access_token=§&scope=repo',
      ],
    }),
  )('%s %s', async (place, marked, secret = SECRET) => {
    expect(await redacted(place, marked.replaceAll('§', secret))).toBe(marked);
  });

  test.each([
    ['script', 'const apiKey = "§";', 'summer2024'],
    ['script', 'f({password:"§"})', 'hunter2'],
    ['script', 'f({password:"§"})', 'Tulip-Harbor-72!'],
    ['script', 'connect("Server=db;Password=§;Pool=1")', 'Xy7#kLm9pQ2z'],
    ['json', '{"id":7,"name":"Ada Example","password":"§"}', 'Sunshine'],
    ['json', '{"password":"§"}', 'MySecretPassword'],
    ['sent', '{"password":"§"}', 'Passwort'],
    ['sent', '{"token":"§"}', 'hello'],
    ['text', 'refused User(name=ada, password=§)', 'sunshine'],
    ['text', 'POSTGRES_PASSWORD=§\n', 'password'],
    ['html', '<script type="application/json">{"password":"§"}</script>', 'sunshine'],
    ['text', 'A=1\nAPI_KEY=§\nB=2', 'Zk8s#7Hq2&LmX9'],
    ['text', 'DB_PASSWORD=§ # note', 'correct horse battery'],
    ['text', 'token=§ was refused', 'abc123'],
    ['header', 'Set-Cookie: secret=§; HttpOnly', 'a%20b'],
    ['json', '{"conn":"Server=x;Password=§;Database=d"}', 'Xy7#kLm9&pQ2z'],
    ['json', '{"otp":"§","recovery_codes":["§"],"secrets":{"db":"§"},"password_retype":"§"}', 'kwpar-tmuzo'],
    ['json', '{"passphrase":"§"}', 'Turkey show must go on'],
    ['json', '{"m":"Authorization: Bearer \\"§\\""}', 'x1y2z3'],
    ['sent', '{"password":"§"}', '$ECRET'],
    ['url', 'https://a.test/?code=§&state=x', 'test_auth_code'],
    ['url', 'https://a.test/?code=§', 'aBcDeFgHiJ'],
    ['header', 'Authorization: §', 'correct horse battery staple'],
  ])('a secret that a person made up: %s %s', async (place, marked, secret) => {
    expect(await redacted(place, marked.replaceAll('§', secret))).toBe(marked);
  });

  test('a number becomes a string, at any depth of escaping', async () => {
    expect(await redacted('sent', '{"pin":4821,"a":"{\\"cvv\\":123}"}')).toBe('{"pin":"§","a":"{\\"cvv\\":\\"§\\"}"}');
    expect(await redacted('json', '{"mfa_code":4822,"code":4822}')).toBe('{"mfa_code":"§","code":4822}');
    expect(await redacted('sent', '{"n":4111111111111111}')).toBe('{"n":"§"}');
  });
});

describe('by shape', () => {
  const pem = `-----BEGIN RSA PRIVATE KEY-----\n${SECRET}${SECRET}\n${SECRET}==\n-----END RSA PRIVATE KEY-----`;
  const saml = '<p:Response xmlns:p="urn:oasis:names:tc:SAML:2.0:protocol"></p:Response>';
  test.each([
    ['url', 'https://a.test/verify/§/done', JWT],
    ['text', 'It was §. Then', JWT],
    ['json', '{"x":"§"}', `${base64url({ alg: 'dir', enc: 'A256GCM' })}..iv.cipher.tag`],
    ['json', '{"x":"§"}', `ghp_${SECRET}`],
    ['json', '{"x":"§"}', `sk_live_${SECRET}`],
    ['json', '{"x":"§"}', `sk-proj-${SECRET}`],
    ['text', 'id §.', `AKIA${'Q7ZP2MXV9LCR4TWK'}`],
    ['url', 'https://hooks.slack.com/services/T01/B02/§', SECRET],
    ['text', 'a\n§\nb', pem],
    ['json', '{"x":"§","y":1}', pem.replaceAll('\n', '\\n')],
    ['text', 'cut §', pem.slice(0, 80)],
    ['text', 'curl -H "X: Bearer §" redis://:§@db', SECRET],
    ['url', 'https://§@git.test/repo', SECRET],
    ['json', '{"error":"The upstream refused Bearer § for this model"}', `lm-${SECRET}:${SECRET}`],
    ['text', 'sent Bearer §, which failed', `12|${SECRET}`],
    ...[
      `$2y$10$${SECRET}./${SECRET}abcdefg`,
      `$argon2id$v=19$m=65536,t=3,p=4$${SECRET}$${SECRET}`,
      `$P$B${SECRET}.8Qw1/zX`,
      `$6$rounds=5000$salt$${SECRET}${SECRET}`,
      `pbkdf2_sha256$600000$${SECRET}$${SECRET}=`,
      `scrypt:32768:8:1$${SECRET}$${SECRET}`,
      `{SSHA}${SECRET}${SECRET}`,
      `SCRAM-SHA-256$4096:${SECRET}==$${SECRET}=:${SECRET}=`,
      '*6BB4837EB74329105EE4568DDA7DC67ED2CA2AD9',
    ].map((hash) => ['json', '{"rows":[[1,"§"]]}', hash]),
    ['text', 'id,number\n12,§\n', '4111111111111111'],
    ['script', 'pay({number:"§"})', '4111111111111111'],
    ['text', 'paid by §.', '4111 1111 1111 1111'],
    ['json', '{"x":"§"}', '3782-822463-10005'],
    ['form', 'blob=§', encodeURIComponent(Buffer.from(saml).toString('base64'))],
    ['html', '<a>§</a>', '<saml:Assertion ID="1"><saml:Subject>u</saml:Subject></saml:Assertion>'],
    ['text', '§', Buffer.from(`\0\0\0\xff\n${JWT}`, 'latin1').toString('base64')],
    ['url', 'https://a.test/?state=§', base64url({ next: '/home', token: SECRET })],
  ])('%s %s', async (place, marked, secret) => {
    expect(await redacted(place, marked.replaceAll('§', secret))).toBe(marked);
  });
});

describe('what debugging needs stays', () => {
  test.each(
    cases({
      url: [
        `https://a.test/?pageToken=${SECRET}&next_token=${SECRET}&state=${SECRET}&nonce=${SECRET}`,
        'https://a.test/?code=US&key=price_ascending_order&author=x&keyword=passport&sid=0&second_pass=1',
        'https://a.test/?token=undefined&api_key=&secret=%5Bobject+Object%5D&password=null',
        'https://a.test/?code=access_denied&state=x&key=uploads/2024/IMG_20240102.png',
        'https://a.test/verify/email-address-of-the-user?code=AADSTS50011',
        'https://a.test/users/me@b.test?code=invalid_request',
        `https://a.test/?design=${SECRET}&cachekey=${SECRET}&tokenizer=${SECRET}&author=${SECRET}&newsid=x`,
      ],
      header: [
        'Authorization: Bearer undefined',
        'Authorization: Bearer ',
        'Authorization: Bearer {{token}}',
        'X-Api-Key: $API_KEY',
        'Set-Cookie: sid=deleted; Max-Age=0',
        'Set-Cookie: auth=true; HttpOnly',
        'Cookie: theme=dark; logged_in=true',
        'WWW-Authenticate: Bearer realm="api", error="invalid_token", resource_metadata="https://a.test/m"',
        'Access-Control-Allow-Credentials: true',
        'Access-Control-Allow-Headers: authorization, x-api-key',
        `Idempotency-Key: ${SECRET}`,
        `X-Request-Id: ${SECRET}`,
        `ETag: "${SECRET}"`,
        'x-ratelimit-remaining-tokens: 149984',
      ],
      json: [
        '{"token_type":"bearer","max_tokens":131072,"usage":{"total_tokens":1234567},"code":"E4012_BAD_THING"}',
        '{"token_endpoint":"https://a.test/token","auth":"none","password_policy":"strong","has_password":true}',
        '{"errors":{"password":["is too short (minimum is 8 characters)"],"token":"Token has expired"}}',
        '{"changePassword":"Change password","required":["password","email"]}',
        '{"prompt":"Enter your password:","next":"home"}',
        `{"cache_key":"${SECRET}","key_id":"${SECRET}","session":{"user":"${SECRET}"},"token":{"owner":"${SECRET}"}}`,
        '{"password_changed":"2024-01-02","password_state":"LOCKED","password_expires_in_days":365,"tokenBalance":"1200.50"}',
        '{"errors":{"password":["too_short"],"token":"Not found"},"authentication":"AUTHENTICATION_REQUIRED"}',
        '{"auth":"oauth2","service_key":"billing","required":["password","address1"],"access":"read-only"}',
        '{"id":4111111111111111,"orderId":"4111111111111111","path":"M.5454545454545454 0","de":"0,5454545454545454"}',
        '{"password":"Passwort","newPassword":"新しいパスワード","apiKey":"Clé API","forgotPassword":"Hilfe holen"}',
        '{"token":"hello","tokens":["Hel","lo"," 42","\\n"],"eos_token":"</s>"}',
        '{"token":"k8s_v12","logprob":-0.2}',
        '{"signature":"Best regards, Ada 2","token_url":"/oauth2/v2.0/token","token":"/oauth2/v2.0/token"}',
        '{"message":"duplicate key 9f86d081884c7d659a2feaa0c55ad015, in request 9f86d081884c7d659a2f"}',
        `{"nonce":"0x689056015818adbe","cspNonce":"${SECRET}","breadcrumb":"${SECRET}"}`,
        JSON.stringify({
          ...Object.fromEntries(['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].map((name) => [name, `Sanja ${name} ta`])),
          password: 'Liwengngada',
          secret: 'ciave',
        }),
        '{"id":4111111111111112,"f":0.4111111111111111,"t":1772445600000000}',
        `{"cursor":"${base64url({ after: 12_345, sort: 'created' })}"}`,
      ],
      sent: [JSON.stringify({ query: 'mutation L(\n $password: String!\n){ login(\n password: $password\n) }' })],
      script: [
        'a.token=b.token;x?token=e.t:0;fetch(u,{credentials:"same-origin"});alert("Password:"+p+"!")',
        'f({resetPassword:"reset-password",jwt:"JWT"},"authorization","The header to send")',
      ],
      html: [
        '<tr><td>Password</td><td>Role</td></tr>',
        '<input type="password" name="password" placeholder="Your password"><p>Basic information</p><code>x</code>',
        `<script nonce="${SECRET}">f()</script>`,
        '<p class="sk-circle-fade-animation-dot">',
      ],
    }),
  )('%s %s', async (place, text) => expect(await redacted(place, text)).toBe(text));
});

test('random bytes stay as they are', async () => {
  const body = Buffer.concat([
    createHash('shake256', { outputLength: 2 ** 21 }).digest(),
    Buffer.from('\xfepw=ab\x01', 'latin1'),
  ]);
  const { entries } = await load(har([entry({ body, type: 'image/png' })]));
  expect(entries[0].response.body.bytes.equals(body)).toBe(true);
});

test('a project adds and exempts names, in any spelling', async () => {
  const names = { secretNames: ['tenant ref', 'Geheimnis'], exemptNames: ['csrf_token', 'ab-test'] };
  expect(await redacted('json', '{"xTenantRef":"north","geheimnis":"a","CsrfToken":"abc","tenant":"b"}', names)).toBe(
    '{"xTenantRef":"§","geheimnis":"§","CsrfToken":"abc","tenant":"b"}',
  );
  expect(await redacted('header', `Cookie: ab_test=${SECRET}; tenant-ref=n`, names)).toBe(
    `Cookie: ab_test=${SECRET}; tenant-ref=§`,
  );
});
