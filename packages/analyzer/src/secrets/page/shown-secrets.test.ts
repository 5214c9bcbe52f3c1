// `§` represents a generated value that must become a handle, and `¤` one that must be kept.
import { expect, test } from 'vitest';
import { HANDLE } from '../../base/handles.ts';
import { entry, har, load, textOfBody } from '../../testing.ts';

const SECRET = '296b4308efade85272c42b9354ec687602329aab';
const HARMLESS = '5515386f59e4abedef6da72a9f86d081884c7d65';

async function redacted(sketch, options) {
  return textOfBody((await load(har([entry(sketch)]), options)).entries[0].response.body).replace(HANDLE, '§');
}

test.each([
  ['<div><p>Your token has been generated. Copy it now.</p></div><div class="flash"><p>§</p></div>'],
  ['<label>API key</label><div><input readonly value="§"></div><label>Client ID</label><code>¤</code>'],
  ['<h2>Done</h2><code id="new-access-token">§</code>'],
  ['<h2>Done</h2><pre>§</pre><p>Make sure to copy your token now.</p>'],
  ['<p>Personal access token:</p><button data-clipboard-text="§">Copy</button>'],
  ['<p>Your new token is <b>§</b>. Request ID: <b>¤</b></p>'],
  [
    `<table><thead><tr><th></th><th><a href="?o=1">Key</a></th><th>Commit</th></tr></thead>
     <tr><td><input type="checkbox"></td><th><a href="/1/">§</a></th><td>¤</td></tr></table>`,
  ],
  [
    '<table><tr><th colspan="2">User</th><th>user_pass</th></tr><tr><td>1</td><td>ada</td><td>§</td></tr></table>',
    'hunter22',
  ],
  ['<table><tr><th>Name</th><td>ci</td></tr><tr><th>Access token</th><td><span>§</span></td></tr></table>'],
  ['<h3>Recovery codes</h3><ul><li>§</li><li>§</li></ul>', 'a1b2c-3d4e5'],
  [
    '<form method="post"><input type="hidden" name="_t" value="§"><input type="hidden" name="last_commit" value="¤"></form>',
  ],
  ['<form method="post"><input type="hidden" name="§" value="1"></form>', SECRET.slice(0, 32)],
  [
    '<a href="/commit/¤">Rotate the API key</a><a href="/commit/¤">¤</a><p>Stop logging the user\'s session token</p><i>¤</i>',
  ],
  ['<label>Token for the feed (Atom/RSS) of <a href="/w">your pages</a> (current value: §)</label>'],
  ['<p>Your <b>API key</b> is&nbsp;§.</p><p>The token for this account is §</p>'],
  ['<p>The id of the token for the feed is ¤</p><p>The token for <b>ci</b> expired. The run is ¤</p>'],
  ['<p>Token for the feed</p><p>The latest entry is ¤</p><p>No token for the request whose id is ¤</p>'],
  ['<h2>Public key</h2><code>¤</code><pre><span class="token string">¤</span></pre>'],
  ['<h1>Invalid token</h1><p>Reference</p><p>¤</p>'],
])('%s', async (marked, secret = SECRET) => {
  const expected = marked.replaceAll('¤', HARMLESS);
  const page = expected.replaceAll('§', secret);
  expect(await redacted({ type: 'text/html', body: page })).toBe(expected);
  expect(await redacted({ body: JSON.stringify({ html: page }) })).toBe(JSON.stringify({ html: expected }));
});

test('a project can exempt a column or a label', async () => {
  const body = `<table><tr><th>Key</th></tr><tr><td>${SECRET}</td></tr></table><b>Key</b><i>${SECRET}</i>`;
  expect(await redacted({ type: 'text/html', body }, { exemptNames: ['key'] })).toBe(body);
});
