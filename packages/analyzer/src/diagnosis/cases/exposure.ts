import { API, bearer, type Case, jwt, page, type Sketch } from '../testing.ts';

const TOKEN = jwt({ sub: 'shopper' });
const FOR_MAPS = jwt({ aud: 'https://tiles.maps.test' });
const signedIn: Sketch[] = [page(), { url: `${API}/me`, sent: bearer(TOKEN) }];
const KEY = 'k3Jd92LmQx7Vb41ZpTn8Rw';
const handedOn: Sketch[] = [
  page(),
  { url: `${API}/token`, body: JSON.stringify({ token: KEY }) },
  { url: 'https://chat.help.test/open', sent: bearer(KEY) },
];
const login = (origin: string): Sketch[] => [{ url: `${origin}/login`, post: '{"password":"plum-orbit-41"}' }];

export const EXPOSURE: readonly Case[] = [
  [
    'secret-to-third-party',
    'in a pixel',
    [...signedIn, { url: `https://pixel.tally.test/p.gif?u=${TOKEN}`, as: 'image' }],
    /sent to pixel.tally.test.*in its URL/s,
    [...signedIn, { url: `https://img.shop.test/p.gif?u=${TOKEN}`, as: 'image' }],
  ],
  [
    'secret-to-third-party',
    'in a header',
    [...signedIn, { url: 'https://tiles.maps.test/1', sent: bearer(TOKEN) }],
    /authorization header/,
    [
      page(),
      { url: `${API}/me`, sent: bearer(FOR_MAPS) },
      { url: 'https://tiles.maps.test/1', sent: bearer(FOR_MAPS) },
    ],
  ],
  [
    'secret-in-url',
    'a token',
    [{ url: `${API}/export?access_token=${TOKEN}` }],
    /as `access_token`/,
    [{ url: `${API}/logout?id_token_hint=${TOKEN}#access_token=${TOKEN}` }],
  ],
  [
    'credentials-over-http',
    'a password',
    login('http://shop.test'),
    /a password unencrypted/,
    login('http://localhost:3000'),
  ],
  [
    'credentials-over-http',
    'a header',
    [{ url: 'http://shop.test/me', sent: bearer(TOKEN) }],
    /`authorization` header/,
    [
      {
        url: 'http://shop.test/me',
        status: 307,
        sent: bearer(TOKEN),
        received: { 'Non-Authoritative-Reason': 'HSTS' },
      },
    ],
  ],
  [
    'secret-to-third-party',
    'an API key',
    [
      page(),
      { url: `${API}/me`, sent: { 'X-Api-Key': KEY } },
      { url: `https://pixel.tally.test/p.gif?k=${KEY}`, as: 'image' },
    ],
    /x-api-key/,
    [
      page(),
      { url: 'https://tiles.maps.test/1', sent: { 'X-Api-Key': KEY } },
      { url: `https://fonts.maps-cdn.test/1?key=${KEY}` },
    ],
  ],
  [
    'secret-to-third-party',
    'before its first use',
    [...handedOn, { url: `${API}/me`, sent: bearer(KEY) }],
    /sent to chat.help.test/,
    handedOn,
  ],
  [
    'secret-in-url',
    'in the path',
    [...signedIn, { url: `${API}/feed/${TOKEN}` }],
    /in the path/,
    [{ url: `${API}/feed/${TOKEN}` }],
  ],
  [
    'credentials-over-http',
    'a cookie of any name',
    [
      { ...login(API)[0], received: { 'Set-Cookie': `tide=${KEY}` } },
      { url: 'http://api.shop.test/me', sent: { Cookie: `tide=${KEY}` } },
    ],
    /cookie `tide`/,
    [{ url: 'http://api.shop.test/me', sent: { Cookie: `tide=${KEY}` } }],
  ],
];
