import { DecodeStream } from 'encoding-sniffer';
import { PassThrough, pipeline } from '#platform';
import { tooManyEntries } from '../../../base/capture-error.ts';
import { formatBytes } from '../../../base/format.ts';
import { isObject, type JsonObject, parseJson } from '../../../base/json.ts';
import type { Limits } from '../../../base/limits.ts';
import { isDamage } from '../../file/archive.ts';
import type { Container } from '../../file/container.ts';
import { refusal } from '../../file/refusals.ts';
import { SizeBudget } from '../../file/source.ts';
import { Warnings } from '../../warnings.ts';
import { DocumentScanner } from './document-scanner.ts';
import type { KeptEntries } from './kept-entries.ts';

/**
 * A lock that lets only one reader in a process hold a very large entry at a time. Both methods may be called
 * repeatedly.
 */
export interface LargeEntryLock {
  take(): Promise<void>;
  release(): void;
}

export interface RawEntry {
  readonly index: number;
  readonly raw: JsonObject;
}

export interface ReaderOptions {
  readonly container: Container;
  readonly limits: Limits;
  /**
   * The length of each entry. All passes over a file share this array, so that only the first has to find where entries
   * end.
   */
  readonly entryLengths: Int32Array;
  readonly kept?: KeptEntries;
  /** All files of one capture share the size budget and the warnings. */
  readonly sizeBudget?: SizeBudget;
  readonly warnings?: Warnings;
  readonly firstIndex?: number;
}

/** Reads one file once. `log`, `count`, `partial` and `warnings` are complete only after `entries()` has finished. */
export class Reader {
  readonly container: Container;
  readonly limits: Limits;
  readonly sizeBudget: SizeBudget;
  readonly warnings: Warnings;
  log: JsonObject = {};
  count = 0;
  partial = false;

  readonly #entryLengths: Int32Array;
  readonly #firstIndex: number;
  readonly #kept: KeptEntries | undefined;

  constructor({ container, limits, entryLengths, kept, sizeBudget, warnings, firstIndex = 0 }: ReaderOptions) {
    this.#kept = kept;
    this.#entryLengths = entryLengths;
    this.#firstIndex = firstIndex;
    this.container = container;
    this.limits = limits;
    this.sizeBudget = sizeBudget ?? new SizeBudget(limits.fileBytes);
    this.warnings = warnings ?? new Warnings();
  }

  async *entries(lock?: LargeEntryLock, wanted?: (index: number) => boolean): AsyncGenerator<RawEntry> {
    const scanner = new DocumentScanner(this.limits, this.#entryLengths);
    const decoder = new DecodeStream({ transportLayerEncodingLabel: 'utf-8' });
    // Object mode passes the chunks on unchanged. Reading from the decoder directly would copy them into larger chunks.
    const unjoined = new PassThrough({ objectMode: true, highWaterMark: 2 });
    const chunks: AsyncIterable<string> = pipeline(this.#bytes(), decoder, unjoined, () => {});
    let index = this.#firstIndex - 1;
    try {
      for await (const chunk of chunks) {
        for (const text of scanner.push(chunk)) {
          index += 1;
          if (index >= this.limits.entries) throw tooManyEntries(this.limits.entries);
          const raw = !wanted || wanted(index) ? this.#parse(text, index) : undefined;
          if (raw) yield { index, raw };
          lock?.release();
        }
        if (scanner.pendingLength > this.limits.largeEntryBytes) await lock?.take();
      }
    } finally {
      lock?.release();
    }
    this.#finish(scanner, index + 1 - this.#firstIndex);
  }

  /**
   * Yields the decompressed bytes. If the compressed data is damaged, the file is treated as truncated at that point.
   */
  async *#bytes(): AsyncGenerator<Buffer> {
    const chunks: AsyncIterable<Buffer> = await this.container.openText();
    let started = false;
    try {
      for await (const chunk of chunks) {
        this.sizeBudget.spend(chunk.length);
        started = true;
        yield chunk;
      }
    } catch (error) {
      if (!this.container.compressed || !isDamage(error)) throw error;
      if (!started) throw refusal('The compressed file is damaged.', 'Export or copy it again.');
      this.#warnOfLoss('The compressed file is damaged, so only the part before the damage was read');
    }
  }

  #parse(text: string | undefined, index: number): JsonObject | undefined {
    const kept = this.#kept?.get(index);
    if (kept) return kept;
    const raw = text === undefined ? undefined : parseJson(text);
    if (isObject(raw) && (isObject(raw.request) || isObject(raw.response))) {
      this.#kept?.offer(index, raw, text?.length ?? 0);
      return raw;
    }
    const why = text === undefined ? `is over ${formatBytes(this.limits.entryBytes)}` : 'is unreadable';
    this.#warnOfLoss(`An entry that ${why} was skipped`, index);
    return undefined;
  }

  #finish(scanner: DocumentScanner, count: number): void {
    const { log, problem, lostLogFields } = scanner.end();
    this.log = log;
    this.count = count;
    if (problem === 'cut short') this.#warnOfLoss(`The file is cut short or broken after ${count} complete entries`);
    if (problem === 'trailing text')
      this.#warnOfLoss('Text after the end of the HAR was left out. Upload each HAR as a separate file');
    const { warnings = [], partial = false } = this.container.conversion ?? {};
    for (const warning of warnings) this.warnings.add(warning);
    this.partial ||= partial;
    if (lostLogFields) this.warnings.add('A field of "log" was unreadable and was left out');
  }

  #warnOfLoss(message: string, index?: number): void {
    this.partial = true;
    this.warnings.add(message, index);
  }
}
