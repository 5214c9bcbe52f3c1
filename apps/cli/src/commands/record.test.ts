import { spawnSync } from 'node:child_process';
import { readFile, symlink, writeFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import path from 'node:path';
import { startTestApp } from '@harken/api/testing';
import { addTrustedAuthorities } from '@harken/contract';
import { listening, type Origin, originAuthority, startOrigin } from '@harken/proxy/testing';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { openShell } from '../testing.ts';

const SECRET = 'q8Zr2LmX0vTb7KpWc4Nd';
const answer: RequestListener = ({ url }, response) =>
  response.writeHead(200, { 'content-type': 'text/plain' }).end(`got ${url};`);

let [plain, secure, wayOut]: Origin[] = [];
beforeAll(async () => {
  const refusing = createServer((_request, response) => response.writeHead(403).end()).on('connect', (_, socket) =>
    socket.on('error', () => undefined).end('HTTP/1.1 403 Forbidden\r\n\r\n'),
  );
  [plain, secure, wayOut] = await Promise.all([
    startOrigin('http', answer),
    startOrigin('h2', answer),
    listening(refusing),
  ]);
});
afterAll(() => [plain, secure, wayOut].forEach((origin) => origin.close()));

/** Traffic that is not for loopback, such as Chrome's own requests, goes to an upstream proxy that refuses it. */
async function recordingShell() {
  const shell = await openShell();
  const trusted = path.join(shell.home, 'origins.pem');
  await writeFile(trusted, (await originAuthority()).cert);
  const env = {
    ...Object.fromEntries(
      ['http_proxy', 'https_proxy', 'no_proxy']
        .flatMap((name) => [name, name.toUpperCase(), `npm_config_${name}`])
        .map((name) => [name, /no_proxy/i.test(name) ? '' : wayOut.url]),
    ),
    NODE_EXTRA_CA_CERTS: trusted,
  };
  const har = () => readFile(path.join(shell.home, 'out.har'), 'utf8');
  return {
    home: shell.home,
    har,
    start: (args: string[], more = {}) => shell.start(['record', ...args], { ...env, ...more }),
    record: (args: string[], more = {}) => shell.run(['record', ...args], { ...env, ...more }),
    rows: async (): Promise<string[]> =>
      JSON.parse(await har()).log.entries.map(({ request, response }) => `${response.status} ${request.url}`),
  };
}

const OUT = ['--out', 'out.har'];
const node = (script: string): string[] => ['--', process.execPath, '--input-type=module', '-e', script];

test("Node's fetch, http and https are recorded into a redacted file, and the exit code is passed on", async () => {
  const { record, rows, har } = await recordingShell();
  const outcome = await record([
    ...OUT,
    ...node(`
      import http from 'node:http';
      import https from 'node:https';
      import { text } from 'node:stream/consumers';
      const headers = { authorization: 'Bearer ${SECRET}' };
      for (const [url, { get }] of [['${plain.url}', http], ['${secure.url}', https]]) {
        process.stdout.write(await (await fetch(url + '/fetch', { headers })).text());
        process.stdout.write(await text(await new Promise((resolve) => get(url + '/get', resolve))));
      }
      await fetch('https://shop.test/');
      process.exitCode = 3;`),
  ]);
  expect(outcome).toMatchObject({ code: 3, stdout: 'got /fetch;got /get;'.repeat(2) });
  expect(outcome.stderr).toContain('Recorded 5 requests: out.har');
  expect(await rows()).toEqual([
    ...[plain, secure].flatMap(({ url }) => [`200 ${url}/fetch`, `200 ${url}/get`]),
    '0 https://shop.test/',
  ]);
  expect(await har()).toContain('the upstream proxy answered 403');
  expect(await har()).not.toContain(SECRET);
});

test('curl and Python are recorded, and an excluded host is still trusted', async () => {
  const { record, rows } = await recordingShell();
  const python = '/usr/bin/python3 -c "import sys, urllib.request as u; [u.urlopen(a).read() for a in sys.argv[1:]]"';
  const urls = `${plain.url}/a ${secure.url}/b ${secure.url.replace('127.0.0.1', 'localhost')}/c`;
  const outcome = await record([
    ...OUT,
    '--exclude',
    'localhost',
    '--',
    'sh',
    '-c',
    `curl -qsS ${urls} && ${python} ${urls}`,
  ]);
  expect(outcome).toMatchObject({ code: 0, stdout: 'got /a;got /b;got /c;' });
  const both = [`200 ${plain.url}/a`, `200 ${secure.url}/b`];
  expect(await rows()).toEqual([...both, ...both]);
});

test.runIf(spawnSync('javac', ['-version']).status === 0)(
  'Java is recorded, and keeps its own authorities',
  async () => {
    const { home, record, rows } = await recordingShell();
    const source = `
    import java.net.http.*;
    class Get {
      public static void main(String[] urls) throws Exception {
        for (var url : urls) {
          var request = HttpRequest.newBuilder(java.net.URI.create(url)).build();
          System.out.print(HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());
        }
        var store = new java.io.File(System.getProperty("javax.net.ssl.trustStore"));
        System.out.print(java.security.KeyStore.getInstance(store, "changeit".toCharArray()).size() > 1);
      }
    }`;
    await writeFile(path.join(home, 'Get.java'), source);
    const outcome = await record([...OUT, '--', 'java', 'Get.java', `${plain.url}/a`, `${secure.url}/b`]);
    expect(outcome).toMatchObject({ code: 0, stdout: 'got /a;got /b;true' });
    expect(await rows()).toEqual([`200 ${plain.url}/a`, `200 ${secure.url}/b`]);
  },
);

test("without --out it records into the service, and trusts the project's authorities", async () => {
  const app = await startTestApp();
  onTestFinished(() => app.close());
  const project = await app.project();
  const { token } = await project.admin.token(project, ['read', 'record']);
  await project.admin.call(addTrustedAuthorities, { pem: (await originAuthority()).cert });
  const { record } = await recordingShell();
  const curl = ['curl', '-qfso', 'body', '-H', `Authorization: Bearer ${SECRET}`, `${secure.url}/a`];
  const outcome = await record(['--json', '--', ...curl], {
    HARKEN_URL: app.url,
    HARKEN_TOKEN: token,
    NODE_EXTRA_CA_CERTS: '',
  });
  expect(outcome).toMatchObject({ code: 0, stderr: expect.stringContaining('Recording to ') });
  expect(JSON.parse(outcome.stdout)).toMatchObject({ entryCount: 1, exitCode: 0, warnings: [] });
});

test('an argument with a space stays one argument when the platform is said to be Windows', async () => {
  const { home, record } = await recordingShell();
  const [pretend, program] = [path.join(home, 'windows.cjs'), path.join(home, 'printf.exe')];
  await writeFile(pretend, "Object.defineProperty(process, 'platform', { value: 'win32' });");
  await symlink('/usr/bin/printf', program);
  const outcome = await record([...OUT, '--', program, '[%s]', '--grep', 'log in', 'a&b'], {
    NODE_OPTIONS: `--require ${pretend}`,
    TEMP: home,
  });
  expect(outcome).toMatchObject({ code: 0, stdout: '[--grep][log in][a&b]' });
});

test('it exits with the reason if it cannot make its temporary folder', async () => {
  const { home, record } = await recordingShell();
  const outcome = await record([...OUT, '--', 'true'], { TMPDIR: path.join(home, 'missing') });
  expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining('mkdtemp') });
});

test('a run that recorded nothing says why', async () => {
  const { record } = await recordingShell();
  const missing = await record([...OUT, '--', 'no-such-program']);
  expect(missing.code).toBe(127);
  expect(missing.stderr).toMatch(/could not be started.*Nothing was recorded. No connection reached the proxy/s);
  const filtered = await record([...OUT, '--include', 'shop.test', '--', 'curl', '-qs', plain.url]);
  expect(filtered.code).toBe(0);
  expect(filtered.stderr).toContain('Nothing was recorded. Its traffic was left out by --include');
});

test('a kill ends the command, and the recording is still saved', async () => {
  const { start, rows } = await recordingShell();
  const script = `console.log(await (await fetch('${plain.url}/a')).text()); setInterval(() => {}, 1000);`;
  const { child, stdout, ended } = start([...OUT, ...node(script)]);
  await vi.waitFor(() => expect(stdout()).toContain('got'), { timeout: 50_000 });
  child.kill();
  expect((await ended).code).toBe(143);
  expect(await rows()).toEqual([`200 ${plain.url}/a`]);
});

test('--browser records Chrome, which accepts the certificates', async () => {
  const { record, rows } = await recordingShell();
  const flags = ['--headless', '--no-sandbox', '--disable-gpu', '--dump-dom'];
  const outcome = await record([...OUT, '--browser', '--', ...flags, `${secure.url}/page`], {
    CHROME_PATH: process.env.HARKEN_TEST_BROWSER,
  });
  expect(outcome.code).toBe(0);
  expect(await rows()).toContain(`200 ${secure.url}/page`);
  expect((await rows()).filter((row) => !row.includes(secure.url) && !/^(?:0|403) /.test(row))).toEqual([]);
});
