// Writes a HAR like those that a browser saves. Its bytes are mostly real scripts, source maps and style sheets from the
// installed packages, and random data in place of pictures. Each has a hash as its ETag, and each API call brings a new token.
import { createHash, randomBytes } from 'node:crypto';
import { open, readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';

const PACKAGES = path.join(import.meta.dirname, '../node_modules/.pnpm');
const [SMALLEST, LARGEST, PICTURE_BYTES] = [50_000, 4_000_000, 90_000];
const SESSION = randomBytes(24).toString('hex');

const sha1 = (text) => createHash('sha1').update(text).digest('hex');

async function filesIn(folder) {
  const found = [];
  for (const item of await readdir(folder, { withFileTypes: true })) {
    const file = path.join(folder, item.name);
    if (item.isDirectory()) found.push(...(await filesIn(file)));
    else if (item.isFile() && /\.(?:js|map|css)$/.test(file)) found.push({ file, size: (await stat(file)).size });
  }
  return found;
}

/** Returns a function that gives the nth text with a file ending. No two are the same, so that no result can be reused. */
function textsOf(files, ending) {
  const fitting = files.filter(({ file, size }) => file.endsWith(ending) && size > SMALLEST && size < LARGEST);
  const shuffled = fitting
    .map(({ file }) => [sha1(path.relative(PACKAGES, file)), file])
    .sort(([a], [b]) => a.localeCompare(b));
  return async (n) => (await readFile(shuffled[n % shuffled.length][1], 'utf8')) + ' '.repeat(n);
}

function entryOf(number, name, content) {
  return {
    startedDateTime: new Date(Date.UTC(2026, 0, 1) + number * 50).toISOString(),
    time: 40,
    request: {
      method: 'GET',
      url: `https://shop.test/${name}`,
      headers: [{ name: 'Cookie', value: `sid=${SESSION}` }],
    },
    response: { status: 200, headers: [{ name: 'ETag', value: `"${sha1(content.text)}"` }], content },
  };
}

/** Returns the number of entries. */
export async function writeBrowserFile(file, bytes) {
  const files = await filesIn(PACKAGES);
  const [script, map, style] = ['.js', '.map', '.css'].map((ending) => textsOf(files, ending));
  const output = await open(file, 'w');
  let [count, size] = [0, (await output.write('{"log":{"version":"1.2","entries":[')).bytesWritten];
  const add = async (name, mimeType, text, encoding) => {
    const entry = JSON.stringify(entryOf(count++, name, { mimeType, encoding, text }));
    size += (await output.write(count > 1 ? `,${entry}` : entry)).bytesWritten;
  };
  for (let round = 0; size < bytes; round += 1) {
    const customer = { id: round, firstName: 'Ines', lastName: 'Tarnowby', email: `customer-${round}@mail.test` };
    await add(`assets/part-${round}.js`, 'text/javascript', await script(round));
    if (round % 4 === 0) await add(`assets/part-${round}.js.map`, 'application/json', await map(round / 4));
    if (round % 16 === 0) await add(`assets/part-${round}.css`, 'text/css', await style(round / 16));
    await add(`pictures/${round}.jpg`, 'image/jpeg', randomBytes(PICTURE_BYTES).toString('base64'), 'base64');
    await add(
      `api/customers/${round}`,
      'application/json',
      JSON.stringify({ ...customer, csrfToken: randomBytes(24).toString('base64url') }),
    );
  }
  await output.write(']}}');
  await output.close();
  return count;
}
