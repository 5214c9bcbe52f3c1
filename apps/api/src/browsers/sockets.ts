// The WebSocket over which a paired browser hears of its recordings and commands.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type BrowserRecording, type BrowserState, type Command, NOT_PAIRED, reportTargets } from '@harken/contract';
import { type WebSocket, WebSocketServer } from 'ws';
import { Channel } from '../database/channel.ts';
import type { Sql } from '../database/connect.ts';
import { findLink, type Link } from '../links/index.ts';
import { checkMembership } from '../operations/authorize.ts';
import { ApiError } from '../operations/errors.ts';
import { RECORDINGS_CHANNEL } from '../recordings/commands.ts';
import { findRecording } from '../recordings/keys.ts';
import type { Services } from '../services.ts';

const CHANNEL = 'browsers';
const ADDRESS = /\/api\/v1\/pairings\/([\w-]{1,100})$/;
/** Chrome suspends an extension's worker after 30 s without a message, and a ping is none. */
const BEAT_SECONDS = 15;
/** Its tabs stay listed while it connects again. */
const GRACE_SECONDS = 3;

export const commandPlace = (id: string): string => `browser command ${id}`;

/** Has whichever replica holds the browser's WebSocket send its state. */
export async function tellBrowser(sql: Sql, id: string): Promise<void> {
  await sql`select pg_notify(${CHANNEL}, ${id})`;
}

async function stateOf(
  services: Services,
  { linkId, project, person }: Link,
  connected: Connected,
): Promise<BrowserState> {
  const { sql, keys } = services;
  const recordings: BrowserRecording[] = [];
  const open = await sql<{ key: number; name: string; target: string | null }[]>`
    select key, name, target_id as target from browser_recordings join captures on key = capture_key where browser_id = ${linkId} order by key
  `;
  connected.captureKeys = open.map(({ key }) => key);
  for (const { key, name, target } of open) {
    const recording = await findRecording(services, key);
    if (recording?.access.link) recordings.push({ capture: recording.id, name, link: recording.access.link, target });
  }
  // Marked before it is sent: a script that is lost is a timeout, and one that ran twice could be an order placed twice.
  const due = await sql<{ id: string; sealed: Buffer }[]>`
    with due as (update browser_commands set sent = true where browser_id = ${linkId} and not sent returning *)
    select id, sealed from due order by created_at
  `;
  const commands = due.map(({ id, sealed }) => JSON.parse(keys.unwrap(sealed, commandPlace(id)).toString()) as Command);
  return { project: { id: project.id, name: project.name }, email: person.email, recordings, commands };
}

interface Connected {
  readonly code: string;
  readonly connection: string;
  browserId?: string;
  /** The recordings that it was last told of. One that has ended no longer names its browser. */
  captureKeys?: number[];
  /** States go out one after the other, so that an older one never follows a newer. */
  telling: Promise<unknown>;
  isAlive: boolean;
}

export class BrowserSockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 16 });
  readonly #connected = new Map<WebSocket, Connected>();
  readonly #timer = setInterval(() => this.#beat(), BEAT_SECONDS * 1000).unref();
  #listening: Promise<unknown> | undefined;
  #isClosed = false;

  constructor(private readonly services: Services) {}

  /** Whether the request is a browser's. It is admitted afterwards, since a browser is not told why an upgrade failed. */
  take(request: IncomingMessage, socket: Duplex): boolean {
    const code = ADDRESS.exec(request.url ?? '')?.[1];
    if (code) this.#server.handleUpgrade(request, socket, Buffer.alloc(0), (opened) => this.#serve(opened, code));
    return code !== undefined;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#timer);
    this.#server.close();
    await Promise.allSettled(Array.from(this.#connected, ([socket, { telling }]) => (socket.terminate(), telling)));
  }

  #serve(socket: WebSocket, code: string): void {
    const connected: Connected = { code, connection: randomUUID(), telling: Promise.resolve(), isAlive: true };
    this.#connected.set(socket, connected);
    socket.on('error', () => undefined).on('pong', () => (connected.isAlive = true));
    socket.on('close', () => {
      this.#connected.delete(socket);
      if (!this.#isClosed) connected.telling.then(() => this.#keep(connected, GRACE_SECONDS)).catch(() => undefined);
    });
    this.#tell(socket, connected);
  }

  async #keep({ browserId, connection }: Connected, seconds: number): Promise<void> {
    if (!browserId) return;
    await this.services.sql`
      update browsers set connected_until = now() + make_interval(secs => ${seconds}) where id = ${browserId} and connection = ${connection}
    `;
  }

  async #listen(): Promise<void> {
    const { sql } = this.services;
    this.#listening ??= Promise.all([
      new Channel(sql, CHANNEL).listen((id) => this.#tellEach(({ browserId }) => id === undefined || browserId === id)),
      new Channel(sql, RECORDINGS_CHANNEL).listen((key) =>
        this.#tellEach(({ captureKeys = [] }) => captureKeys.includes(Number(key))),
      ),
    ]);
    await this.#listening.catch((error: unknown) => ((this.#listening = undefined), Promise.reject(error)));
  }

  #tellEach(isConcerned: (connected: Connected) => boolean): void {
    for (const [socket, connected] of this.#connected) if (isConcerned(connected)) this.#tell(socket, connected);
  }

  #tell(socket: WebSocket, connected: Connected): void {
    const { services } = this;
    const send = async (): Promise<void> => {
      if (socket.readyState !== socket.OPEN) return;
      const link = await findLink(services.db, reportTargets, connected.code);
      checkMembership(reportTargets, link);
      if (!connected.browserId) {
        await this.#listen();
        connected.browserId = link.linkId;
        await services.sql`update browsers set connection = ${connected.connection} where id = ${link.linkId}`;
      }
      await this.#keep(connected, 2.5 * BEAT_SECONDS);
      socket.send(JSON.stringify(await stateOf(services, link, connected)));
    };
    connected.telling = connected.telling
      .then(send)
      .catch((error: unknown) => (error instanceof ApiError ? socket.close(NOT_PAIRED) : socket.terminate()));
  }

  #beat(): void {
    for (const [socket, connected] of this.#connected) {
      if (connected.isAlive) socket.ping();
      else socket.terminate();
      connected.isAlive = false;
      this.#tell(socket, connected);
    }
  }
}
