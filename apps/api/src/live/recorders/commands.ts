// The WebSocket on which the service tells a recorder about stops, breakpoint rules and breakpoint decisions.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Decision, RecorderState, Stage } from '@harken/analyzer/recorder';
import { postBatch } from '@harken/contract';
import { findLink } from '../../identity/links/links.ts';
import { checkMembership } from '../../identity/projects/require-access.ts';
import { trustOf } from '../../identity/projects/trust.ts';
import { HEARTBEAT_SECONDS, type Peer, StateSockets } from '../../operation/http/state-sockets.ts';
import { ApiError, toApiError } from '../../platform/api-error.ts';
import { Channel } from '../../platform/database/channel.ts';
import type { Sql } from '../../platform/database/connect.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { open } from '../../platform/keys/seal.ts';
import type { Services } from '../../platform/services.ts';
import { RECORDINGS_CHANNEL } from '../../store/captures/channel.ts';
import { findRecording } from './keys.ts';

const ADDRESS = /\/api\/v1\/recorders\/([\w-]{1,100})\?recorder=([\w-]{1,64})$/;
const MAX_RECORDERS = 200;
const CONFIRM_MS = 2000;

/** Makes every replica send the recording's state to its recorders. In a transaction, this happens at the commit. */
export async function notifyRecorders(sql: Transaction | Sql, key: number): Promise<void> {
  await sql`with raised as (update recordings set version = version + 1 where capture_key = ${key}) select pg_notify(${RECORDINGS_CHANNEL}, ${String(key)})`;
}

/** Notifies the recorders of each open recording of a project, and returns the keys of those recordings. */
export async function notifyProjectRecorders(sql: Sql, projectKey: number): Promise<number[]> {
  const rows = await sql<
    { key: number }[]
  >`select capture_key as key from recordings where project_key = ${projectKey}`;
  for (const { key } of rows) await notifyRecorders(sql, key);
  return rows.map(({ key }) => key);
}

/**
 * Waits briefly until the recorders have the current state, so that a new rule applies to a request sent right after
 * it.
 */
export async function awaitConfirmation(sql: Sql, key: number): Promise<void> {
  for (const deadline = Date.now() + CONFIRM_MS; Date.now() < deadline; await sleep(10)) {
    const behind = await sql`
      select from recorders r join recordings using (capture_key)
      where capture_key = ${key} and not finished and connected_until > now() and r.version < recordings.version
    `;
    if (behind.length === 0) return;
  }
}

async function stateOf(services: Services, key: number, recorder: string): Promise<RecorderState | undefined> {
  const { sql } = services;
  const [row] = await sql<{ version: number; drainTimeout: number | null; stages: Stage[] }[]>`
    select version, drain_timeout as "drainTimeout", array(
      select distinct stage from breakpoint_rules where capture_key = ${key} and enabled
        and exists (select from action_limits where project_key = r.project_key and intercept)
    ) as stages from recordings r where capture_key = ${key}
  `;
  const recording = await findRecording(services, key);
  if (!row || !recording) return undefined;
  const decided = await sql<{ id: string; decision: Buffer }[]>`
    select id, decision from pauses where capture_key = ${key} and recorder = ${recorder} and decision is not null and ends_at > now() - interval '5 seconds'
  `;
  const decisions = decided.map(
    ({ id, decision }) => JSON.parse(open(recording.ownKey, decision, id).toString()) as Decision,
  );
  const trust = await trustOf(services, recording.projectKey);
  return { ...row, options: recording.options, drainTimeout: row.drainTimeout ?? undefined, decisions, trust };
}

interface Recorder {
  readonly key: number;
  readonly recorder: string;
  readonly code: string;
}

export class RecorderSockets {
  readonly #sockets = new StateSockets<Recorder>((peer) => this.#sendState(peer));
  readonly #channel: Channel;
  readonly #onNotice = (key?: string): void =>
    this.#sockets.sendStateTo((client) => key === undefined || client.key === Number(key));

  constructor(private readonly services: Services) {
    this.#channel = new Channel(services.sql, RECORDINGS_CHANNEL);
  }

  /** Takes the connection if the request is from a recorder. */
  take(request: IncomingMessage, socket: Duplex): boolean {
    const [, code, recorder] = ADDRESS.exec(request.url ?? '') ?? [];
    if (!code || !recorder) return false;
    this.#admit(code, recorder).then(
      (key) => this.#sockets.accept(request, socket, { key, recorder, code }, (peer) => this.#follow(peer)),
      (error: unknown) =>
        socket.end(
          `HTTP/1.1 ${toApiError(error, this.services.log, postBatch.name).status} Refused\r\nConnection: close\r\n\r\n`,
          () => socket.destroy(),
        ),
    );
    return true;
  }

  close(): Promise<void> {
    return this.#sockets.close();
  }

  async #admit(code: string, recorder: string): Promise<number> {
    const { db, sql } = this.services;
    if (this.#sockets.isClosed) throw new ApiError(503, 'busy', 'The service is stopping.');
    const link = await findLink(db, postBatch, code);
    checkMembership(postBatch, link);
    await this.#channel.listen(this.#onNotice);
    const [row] = await sql<{ key: number }[]>`
      insert into recorders (project_key, capture_key, id, connected_until)
      select r.project_key, capture_key, ${recorder}, now() + make_interval(secs => ${2 * HEARTBEAT_SECONDS})
      from recordings r join captures c on c.key = capture_key
      where c.id = ${postBatch.input.parse(link.args).capture}
        and (select count(*) from recorders where capture_key = c.key and id <> ${recorder} and not finished) < ${MAX_RECORDERS}
      on conflict (capture_key, id) do update set connected_until = excluded.connected_until
      returning capture_key as key
    `;
    if (row) return row.key;
    throw new ApiError(409, 'recording_closed', 'The recording has ended.');
  }

  #follow(peer: Peer<Recorder>): void {
    const { sql } = this.services;
    const { key, recorder } = peer.client;
    const note = (change: ReturnType<Sql>): void => {
      if (!this.#sockets.isClosed)
        void peer.inTurn(() => sql`update recorders set ${change} where capture_key = ${key} and id = ${recorder}`);
    };
    peer.socket
      .on(
        'message',
        (version: Buffer) => /^\d{1,9}$/.test(version.toString()) && note(sql`version = ${Number(version.toString())}`),
      )
      .on('pong', () => note(sql`connected_until = now() + make_interval(secs => ${2 * HEARTBEAT_SECONDS})`))
      .on('close', () => note(sql`connected_until = null`));
  }

  async #sendState({ socket, client: { key, recorder, code } }: Peer<Recorder>): Promise<void> {
    checkMembership(postBatch, await findLink(this.services.db, postBatch, code));
    const state = await stateOf(this.services, key, recorder);
    if (state) socket.send(JSON.stringify(state));
    else socket.close();
  }
}
