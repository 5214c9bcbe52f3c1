import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { entry, har } from '@harken/analyzer/testing';
import { expect, test } from 'vitest';
import { openShell } from '../testing.ts';

const SECRET = 'q7Zp2mXv9LcR4tWk8NsB3d';
const FILE = har([
  entry({ sent: { authorization: `Bearer ${SECRET}`, 'x-tenant': 'north' } }),
  entry({ url: 'https://api.shop.test/\u001b[2Jpay', status: 402, body: `{"message":"Declined for ${SECRET}"}` }),
]);

async function shellWith(content = FILE) {
  const shell = await openShell();
  await writeFile(path.join(shell.home, 'in.har'), content);
  return shell;
}

test('analyze prints the summary and the findings, with no secret and no escape sequence', async () => {
  const shell = await shellWith(gzipSync(FILE));
  const { code, stdout } = await shell.run(['analyze', 'in.har']);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^2 requests, 1 failed.*error: GET api\.shop\.test\/\[2Jpay answered 402\n {2}Request 1 \(.*\) got 402 \("Declined for REDACTED_token_\w+"\)/s,
  );
  expect(JSON.parse((await shell.run(['analyze', 'in.har', '--json'])).stdout)).toMatchObject({
    totalRequests: 2,
    partial: false,
    causes: [{ entries: [1] }],
    findings: [{ rule: 'request-failed', entries: [1] }],
  });
});

test('analyze ranks by a complaint, and compares with a capture that worked', async () => {
  const avatar = (more) => entry({ url: 'https://shop.test/avatar', method: 'PUT', post: '{}', ...more });
  const shell = await shellWith(
    har([avatar({ status: 400 }), entry({ url: 'https://shop.test/pay', post: '{}', status: 500, at: 900 })]),
  );
  await writeFile(path.join(shell.home, 'good.har'), har([avatar({ sent: { 'X-Shop': '7' } })]));
  const { stdout } = await shell.run([
    'analyze',
    'in.har',
    '--symptom',
    'My photo stays the same',
    '--base',
    'good.har',
  ]);
  expect(stdout).toMatch(
    /does not show why.\n\nerror: PUT shop.test\/avatar.*- In the base, .*`x-shop`.*error: POST shop.test\/pay/s,
  );
  expect(await shell.run(['analyze', 'in.har', '--base', 'none.har'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('none.har'),
  });
});

test('analyze reads a file in time order, and keeps its text inert in Markdown', async () => {
  const markup = '<img src=x> [a](http://b.test) `c';
  const shell = await shellWith(
    har([
      entry({ url: 'https://api.shop.test/orders', status: 401, at: 500, body: JSON.stringify({ message: markup }) }),
      entry({
        url: 'https://api.shop.test/auth/login',
        post: '{}',
        received: { 'Set-Cookie': `sid=${SECRET}; Path=/auth` },
      }),
    ]),
  );
  const { stdout } = await shell.run(['analyze', 'in.har', '--format', 'markdown']);
  expect(stdout).toContain('## 1. The cookie `sid` was not sent, because of Path');
  expect(stdout).toContain(String.raw`\<img src=x\> \[a\](http\://b.test)`);
});

test('redact writes a HAR to a file or a pipe, under a new key each time', async () => {
  const shell = await shellWith();
  const result = await shell.run(['redact', 'in.har', '-o', 'out.har', '--secret-name', 'tenant', '--json']);
  expect(JSON.parse(result.stdout)).toMatchObject({ entryCount: 2, handleCount: 2, partial: false });
  const texts = [
    await readFile(path.join(shell.home, 'out.har'), 'utf8'),
    (await shell.run(['redact', 'in.har'])).stdout,
  ];
  expect(texts.join()).not.toContain(SECRET);
  const [first, second] = texts.map((text) =>
    JSON.parse(text).log.entries[0].request.headers.map(({ value }) => value),
  );
  expect([first[0] === second[0], first[1].slice(0, 9), second[1]]).toEqual([false, 'REDACTED_', 'north']);
});

test.each([
  [['analyze', 'missing.har'], FILE, /cannot be read/],
  [['analyze', '.'], FILE, /is a folder/],
  [['analyze', 'in.har'], '<html>', /an HTML page/],
  [['redact', 'in.har', '-o', 'out.har'], '', /is empty/],
  [['redact', 'in.har', '-o', './in.har'], FILE, /is the input file/],
  [['redact', 'in.har', '-o', 'nowhere/out.har'], FILE, /cannot be written/],
])('%j fails with 2, says why and writes nothing', async (args, content, message) => {
  const shell = await shellWith(content);
  expect(await shell.run(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect([await readdir(shell.home), await readFile(path.join(shell.home, 'in.har'), 'utf8')]).toEqual([
    ['in.har'],
    content,
  ]);
});
