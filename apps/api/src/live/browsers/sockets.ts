// The WebSocket on which the service tells a paired browser about its recordings and commands.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type BrowserRecording, type BrowserState, type Command, NOT_PAIRED, reportTargets } from '@harken/contract';
import { findLink, type Link } from '../../identity/links/links.ts';
import { checkMembership } from '../../identity/projects/require-access.ts';
import { HEARTBEAT_SECONDS, type Peer, StateSockets } from '../../operation/http/state-sockets.ts';
import { ApiError } from '../../platform/api-error.ts';
import { Channel } from '../../platform/database/channel.ts';
import type { Sql } from '../../platform/database/connect.ts';
import type { Services } from '../../platform/services.ts';
import { RECORDINGS_CHANNEL } from '../../store/captures/channel.ts';
import { findRecording } from '../recorders/keys.ts';

const CHANNEL = 'browsers';
const ADDRESS = /\/api\/v1\/pairings\/([\w-]{1,100})$/;
/** A browser's tabs stay listed for this long after it disconnects, which gives it time to reconnect. */
const GRACE_SECONDS = 3;

export const commandPlace = (id: string): string => `browser command ${id}`;

/** Makes the replica that holds the browser's WebSocket send it the current state. */
export async function tellBrowser(sql: Sql, id: string): Promise<void> {
  await sql`select pg_notify(${CHANNEL}, ${id})`;
}

async function stateOf(
  services: Services,
  { linkId, project, person }: Link,
  connected: BrowserConnection,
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
  // Mark commands as sent before sending them. A lost command only times out, but a script that ran twice could place
  // an order twice.
  const due = await sql<{ id: string; sealed: Buffer }[]>`
    with due as (update browser_commands set sent = true where browser_id = ${linkId} and not sent returning *)
    select id, sealed from due order by created_at
  `;
  const commands = due.map(({ id, sealed }) => JSON.parse(keys.unwrap(sealed, commandPlace(id)).toString()) as Command);
  return { project: { id: project.id, name: project.name }, email: person.email, recordings, commands };
}

interface BrowserConnection {
  readonly code: string;
  readonly connection: string;
  browserId?: string;
  /**
   * The recordings that the browser was last told about. They are remembered here, because a recording that has ended
   * no longer refers to its browser.
   */
  captureKeys?: number[];
}

export class BrowserSockets {
  readonly #sockets = new StateSockets<BrowserConnection>((peer) =>
    this.#sendState(peer).catch((error: unknown) =>
      error instanceof ApiError ? peer.socket.close(NOT_PAIRED) : Promise.reject(error),
    ),
  );
  readonly #listening: readonly (readonly [Channel, (notice?: string) => void])[];

  constructor(private readonly services: Services) {
    const sockets = this.#sockets;
    this.#listening = [
      [
        new Channel(services.sql, CHANNEL),
        (id) => sockets.sendStateTo(({ browserId }) => id === undefined || browserId === id),
      ],
      [
        new Channel(services.sql, RECORDINGS_CHANNEL),
        (key) => sockets.sendStateTo(({ captureKeys = [] }) => captureKeys.includes(Number(key))),
      ],
    ];
  }

  /**
   * Takes the connection if the request is from a paired browser. The code is checked after the handshake, because a
   * browser does not tell an extension why a handshake failed.
   */
  take(request: IncomingMessage, socket: Duplex): boolean {
    const code = ADDRESS.exec(request.url ?? '')?.[1];
    if (!code) return false;
    this.#sockets.accept(request, socket, { code, connection: randomUUID() }, (peer) =>
      peer.socket.on('close', () => {
        if (!this.#sockets.isClosed) void peer.inTurn(() => this.#keep(peer.client, GRACE_SECONDS));
      }),
    );
    return true;
  }

  close(): Promise<void> {
    return this.#sockets.close();
  }

  async #keep({ browserId, connection }: BrowserConnection, seconds: number): Promise<void> {
    if (!browserId) return;
    await this.services.sql`
      update browsers set connected_until = now() + make_interval(secs => ${seconds}) where id = ${browserId} and connection = ${connection}
    `;
  }

  async #sendState({ socket, client }: Peer<BrowserConnection>): Promise<void> {
    const { services } = this;
    const link = await findLink(services.db, reportTargets, client.code);
    checkMembership(reportTargets, link);
    if (!client.browserId) {
      await Promise.all(this.#listening.map(([channel, listener]) => channel.listen(listener)));
      client.browserId = link.linkId;
      await services.sql`update browsers set connection = ${client.connection} where id = ${link.linkId}`;
    }
    await this.#keep(client, 2.5 * HEARTBEAT_SECONDS);
    socket.send(JSON.stringify(await stateOf(services, link, client)));
  }
}
