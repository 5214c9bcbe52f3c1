// Starts the built service as a separate process, with its own data directory.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { chmod, mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

export const BIN = path.join(import.meta.dirname, '../bin/harken.mjs');
const ADMIN = { email: 'admin@example.test', password: 'a password for the benchmark' };

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function peakBytesOf(pid) {
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
  return Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]) * 1024 || undefined;
}

async function checked(request) {
  const reply = await request;
  if (!reply.ok) throw new Error(`${reply.url} answered ${reply.status}: ${await reply.text()}`);
  return reply;
}

function contentOf({ isError, content, structuredContent }) {
  if (isError) throw new Error(content[0].text);
  return structuredContent;
}

async function startService(dataDir, settings) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const inherited = Object.entries(process.env).filter(([name]) => !/^(HARKEN_|DATABASE_URL$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    HARKEN_PORT: String(port),
    HARKEN_DATA_DIR: dataDir,
    HARKEN_LOG_LEVEL: 'error',
    HARKEN_PROXY_PORT: 'off',
    HARKEN_MOCK_PORT: 'off',
    HARKEN_ADMIN_EMAIL: ADMIN.email,
    HARKEN_ADMIN_PASSWORD: ADMIN.password,
    ...settings,
  };
  const child = spawn(process.execPath, [BIN, 'serve'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(child, 'exit');
  const isReady = () =>
    fetch(`${url}/readyz`).then(
      (reply) => reply.ok,
      () => false,
    );
  while (!(await isReady())) {
    if (child.exitCode !== null) throw new Error('The service did not start.');
    await sleep(200);
  }

  const post = (route, headers, body) =>
    checked(
      fetch(url + route, {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),
    );
  const [cookie] = (await post('/api/v1/sessions', { origin: url }, ADMIN)).headers.getSetCookie()[0].split(';');
  const newToken = async (project = 'default') => {
    const made = await post(
      '/api/v1/tokens',
      { origin: url, cookie },
      { name: 'bench', project, scopes: ['read', 'write', 'record'] },
    );
    return `Bearer ${(await made.json()).token}`;
  };
  const authorization = await newToken();

  return {
    /** Creates a signed-in browser profile with an empty cache. */
    async signedIn(browser, options) {
      const context = await browser.newContext(options);
      const [name, value] = cookie.split('=');
      await context.addCookies([{ name, value, url }]);
      return context;
    },
    async upload(file, options = {}) {
      const body = createReadStream(file, { highWaterMark: 2 ** 20 });
      // With redirects allowed, fetch would keep a copy of the whole body.
      const init = { method: 'POST', headers: { authorization }, body, duplex: 'half', redirect: 'error' };
      return (await checked(fetch(`${url}/api/v1/captures?${new URLSearchParams(options).toString()}`, init))).json();
    },
    /** Calls the REST API, and rejects unless it succeeds. */
    fetch: (route, init = {}) => checked(fetch(url + route, { ...init, headers: { authorization, ...init.headers } })),
    /** Creates another project, and returns a function that calls the REST API in it. */
    async otherProject(name) {
      await post('/api/v1/projects', { origin: url, cookie }, { name });
      const headers = { authorization: await newToken(name) };
      return (route) => checked(fetch(url + route, { headers }));
    },
    async tool(name, args) {
      const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } };
      return contentOf((await (await post('/mcp', { authorization, accept: 'application/json' }, call)).json()).result);
    },
    /** Connects the MCP SDK's client with a new token. */
    async mcpClient() {
      const client = new Client({ name: 'bench', version: '0' });
      const requestInit = { headers: { authorization: await newToken() } };
      await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit }));
      return {
        tool: async (name, args) => contentOf(await client.callTool({ name, arguments: args })),
        close: () => client.close(),
      };
    },
    /**
     * The peak memory of the service and its worker threads, without Postgres. It is undefined on systems without
     * /proc.
     */
    peakBytes: () => peakBytesOf(child.pid),
    /** The peak memory of the shared proxy's process, which starts at its first connection. */
    async proxyPeakBytes() {
      const read = (file) => readFile(file, 'utf8').catch(() => '');
      for (const pid of (await read(`/proc/${child.pid}/task/${child.pid}/children`)).split(' '))
        if (pid && (await read(`/proc/${pid}/cmdline`)).includes('proxy.worker')) return peakBytesOf(pid);
      return undefined;
    },
    /**
     * The size of the tables and indexes. The write-ahead log is left out, because it does not grow with the stored
     * data.
     */
    async diskBytes() {
      const base = path.join(dataDir, 'postgres/cluster/base');
      const files = await readdir(base, { recursive: true });
      return (await Promise.all(files.map((file) => stat(path.join(base, file))))).reduce(
        (sum, { size }) => sum + size,
        0,
      );
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** Runs `work(service, folder)` on a fresh service and a scratch folder, and removes both. */
export async function withService(work, settings = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), 'harken-bench-'));
  try {
    // Under root, Postgres runs as another user, who must be able to enter this folder.
    await chmod(folder, 0o755);
    const service = await startService(path.join(folder, 'data'), settings);
    return await work(service, folder).finally(() => service.stop());
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
