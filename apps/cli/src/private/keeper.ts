// The keeper is the process that runs a folder's private service. It stops shortly after the last bridge disconnects,
// even if that bridge was killed.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, rm } from 'node:fs/promises';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import path from 'node:path';
import { DataDirInUse, type RunningService, startService } from '@harken/api';
import { createToken, listTokens, revokeToken, SCOPES, signIn, signOut } from '@harken/contract';
import { createClient, outputOf } from '@harken/contract/client';
import { z } from 'zod';
import { DIST_DIR } from '../dist.ts';
import { readOwnFile, writeOwnFile } from '../own-files.ts';
import { stopSignal } from '../signals.ts';
import { Mirror } from './mirror.ts';
import { account, EXIT_TAKEN, filesFor, type KeeperStatus, type PrivateFiles } from './state.ts';

/** How long to keep running without a bridge. It is long enough for an MCP client to restart its server. */
const LINGER_MS = 3000;
const FIRST_HOLDER_MS = 15_000;
const TOKEN_NAME = 'harken mcp';

type Account = z.output<typeof account>;

const portOf = (server: Server): number => (server.address() as AddressInfo).port;

async function listen(port: number): Promise<Server> {
  const server = createServer().listen(port, '127.0.0.1');
  return once(server, 'listening').then(
    () => server,
    (error: unknown) => (port === 0 ? Promise.reject(error) : listen(0)),
  );
}

/** Reuses the previous run's ports if they are free, so that its links still work. */
async function choosePorts(file: string): Promise<number[]> {
  const last = (await readOwnFile(file, z.array(z.number()))) ?? [];
  const servers = [await listen(last[0] ?? 0), await listen(last[1] ?? 0), await listen(last[2] ?? 0)];
  const ports = servers.map(portOf);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

async function start(files: PrivateFiles, person: Account, signal: AbortSignal): Promise<RunningService> {
  const portsFile = path.join(files.dataDir, 'ports.json');
  const ports = await choosePorts(portsFile);
  // Do not pass on this shell's settings, which may point to a team's database or a public address.
  const env = {
    HARKEN_DATA_DIR: files.dataDir,
    HARKEN_PORT: String(ports[0]),
    HARKEN_PROXY_PORT: String(ports[1]),
    HARKEN_MOCK_PORT: String(ports[2]),
    HARKEN_ADMIN_EMAIL: person.email,
    HARKEN_ADMIN_PASSWORD: person.password,
    HARKEN_EGRESS_ALLOW: process.env.HARKEN_EGRESS_ALLOW,
    HARKEN_LOG_LEVEL: 'error',
  };
  const service = await startService({ env, distDir: DIST_DIR, signal });
  await writeOwnFile(portsFile, ports);
  return service;
}

/** Creates or reads the service's account. If two keepers start at once, the one that writes the file first wins. */
async function findAccount(files: PrivateFiles): Promise<Account> {
  await mkdir(path.dirname(files.dataDir), { recursive: true });
  await mkdir(files.dataDir, { recursive: true, mode: 0o700 });
  const made = { email: 'owner@harken.localhost', password: randomBytes(12).toString('hex') };
  await writeOwnFile(files.account, made, { keepExisting: true });
  const found = await readOwnFile(files.account, account);
  if (found) return found;
  throw new Error(`${files.account} is damaged. Delete ${files.dataDir}, and the folder's files are read again.`);
}

async function renewToken(baseUrl: string, person: Account, dataDir: string): Promise<string> {
  const response = await createClient({ baseUrl }).send(signIn, person);
  if (response.status === 401)
    throw new Error(
      `Its password was changed. Put the new one in ${path.join(dataDir, 'account.json')}, or delete that folder.`,
    );
  const project = (await outputOf(signIn, response)).projects[0]?.id;
  const api = createClient({ baseUrl, headers: { cookie: response.headers.getSetCookie()[0]?.split(';')[0] ?? '' } });
  for (const { id, name } of (await api.call(listTokens, { project })).items)
    if (name === TOKEN_NAME) await api.call(revokeToken, { project, id });
  const { token } = await api.call(createToken, { project, name: TOKEN_NAME, scopes: [...SCOPES] });
  await api.call(signOut, {});
  return token;
}

/** Tells connected bridges about the import's status. Resolves when no bridge has been connected for a while. */
function serveHolders(server: Server, mirror: Mirror, greeting: string, signal: AbortSignal): Promise<void> {
  const holders = new Set<Socket>();
  const tell = (socket: Socket): void =>
    void socket.write(`${JSON.stringify({ greeting, ...mirror.status } satisfies KeeperStatus)}\n`);
  mirror.on('status', () => holders.forEach(tell));
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      server.close();
      for (const socket of holders) socket.destroy();
      resolve();
    };
    let timer = setTimeout(end, FIRST_HOLDER_MS);
    if (signal.aborted) end();
    signal.addEventListener('abort', end);
    server.on('connection', (socket) => {
      clearTimeout(timer);
      holders.add(socket.resume().on('error', () => undefined));
      tell(socket);
      socket.on('close', () => {
        holders.delete(socket);
        if (holders.size === 0 && server.listening) timer = setTimeout(end, LINGER_MS);
      });
    });
  });
}

export async function keepPrivateService(folder: string): Promise<void> {
  const signal = stopSignal();
  const files = filesFor(folder);
  const person = await findAccount(files);
  const service = await start(files, person, signal).catch((error: unknown) => {
    if (!(error instanceof DataDirInUse)) throw error;
    process.exitCode = EXIT_TAKEN;
  });
  if (!service) return;
  let mirror: Mirror | undefined;
  try {
    const credential = { url: service.url, token: await renewToken(service.url, person, files.dataDir) };
    mirror = new Mirror(folder, credential, files.mirror);
    const server = await listen(0);
    const greeting = randomBytes(16).toString('hex');
    const held = serveHolders(server, mirror, greeting, signal);
    await writeOwnFile(files.state, { ...credential, holdPort: portOf(server), greeting });
    await held;
  } finally {
    await rm(files.state, { force: true });
    await mirror?.close();
    await service.stop();
  }
}
