// Tests which values are found as secrets. `§` represents a secret, and marks exactly the text that its handle must
// replace.
import { describe, expect, test } from 'vitest';
import { base64url, cases, redacted, SECRET } from './testing.ts';

const JWT = `${base64url({ alg: 'HS256' })}.${base64url({ sub: 'u', sid: 'abc123' })}.${SECRET}`;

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
        '{"columns":["id","api_token","note"],"rows":[[1,"§","kept"],[2,"§",null]]}',
        ['{"rows":[["ada","§",{"a":["b"]}]],"cols":[{"name":"user"},{"name":"password"},{"name":"more"}]}', 'sunshine'],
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
        'id;"Access key";note\r\n1;"§";kept\r\n2;§;"a;b"\r\n',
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

test('a project adds and exempts names, in any spelling', async () => {
  const names = { secretNames: ['tenant ref', 'Geheimnis'], exemptNames: ['csrf_token', 'ab-test'] };
  expect(await redacted('json', '{"xTenantRef":"north","geheimnis":"a","CsrfToken":"abc","tenant":"b"}', names)).toBe(
    '{"xTenantRef":"§","geheimnis":"§","CsrfToken":"abc","tenant":"b"}',
  );
  expect(await redacted('header', `Cookie: ab_test=${SECRET}; tenant-ref=n`, names)).toBe(
    `Cookie: ab_test=${SECRET}; tenant-ref=§`,
  );
});
