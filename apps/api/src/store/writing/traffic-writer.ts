import {
  type Body,
  type Carrier,
  clip,
  DigestTable,
  decodedJson,
  type EntryWithTraits,
  failureMessage,
  type Header,
  hasContent,
  identityOf,
  type Message,
  messagePattern,
  PHASES,
  type Secret,
  SIDES,
  type Side,
  type SideName,
} from '@harken/analyzer';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { type CaptureKeys, ownedBy } from '../scope.ts';
import { CopyTable, copyInto, type Destination, type Memory } from './copy-table.ts';

const BATCH_BYTES = 2 * 2 ** 20;
/** A search reads this many characters of a decoded body. */
const MAX_DECODED = 4_000_000;
const MAX_REMEMBERED_HEADERS = 20_000;
/** The columns that are copied into each table, after the project's and the capture's keys. */
const COLUMNS = {
  entries: `index status failed pending started_at duration size transfer_size
    host url method scheme path resource_type priority from_cache third_party websocket
    error failure_message failure_pattern status_text page_ref server_address message_count weight ${PHASES.join(' ')}
    request_version request_type request_state request_body request_headers_size request_body_size request_headers
    response_version response_type response_state response_body response_headers_size response_body_size response_headers`,
  headers: 'id name value',
  bodies: 'id length text bytes decoded',
  messages: 'index position time opcode direction event_name event_id state length text bytes decoded',
  extras: 'index fields',
  handles: 'identity arrived facts',
  originals: 'identity sealed',
};

function lengthOf(body: Body): number {
  if (body.state === 'text') return body.text.length;
  return body.state === 'binary' ? body.bytes.length : 0;
}

/** Writes the columns `length`, `text`, `bytes` and `decoded`. */
function writeContent(table: CopyTable, carrier: Carrier): void {
  const { body } = carrier;
  const decoded = decodedJson(carrier);
  const text = body.state === 'text' ? body.text : null;
  const bytes = body.state === 'binary' ? body.bytes : text?.includes('\0') ? Buffer.from(text) : null;
  table
    .integer(lengthOf(body))
    .text(bytes ? null : text)
    .bytea(bytes)
    .text(decoded === undefined ? null : clip(decoded, MAX_DECODED));
}

/**
 * The ids at which a writer starts numbering headers and bodies. No existing row or other writer may use ids from there
 * on.
 */
export interface FirstIds {
  readonly header: number;
  readonly body: number;
}

/** Writes one capture's rows in a transaction. It sends one batch to Postgres while it collects the next. */
export class TrafficWriter {
  #destination: Destination;
  readonly #firstIds: FirstIds;
  readonly #projectKey: number;
  readonly #captureKey: number;
  readonly #tables: Record<keyof typeof COLUMNS, CopyTable>;
  readonly #all: CopyTable[];

  readonly #headerIds = new DigestTable();
  /**
   * A cache of header ids by object identity. The redactor returns the same object for a repeated header, so this saves
   * hashing it.
   */
  readonly #recentHeaders = new Map<Header, number>();
  #recentCharacters = 0;
  readonly #lastHeaders = new Map<SideName, { headers: readonly Header[]; ids: number[] }>();
  readonly #bodyIds = { text: new DigestTable(), binary: new DigestTable() };
  #sending: Promise<void> = Promise.resolve();

  constructor(
    destination: Destination,
    projectKey: number,
    captureKey: number,
    firstIds: FirstIds = { header: 0, body: 0 },
    memory: Memory = ArrayBuffer,
  ) {
    const table = (name: keyof typeof COLUMNS): CopyTable =>
      new CopyTable(name, `project_key capture_key ${COLUMNS[name]}`, memory);
    this.#tables = {
      entries: table('entries'),
      headers: table('headers'),
      bodies: table('bodies'),
      messages: table('messages'),
      extras: table('extras'),
      handles: table('handles'),
      originals: table('originals'),
    };
    this.#all = Object.values(this.#tables);
    this.#firstIds = firstIds;
    this.#destination = destination;
    this.#projectKey = projectKey;
    this.#captureKey = captureKey;
  }

  get isFull(): boolean {
    return this.#all.reduce((bytes, table) => bytes + table.bytes, 0) >= BATCH_BYTES;
  }

  /** Switches to a new transaction, for a capture that is written in several. No batch may be in flight. */
  continueIn(transaction: Transaction): void {
    this.#destination = copyInto(transaction);
  }

  /** Adds messages to an entry, and returns their total weight. */
  addMessages(index: number, firstPosition: number, messages: readonly Message[]): number {
    let weight = 0;
    for (const [at, { time, opcode, direction, eventName, eventId, body }] of messages.entries()) {
      const row = this.#row(this.#tables.messages)
        .integer(index)
        .integer(firstPosition + at)
        .double(time)
        .smallint(opcode);
      writeContent(row.text(direction).text(eventName).text(eventId).text(body.state), { body, opcode });
      weight += 100 + lengthOf(body);
    }
    return weight;
  }

  /** Adds an entry. If its messages were already written with `addMessages`, `apart` gives their number and weight. */
  add({ entry, traits }: EntryWithTraits, apart?: { count: number; weight: number }): void {
    const { index, request, response, messages } = entry;
    const extras = entry.extras && JSON.stringify(entry.extras);
    if (extras) this.#row(this.#tables.extras).integer(index).text(extras);
    let weight = entry.url.length + (extras?.length ?? 0) + lengthOf(request.body) + lengthOf(response.body);
    weight += apart?.weight ?? this.addMessages(index, 0, messages);
    for (const { headers } of [request, response])
      for (const { name, value } of headers) weight += name.length + value.length;

    const message = failureMessage(entry);
    const row = this.#row(this.#tables.entries)
      .integer(index)
      .smallint(entry.status)
      .boolean(traits.failed)
      .boolean(entry.pending);
    row.double(entry.startedAt).double(entry.duration).double(entry.size).double(entry.transferSize);
    row.text(traits.host).text(entry.url).text(entry.method).text(traits.scheme).text(traits.path);
    row
      .text(traits.resourceType)
      .text(traits.priority)
      .boolean(traits.fromCache)
      .boolean(traits.thirdParty)
      .boolean(traits.websocket);
    row
      .text(entry.error)
      .text(message)
      .text(message && messagePattern(message));
    row
      .text(entry.statusText)
      .text(entry.pageRef)
      .text(entry.serverAddress)
      .integer(apart?.count ?? messages.length)
      .integer(Math.min(weight, 2 ** 30));
    for (const phase of PHASES) row.double(entry.timings[phase]);
    for (const name of SIDES) {
      const side = entry[name];
      row.text(side.httpVersion).text(side.mimeType).text(side.body.state).integer(this.#bodyId(side));
      row.double(side.headersSize).double(side.bodySize).integers(this.#idsOf(name, side.headers));
    }
  }

  addHandle({ handle, facts, original }: Secret): void {
    this.#row(this.#tables.handles)
      .text(identityOf(handle))
      .boolean(original === undefined)
      .text(JSON.stringify(facts));
  }

  addOriginal(identity: string, sealed: Buffer): void {
    this.#row(this.#tables.originals).text(identity).bytea(sealed);
  }

  /** Waits until the previous batch is stored, and starts sending the current one. */
  async flush(): Promise<void> {
    await this.#sending;
    this.#sending = this.#destination(this.#all.filter(({ bytes }) => bytes > 0).map((table) => table.take()));
    // The next `flush` or `settled` reports a failure. Until then it must not count as an unhandled rejection.
    this.#sending.catch(() => undefined);
  }

  /** Sends all remaining rows and waits for them, so that the transaction is free for other queries. */
  async finish(): Promise<void> {
    await this.flush();
    await this.settled();
  }

  /** Resolves when no batch is in flight. The transaction must not end before that. */
  settled(): Promise<void> {
    return this.#sending;
  }

  #row(table: CopyTable): CopyTable {
    return table.row().integer(this.#projectKey).integer(this.#captureKey);
  }

  /** Most headers are at the same position as in the previous entry, so check there before looking one up. */
  #idsOf(side: SideName, headers: readonly Header[]): number[] {
    const last = this.#lastHeaders.get(side);
    const ids = headers.map(
      (header, at) => (last?.headers[at] === header ? last.ids[at] : undefined) ?? this.#headerId(header),
    );
    this.#lastHeaders.set(side, { headers, ids });
    return ids;
  }

  #headerId(header: Header): number {
    const recent = this.#recentHeaders.get(header);
    if (recent !== undefined) return recent;
    const known = this.#headerIds.size;
    const number = this.#headerIds.add(`${header.name}\0${header.value}`);
    const id = this.#firstIds.header + number;
    if (number === known) this.#row(this.#tables.headers).integer(id).text(header.name).text(header.value);
    this.#recentCharacters += header.value.length;
    if (this.#recentHeaders.size >= MAX_REMEMBERED_HEADERS || this.#recentCharacters > BATCH_BYTES) {
      this.#recentHeaders.clear();
      this.#recentCharacters = 0;
    }
    this.#recentHeaders.set(header, id);
    return id;
  }

  /** Text bodies get even ids and binary bodies get odd ids, because the same bytes can be stored in both forms. */
  #bodyId(side: Side): number | null {
    const { body } = side;
    if (!hasContent(body)) return null;
    const ids = this.#bodyIds[body.state];
    const known = ids.size;
    const number = ids.add(body.state === 'text' ? body.text : body.bytes);
    const id = (Math.ceil(this.#firstIds.body / 2) + number) * 2 + (body.state === 'text' ? 0 : 1);
    if (number === known) writeContent(this.#row(this.#tables.bodies).integer(id), side);
    return id;
  }
}

/** Creates a writer that adds rows to an existing capture. */
export async function continueWriting(sql: Transaction, capture: CaptureKeys): Promise<TrafficWriter> {
  const next = (table: string) =>
    sql`(select coalesce(max(id), -1) + 1 from ${sql(table)} where ${ownedBy(sql, capture)})`;
  const first = onlyRow(await sql<FirstIds[]>`select ${next('headers')} as header, ${next('bodies')} as body`);
  return new TrafficWriter(copyInto(sql), capture.projectKey, capture.key, first);
}
