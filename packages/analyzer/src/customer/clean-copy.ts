// Makes the redacted copy of a customer's files on their own computer, and lets them see and narrow it before it is sent.
import { randomBytes } from '#platform';
import { CaptureError } from '../base/capture-error.ts';
import { type Facts, handlesIn, kindOf } from '../base/handles.ts';
import { objectOf, parseJson, textOf } from '../base/json.ts';
import { answerQuestion } from '../diagnosis/answer.ts';
import { diagnoseEntries, inMemory } from '../diagnosis/whole-file.ts';
import { harText, jsonLinesText } from '../generate/har/har-file.ts';
import { addressOf } from '../http/address.ts';
import { showsCookies } from '../http/cookies.ts';
import type { EntryWithTraits } from '../http/traits.ts';
import { Capture, KEPT_LOCALLY } from '../import/capture.ts';
import type { NamedSource } from '../import/contents.ts';
import { trimForDiagnosis } from '../models/diagnosis-parts.ts';
import { ownSideCauses } from './advice.ts';
import { AskingHosts, eventsWithout, logWithout } from './hosts.ts';

export { CaptureError };

/** The entries' text is kept in blobs of about this many characters, which a browser can move to disk. */
const BLOB_LENGTH = 2 ** 22;
const PAGE_SIZE = 50;
const TOLD_PASSWORD =
  /(?<=\b(?:password|passcode|pin)(?: is| was|:) ["']?)(?=\S*[^\p{L}\s.,!?'"])[^\s"']{3,}[^\s"'.,]/giu;
/** The first pass and the second read every file once each. The passes between them read little. */
const PASSES = 2;

export interface RequestRow {
  readonly index: number;
  readonly method: string;
  readonly url: string;
  readonly status: number;
}

interface Kept extends RequestRow {
  readonly host: string;
  readonly askingHost: string | undefined;
  readonly pageRef: string | null;
  readonly handles: readonly string[];
  readonly blob: number;
  readonly line: number;
}

export interface Overview {
  readonly hosts: readonly { readonly host: string; readonly requests: number }[];
  /** Sentences about the causes that are on the customer's side. */
  readonly causes: readonly string[];
  readonly showsFailure: boolean;
  readonly hasCookies: boolean;
  readonly partial: boolean;
}

/** What would be sent without some hosts. */
export interface Preview {
  readonly requestCount: number;
  /** The number of different values that were replaced, by their kind. */
  readonly replaced: Readonly<Record<string, number>>;
  /** The number of requests that would be sent, by their host. */
  readonly byHost: ReadonlyMap<string, number>;
  readonly matchCount: number;
  readonly hasMore: boolean;
  readonly rows: readonly RequestRow[];
}

function countOf(keys: readonly string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export class CleanCopy {
  readonly #kept: Kept[] = [];
  readonly #blobs: Blob[] = [];
  readonly #facts = new Map<string, Facts>();
  readonly #factsOf = (): Promise<Map<string, Facts>> => Promise.resolve(this.#facts);

  private constructor(private readonly capture: Capture) {}

  /** Throws a `CaptureError` if a file cannot be read. `onProgress` gets a fraction between 0 and 1. */
  static async of(files: readonly File[], onProgress: (fraction: number) => void): Promise<[CleanCopy, Overview]> {
    const total = files.reduce((sum, { size }) => sum + size, 1);
    let [bytesRead, start, share] = [0, 0, 1 / PASSES];
    const sources = files.map(
      (file): NamedSource => ({
        name: file.name,
        size: file.size,
        async read(position, length) {
          const bytes = Buffer.from(await file.slice(position, position + length).arrayBuffer());
          bytesRead += bytes.length;
          onProgress(start + share * Math.min(bytesRead / total, 1));
          return bytes;
        },
      }),
    );
    const copy = new CleanCopy(
      await Capture.open(sources, { key: randomBytes(32), redactPersonalData: true, keptCharacters: KEPT_LOCALLY }),
    );
    [bytesRead, start] = [0, share];
    return [copy, copy.#overviewOf(await copy.#redact())];
  }

  preview(leftOut: readonly string[], search: string, page: number): Preview {
    const kept = this.#without(leftOut);
    const matching = kept.filter(({ url }) => url.toLowerCase().includes(search.toLowerCase()));
    const handles = [
      ...kept.flatMap((each) => each.handles),
      ...handlesIn(JSON.stringify(eventsWithout(this.capture.events, new Set(leftOut)))),
    ];
    return {
      requestCount: kept.length,
      replaced: Object.fromEntries(countOf([...new Set(handles)].map(kindOf))),
      byHost: new Map(countOf(kept.map(({ host }) => host))),
      matchCount: matching.length,
      hasMore: matching.length > (page + 1) * PAGE_SIZE,
      rows: matching
        .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
        .map(({ index, method, url, status }) => ({ index, method, url: url.slice(0, 300), status })),
    };
  }

  /** Returns a request as the HAR entry that would be sent. */
  async read(index: number): Promise<string> {
    const kept = this.#kept.find((each) => each.index === index);
    return (kept && (await this.#linesOf(kept.blob))[kept.line]) ?? '';
  }

  /** People write a password into a sentence, where it has no field's name. */
  redactSymptom(symptom: string): string {
    const handleOf = (password: string): string =>
      textOf(objectOf(parseJson(this.capture.redactText(JSON.stringify({ password })))).password);
    return this.capture.redactText(symptom.trim().replace(TOLD_PASSWORD, handleOf));
  }

  /** Yields the clean HAR. */
  async *text(leftOut: readonly string[], symptom: string): AsyncGenerator<string> {
    const { capture } = this;
    const [hosts, kept] = [new Set(leftOut), this.#without(leftOut)];
    const firstOfPage = new Map(this.#kept.toReversed().map((each) => [each.pageRef ?? '', each]));
    const lostPages = new Set([...firstOfPage].flatMap(([id, { host }]) => (hosts.has(host) ? [id] : [])));
    const frame = harText({
      batches: [],
      factsOf: this.#factsOf,
      log: () => ({
        ...logWithout(capture.log, hosts, lostPages),
        _symptom: this.redactSymptom(symptom) || undefined,
      }),
      events: () => ({ events: eventsWithout(capture.events, hosts), test: capture.test }),
      version: 'upload page',
    });
    yield String((await frame.next()).value);
    let [lines, loaded]: [string[], number] = [[], -1];
    for (const [position, { blob, line }] of kept.entries()) {
      if (blob !== loaded) [lines, loaded] = [await this.#linesOf(blob), blob];
      yield `${position > 0 ? ',' : ''}\n${lines[line]}`;
    }
    yield* frame;
  }

  #without(leftOut: readonly string[]): Kept[] {
    const hosts = new Set<string | undefined>(leftOut);
    return this.#kept.filter(({ host, askingHost }) => !hosts.has(host) && !hosts.has(askingHost));
  }

  async #linesOf(blob: number): Promise<string[]> {
    return (await this.#blobs[blob]?.text())?.split('\n') ?? [];
  }

  /** Returns the parts of the entries that a diagnosis reads. */
  async #redact(): Promise<EntryWithTraits[]> {
    const rows: EntryWithTraits[] = [];
    const askingHosts = new AskingHosts();
    let [lines, length]: [string[], number] = [[], 0];
    for await (const row of this.capture.entries(({ handle, facts }) => this.#facts.set(handle, facts))) {
      // A file's name may be a person's, and the customer is not shown that it would be sent.
      if (row.entry.extras) row.entry.extras._sourceFile = undefined;
      const text = String(
        (await jsonLinesText({ batches: [[row.entry]], factsOf: this.#factsOf, log: () => ({}), version: '' }).next())
          .value,
      );
      const trimmed = trimForDiagnosis(row);
      const { index, method, url, status, pageRef } = trimmed.entry;
      // A part of a string would keep the whole entry in memory, so each handle is copied.
      const handles = handlesIn(text).map((handle) => Buffer.from(handle).toString());
      const place = { blob: this.#blobs.length, line: lines.push(text) - 1 };
      this.#kept.push({
        index,
        method,
        url,
        status,
        pageRef,
        host: addressOf(url).host,
        askingHost: askingHosts.of(row),
        handles,
        ...place,
      });
      rows.push(trimmed);
      length += text.length;
      if (length < BLOB_LENGTH) continue;
      this.#blobs.push(new Blob(lines));
      [lines, length] = [[], 0];
    }
    this.#blobs.push(new Blob(lines));
    if (rows.length === 0)
      throw new CaptureError(
        'not_a_capture',
        'The file has no requests. Open the Network tab first, and then repeat the steps.',
      );
    return rows;
  }

  #overviewOf(rows: EntryWithTraits[]): Overview {
    const { events, test, partial } = this.capture;
    const answer = answerQuestion(diagnoseEntries(rows.map(inMemory), this.#facts, { events, test }), {});
    const entries = rows.map(({ entry }) => entry);
    return {
      hosts: countOf(this.#kept.map(({ host }) => host)).map(([host, requests]) => ({ host, requests })),
      causes: ownSideCauses(answer, entries),
      showsFailure: answer.verdict !== 'nothing',
      hasCookies: entries.some(showsCookies),
      partial,
    };
  }
}
