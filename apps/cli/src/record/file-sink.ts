// Records traffic into a file, without a service.
import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type JsonObject, messageFields, objectOf, textOf } from '@harken/analyzer';
import { type RecorderEvent, type RecordingOptions, recordsUrl } from '@harken/analyzer/recorder';
import { Outbox, type Sink } from '@harken/proxy';

/**
 * The memory limit for the messages of all open sockets and streams. Their entries cannot be written until they close.
 */
const MAX_MESSAGE_BYTES = 256 * 2 ** 20;

/** Collects the raw traffic in an unlinked temporary file. It is redacted all at once when the recording ends. */
export class FileSink implements Sink {
  readonly outbox: Outbox = new Outbox((events, isFinal) =>
    this.#write(events, isFinal).catch((error: unknown) => void (this.failure ??= error)),
  );
  failure: unknown;
  #count = 0;
  #messageBytes = 0;
  readonly #messages = new Map<number, { list: JsonObject[]; bytes: number }>();

  private constructor(
    readonly options: RecordingOptions,
    readonly file: FileHandle,
  ) {}

  static async open(options: RecordingOptions, creator: JsonObject): Promise<FileSink> {
    const name = path.join(tmpdir(), `harken-${randomUUID()}`);
    const file = await open(name, 'wx+', 0o600);
    await unlink(name);
    await file.appendFile(`{"log":{"version":"1.2","creator":${JSON.stringify(creator)},"entries":[`);
    return new FileSink(options, file);
  }

  holdsAt(): boolean {
    return false;
  }

  hold(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  async #write(events: RecorderEvent[], isFinal: boolean): Promise<void> {
    let text = '';
    for (const event of events) {
      const kept = this.#messages.get(event.id) ?? { list: [], bytes: 0 };
      if (event.type === 'messages') {
        const bytes = JSON.stringify(event.messages).length;
        if (this.#messageBytes + bytes > MAX_MESSAGE_BYTES) this.outbox.dropped += event.messages.length;
        else {
          for (const message of event.messages) kept.list.push(message);
          this.#messages.set(event.id, { list: kept.list, bytes: kept.bytes + bytes });
          this.#messageBytes += bytes;
        }
      } else if (event.type === 'finish') {
        this.#messages.delete(event.id);
        this.#messageBytes -= kept.bytes;
        if (!recordsUrl(this.options, textOf(objectOf(event.entry.request).url))) continue;
        text += `${this.#count++ > 0 ? ',' : ''}${JSON.stringify({ ...event.entry, ...messageFields(kept.list) })}\n`;
      }
    }
    await this.file.appendFile(isFinal ? `${text}]}}` : text);
  }
}
