// Tests the values that must not be redacted, although they look like secrets or have a secret name.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { entry, har, load } from '../testing.ts';
import { base64url, cases, redacted, SECRET } from './testing.ts';

describe('values that are needed for debugging are kept', () => {
  test.each(
    cases({
      url: [
        `https://a.test/?pageToken=${SECRET}&next_token=${SECRET}&state=${SECRET}&nonce=${SECRET}`,
        'https://a.test/?code=US&key=price_ascending_order&author=x&keyword=passport&sid=0&second_pass=1',
        'https://a.test/?token=undefined&api_key=&secret=%5Bobject+Object%5D&password=null',
        'https://a.test/?code=access_denied&state=x&key=uploads/2024/IMG_20240102.png',
        'https://a.test/verify/email-address-of-the-user?code=AADSTS50011',
        'https://a.test/users/me@b.test?code=invalid_request',
        'https://a.test/view?sw=1280&sh=720&pw=1280&ph=4100',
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
        '{"dependencies":{"jsonwebtoken":"^9.0.2","cookie":"0.6.0","express-session":"~1.17.3","passport-jwt":">=4.0.0 <5"}}',
        '{"password":"Wachtwurd:","private_key":"certs/server.key","accessKey":"b","csrfToken":"+\\\\"}',
        '{"aliases":["SORT:","SORTKEY:","STANDARDCATEGORYSORT:"]}',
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
      form: ['change_password=Save&remember_password=on&config%5Bautopasswd%5D=1'],
      script: [
        'a.token=b.token;x?token=e.t:0;fetch(u,{credentials:"same-origin"});alert("Password:"+p+"!")',
        'f({resetPassword:"reset-password",jwt:"JWT"},"authorization","The header to send")',
      ],
      html: [
        '<a href="/" accesskey="h">Home</a><a href="/e" accesskey="e E">Edit</a>',
        '<input type="checkbox" name="password" value="7"><input value="Go on" type="submit" name="password_button">',
        '<x-y :token="current" [password]="pw" share-passwords="share.encryptionPasswords" data-toggle-password="#pw">',
        '<tr><td>Password</td><td>Last changed 3 days ago</td></tr><tr><td>Session</td><td>2 hours</td></tr>',
        '<tr><td>Password</td><td>Role</td></tr>',
        '<input type="password" name="password" placeholder="Your password"><p>Basic information</p><code>x</code>',
        `<script nonce="${SECRET}">f()</script>`,
        '<p class="sk-circle-fade-animation-dot">',
      ],
    }),
  )('%s %s', async (place, text) => expect(await redacted(place, text)).toBe(text));
});

test.each([
  ['form', 'password=§', '1'],
  ['form', 'reset_password=§', 'sunshine'],
  ['sent', '{"password":"§"}', '1.2.3'],
  ['json', '{"accessKey":"§"}', 'storage-admin'],
  ['json', '{"wpa_psk":"§"}', 'Tulip-Harbor-72'],
  ['html', '<input type="radio" name="api_token" value="§">', SECRET],
  ['html', '<x-y :token="§">', SECRET],
  ['html', '<user name="ada" password="§"/>', 'copper.kettle'],
  ['script', 'set({"csrfToken":"§"})', `${SECRET}+\\\\`],
  ['script', 'set({csrfToken:"§",next:"home"})', `${SECRET}+\\\\`],
  ['text', 'Your API key for the shop is: §', SECRET],
  ['text', 'stored as :§', `pbkdf2:sha512:30000:64:c2FsdHNhbHQ=:${SECRET}==`],
])('a secret that resembles one of these is redacted: %s %s', async (place, text, secret) => {
  expect(await redacted(place, text.replace('§', secret))).toBe(text);
});

test('random bytes stay as they are', async () => {
  const body = Buffer.concat([
    createHash('shake256', { outputLength: 2 ** 21 }).digest(),
    Buffer.from('\xfepw=ab\x01', 'latin1'),
  ]);
  const { entries } = await load(har([entry({ body, type: 'image/png' })]));
  expect(entries[0].response.body.bytes.equals(body)).toBe(true);
});
