import { expect, test } from 'vitest';
import { entry, har, load } from '../../testing.ts';
import type { ThreadResult } from './share.ts';

const TOKEN = 'k8Hq2ZpX7vLm4NcR9tYb';
const ETAG = '"9f86d081884c7d659a2feaa0c55ad015"';

/** A block has 256 entries, so the entry at index 300 belongs to the second thread. */
function fileWith(special: Record<number, object>) {
  return har(
    Array.from({ length: 700 }, (_, at) => special[at] ?? entry({ at, time: 0, url: `https://cdn.other.test/${at}` })),
  );
}

async function loadTogether(file: string, limits = {}) {
  const entryLengths = new Int32Array(1000);
  let found: ThreadResult[] = [];
  let tell;
  const exchange = (position: number) => (own: ThreadResult) => {
    const all = found;
    all[position] = structuredClone(own);
    if (!all[1 - position]) return new Promise<ThreadResult[]>((resolve) => (tell = resolve));
    found = [];
    tell(all);
    return Promise.resolve(all);
  };
  const share = (position: number) => ({ position, count: 2, entryLengths, exchange: exchange(position) });
  return Promise.all(
    [0, 1].map((position) => load(file, { limits, guessableKey: Buffer.alloc(32, 2), share: share(position) })),
  );
}

test('two threads give the same entries, handles and warnings as one', async () => {
  const file = fileWith({
    1: entry({ time: 0, body: `echo ${TOKEN} and correct-horse-9`, received: { ETag: ETAG } }),
    2: { ...entry({ time: 0 }), startedDateTime: 'never' },
    300: entry({
      time: 5,
      url: 'https://shop.test/',
      type: 'text/html',
      sent: { cookie: `sid=${TOKEN}` },
      post: '{"password":"correct-horse-9"}',
    }),
    301: entry({ sent: { 'If-None-Match': ETAG } }),
    302: { ...entry(), startedDateTime: 'never' },
    303: { neither: true },
    600: entry({ sent: { authorization: `Bearer ${TOKEN}` } }),
  });
  const alone = await load(file, { guessableKey: Buffer.alloc(32, 2) });
  const [first, second] = await loadTogether(file);
  expect([first.rows.length, second.rows.length]).toEqual([444, 255]);
  expect([...first.rows, ...second.rows].sort((a, b) => a.entry.index - b.entry.index)).toEqual(alone.rows);
  expect(JSON.stringify(alone.rows)).not.toMatch(/k8Hq|correct-horse|9f86d0/);
  expect(new Set([...first.secrets, ...second.secrets].map(({ handle }) => handle))).toEqual(
    new Set(alone.secrets.map(({ handle }) => handle)),
  );
  first.capture.warningLog.merge(second.capture.warningLog.kinds);
  expect(first.capture.warnings).toEqual(alone.capture.warnings);
});

test("a form in one thread's entries reveals the password in another thread's entries", async () => {
  const file = fileWith({
    1: entry({ url: 'https://shop.test/', type: 'text/html', body: '<form><input type="password" name="f2"></form>' }),
    2: entry({ body: 'echo correct-horse-9' }),
    300: entry({ url: 'https://shop.test/', post: '{"f2":"correct-horse-9"}' }),
  });
  for (const { rows } of await loadTogether(file)) expect(JSON.stringify(rows)).not.toContain('correct-horse');
});

test.each([0, 2, 300])('the digest of a body that only echoes a secret is replaced in entry %i too', async (at) => {
  const file = fileWith({
    1: entry({ body: `echo ${TOKEN}`, received: { ETag: ETAG } }),
    [at]: entry({ url: `https://shop.test/a?v=${JSON.parse(ETAG)}` }),
    600: entry({ sent: { authorization: `Bearer ${TOKEN}` } }),
  });
  for (const { rows } of [await load(file), ...(await loadTogether(file))])
    expect(JSON.stringify(rows)).not.toContain('9f86d0');
});

test('a limit applies to the total of both threads', async () => {
  const file = fileWith({
    1: entry({ sent: { 'x-api-key': TOKEN } }),
    300: entry({ sent: { 'x-api-key': `${TOKEN}2` } }),
  });
  await expect(loadTogether(file, { secrets: 1 })).rejects.toThrow('distinct secrets');
});
