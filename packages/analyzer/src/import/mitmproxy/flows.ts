// Walks through a flow file, and yields a HAR entry for each HTTP flow.
import { tooManyEntries } from '../../base/capture-error.ts';
import { formatBytes } from '../../base/format.ts';
import type { JsonObject } from '../../base/json.ts';
import type { Limits } from '../../base/limits.ts';
import { counted } from '../../base/plural.ts';
import { harMessages, MESSAGES_LOST, Notes } from '../file/proxied.ts';
import type { Source } from '../file/source.ts';
import { entryOf, statusOf } from './entry.ts';
import { messagesOf } from './messages.ts';
import { type Span, Tnetstrings, UnreadableValue } from './tnetstrings.ts';
import { type Fields, fieldsOf, listOf, positiveOf, stringOf } from './values.ts';

const NEWEST_FORMAT = 21;
const MAX_PASSWORDS = 100;

export class Flows {
  /** These fields are complete only after `entries()` has finished. */
  readonly notes: Notes = new Notes();
  readonly proxyPasswords: Set<string> = new Set();
  count = 0;
  version = '';

  readonly #values: Tnetstrings;
  readonly #connections = new Set<number>();
  /** The handshakes in an old file, by id. Each waits for the later flow that has its socket's messages. */
  readonly #handshakes = new Map<string, Span>();

  constructor(
    private readonly source: Source,
    private readonly limits: Limits,
  ) {
    this.#values = new Tnetstrings(source, limits);
  }

  async *entries(): AsyncGenerator<JsonObject> {
    for (let [position, seen] = [0, 0]; position < this.source.size; seen += 1) {
      const span = await this.#values.spanAt(position);
      if (!span) {
        const isLineEnd = this.source.size - position <= 2 && !(await this.source.read(position, 2)).toString().trim();
        if (!isLineEnd)
          this.notes.warnOfLoss(`The file is cut short or broken after ${counted(seen, 'complete flow')}`);
        break;
      }
      if (seen >= this.limits.entries) throw tooManyEntries(this.limits.entries);
      const entry = await this.#convert(span);
      if (entry) yield entry;
      position = span.end + 1;
    }
    for (const span of this.#handshakes.values()) yield this.#entryOf(await this.#read(span));
  }

  /** Returns no fields if the flow is unreadable. */
  async #read(span: Span): Promise<Fields> {
    try {
      return fieldsOf(await this.#values.read(span));
    } catch (error) {
      if (error instanceof UnreadableValue) return fieldsOf(undefined);
      throw error;
    }
  }

  async #convert(span: Span): Promise<JsonObject | undefined> {
    const flow = await this.#read(span);
    const type = stringOf(flow.get('type')) || 'http';
    this.#note(flow);
    if (type === 'websocket') return this.#joinToHandshake(flow);
    if (type !== 'http') {
      const kind = ['tcp', 'udp', 'dns'].includes(type) ? type.toUpperCase() : 'Unknown kinds of';
      this.notes.warn(`${kind} flows were left out, because Harken reads only HTTP and WebSockets`);
    } else if (!fieldsOf(flow.get('request')).has('method')) {
      this.notes.warnOfLoss(`A flow that is damaged or over ${formatBytes(this.limits.entryBytes)} was skipped`);
    } else {
      const id = stringOf(flow.get('id'));
      if (statusOf(flow) !== 101 || flow.has('websocket') || id.length > 100 || this.#handshakes.has(id))
        return this.#entryOf(flow);
      this.#handshakes.set(id, span);
    }
    return undefined;
  }

  #note(flow: Fields): void {
    // Before format 4, the version is that of mitmproxy itself, as a list of numbers.
    const format = positiveOf(flow.get('version'));
    const release = listOf(flow.get('version')).slice(0, 3);
    this.version ||= format ? `flow format ${format}` : release.map((part) => positiveOf(part) ?? 0).join('.');
    if (format && format > NEWEST_FORMAT)
      this.notes.warn(
        `The flow format is newer than version ${NEWEST_FORMAT}, which is the newest that Harken knows, so parts of it may be missing`,
      );
    const password = stringOf(listOf(fieldsOf(flow.get('metadata')).get('proxyauth'))[1]);
    if (password && password.length < 1000 && this.proxyPasswords.size < MAX_PASSWORDS)
      this.proxyPasswords.add(password);
  }

  async #joinToHandshake(socket: Fields): Promise<JsonObject | undefined> {
    const id = stringOf(
      fieldsOf(socket.get('metadata')).get('websocket_handshake') ?? fieldsOf(socket.get('handshake_flow')).get('id'),
    );
    const span = this.#handshakes.get(id);
    this.#handshakes.delete(id);
    if (span) return this.#entryOf(await this.#read(span), socket);
    this.notes.warn('The messages of a WebSocket were left out, because its handshake is not in the file');
    return undefined;
  }

  #entryOf(flow: Fields, socket = fieldsOf(flow.get('websocket'))): JsonObject {
    this.count += 1;
    const entry = entryOf(flow, this.#connections, this.limits);
    if (socket.size === 0) return entry;
    const onLoss = (): void => this.notes.warnOfLoss(MESSAGES_LOST);
    const messages = harMessages(messagesOf(socket, onLoss), this.limits, onLoss);
    return { ...entry, _resourceType: 'websocket', _webSocketMessages: messages };
  }
}
