// Compares the shared proxy, recording into the service, with mitmproxy writing its flows to a file. See
// docs/performance.md.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import http from 'node:http';
import https from 'node:https';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import tls from 'node:tls';
import { promisify } from 'node:util';
import { check, MACHINE, median, report, timed } from './figures.mjs';
import { BIN, freePort, withService } from './service.mjs';

const MITMDUMP = process.env.MITMDUMP ?? 'mitmdump';
const [ROUNDS, REQUESTS, CONNECTIONS] = [Number(process.env.ROUNDS ?? 5), 3000, 16];
const GIGABYTE = 2 ** 30;
const ITEMS = Array.from({ length: 16 }, (_, id) => ({
  id,
  name: `Product number ${id}`,
  price: id * 3.5,
  stock: true,
}));

async function startOrigin(folder) {
  const [key, cert] = [path.join(folder, 'key.pem'), path.join(folder, 'cert.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=bench'.split(' ');
  execFileSync('openssl', [...request, '-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', cert], {
    stdio: 'ignore',
  });
  const megabyte = Buffer.alloc(2 ** 20, 'x');
  const server = https.createServer({ key: await readFile(key), cert: await readFile(cert) }, ({ url }, response) => {
    if (url === '/large') return void Readable.from(Array(GIGABYTE / megabyte.length).fill(megabyte)).pipe(response);
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ url, items: ITEMS }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, cert, port: server.address().port };
}

/** Creates a keep-alive agent whose connections to the origin are tunnelled through the proxy. */
function agentFor(proxyUrl, ca, origin) {
  const { hostname: host, port, username, password } = new URL(proxyUrl);
  const headers = password ? { 'proxy-authorization': `Basic ${btoa(`${username}:${password}`)}` } : {};
  const agent = new https.Agent({ keepAlive: true });
  agent.createConnection = (_options, done) =>
    void http
      .request({ host, port, headers, method: 'CONNECT', path: `127.0.0.1:${origin.port}`, agent: false })
      .on('connect', (_answer, socket) => done(null, tls.connect({ socket, ca, host: '127.0.0.1' })))
      .on('error', done)
      .end();
  return agent;
}

/** Returns the length of the response body. */
function get(agent, { port }, route) {
  const headers = { accept: 'application/json', authorization: 'Bearer q8Zr2LmX0vTb7KpWc4Nd', 'user-agent': 'bench' };
  return new Promise((resolve, reject) =>
    https
      .get({ agent, host: '127.0.0.1', port, path: route, headers }, (answer) => {
        if (answer.statusCode !== 200) return reject(new Error(`${route} answered ${answer.statusCode}.`));
        let bytes = 0;
        answer
          .on('data', (chunk) => (bytes += chunk.length))
          .on('end', () => resolve(bytes))
          .on('error', reject);
      })
      .on('error', reject),
  );
}

async function load(agent, origin) {
  let sent = 0;
  const client = async () => {
    while (sent < REQUESTS) await get(agent, origin, `/items/${sent++}`);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  agent.destroy();
}

async function startMitmproxy(folder, origin) {
  const [port, flows] = [await freePort(), path.join(folder, 'flows')];
  const settings = [`confdir=${folder}`, `ssl_verify_upstream_trusted_ca=${origin.cert}`].flatMap((each) => [
    '--set',
    each,
  ]);
  const args = ['-q', '--listen-host', '127.0.0.1', '-p', String(port), '-w', flows, ...settings];
  const child = spawn(MITMDUMP, args, { stdio: 'inherit' });
  const exited = once(child, 'exit');
  const stop = () => (child.kill(), exited);
  while (child.exitCode === null) {
    await sleep(300);
    const ca = await readFile(path.join(folder, 'mitmproxy-ca-cert.pem')).catch(() => undefined);
    const agent = () => agentFor(`http://127.0.0.1:${port}`, ca, origin);
    if (ca && (await get(agent(), origin, '/').catch(() => 0))) return { agent, flows, stop };
  }
  throw new Error('mitmdump did not start.');
}

/**
 * `stored` includes the wait until the service has every entry, so that queueing cannot make the result look better.
 */
async function harkenRound(service, origin) {
  const { capture, proxyUrl, caCertificate } = await service.tool('start_recording', {});
  const passing = await timed(() => load(agentFor(proxyUrl, caCertificate, origin), origin));
  const storing = await timed(async () => {
    for (;;) {
      const { totalRequests, pendingRequests, dropped } = await service.tool('get_recording_status', { capture });
      if (dropped > 0 || totalRequests - pendingRequests >= REQUESTS) return;
      await sleep(50);
    }
  });
  const { totalRequests, failedRequests, dropped, gaps } = await service.tool('stop_recording', { capture });
  check('The recording', totalRequests, REQUESTS);
  check('Failures, drops and gaps', failedRequests + dropped + gaps, 0);
  return { passed: passing.ms, stored: passing.ms + storing.ms };
}

async function download(service, origin) {
  const { capture, proxyUrl, caCertificate } = await service.tool('start_recording', {});
  const { result, ms } = await timed(() => get(agentFor(proxyUrl, caCertificate, origin), origin, '/large'));
  check('The download', result, GIGABYTE);
  check('Its recording', (await service.tool('stop_recording', { capture })).totalRequests, 1);
  const peak = await service.proxyPeakBytes();
  if (peak) report("1 GB download, the proxy's memory", peak / 1e6, 200, ' MB', `in ${(ms / 1000).toFixed(1)} s`);
}

async function downloadLocally(folder, origin) {
  const curl = `curl -qsSf -o /dev/null https://127.0.0.1:${origin.port}/large && grep VmHWM /proc/$PPID/status`;
  const args = [BIN, 'record', '--out', path.join(folder, 'large.har'), '--', 'sh', '-c', curl];
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: origin.cert };
  const { stdout } = await promisify(execFile)(process.execPath, args, { env });
  report('The same through `harken record`', (Number(/\d+/.exec(stdout)[0]) * 1024) / 1e6, 200, ' MB');
}

async function compare(service, origin, mitmproxy) {
  const rounds = [];
  // The first round is only a warm-up.
  for (let round = 0; round <= ROUNDS; round++) {
    const ours = await harkenRound(service, origin);
    const { ms: theirs } = await timed(() => load(mitmproxy.agent(), origin));
    if (round > 0) rounds.push({ ...ours, theirs });
  }
  check("mitmproxy's file", (await stat(mitmproxy.flows)).size > REQUESTS * ROUNDS * 1000, true);
  const rate = (ms) => Math.round((REQUESTS * 1000) / ms);
  for (const [name, key] of [
    ['Harken, answered', 'passed'],
    ['Harken, answered and stored', 'stored'],
    ['mitmproxy', 'theirs'],
  ]) {
    const rates = rounds.map((round) => rate(round[key]));
    console.log(`${name.padEnd(36)}${`${median(rates)}/s`.padStart(8)}   rounds: ${rates.join(', ')}`);
  }
  const share = median(rounds.map(({ stored, theirs }) => stored / theirs));
  report("Time to store, over mitmproxy's", share, 0.5, '×', `${(1 / share).toFixed(1)} times its rate, none lost`);
}

let version;
try {
  [version] = execFileSync(MITMDUMP, ['--version'], { encoding: 'utf8' }).split('\n');
} catch {
  throw new Error('mitmdump was not found. Install mitmproxy, as from conda-forge, or set MITMDUMP to its path.');
}
console.log(`${MACHINE}; ${version}`);
const folder = await mkdtemp(path.join(tmpdir(), 'harken-bench-proxy-'));
const origin = await startOrigin(folder);
try {
  const settings = {
    HARKEN_PROXY_PORT: String(await freePort()),
    HARKEN_EGRESS_ALLOW: '127.0.0.1',
    NODE_EXTRA_CA_CERTS: origin.cert,
  };
  await withService(async (service) => {
    await download(service, origin);
    if (process.platform === 'linux') await downloadLocally(folder, origin);
    const mitmproxy = await startMitmproxy(folder, origin);
    await compare(service, origin, mitmproxy).finally(mitmproxy.stop);
  }, settings);
} finally {
  origin.server.close().closeAllConnections();
  await rm(folder, { recursive: true, force: true });
}
