// Keeps one capture for each capture file and Playwright trace in a folder. A file's capture is named after its path in that
// folder, and a trace's after its test.
import { EventEmitter } from 'node:events';
import type { Stats } from 'node:fs';
import path from 'node:path';
import { deleteCapture, getCapture } from '@harken/contract';
import { CallError, createClient } from '@harken/contract/client';
import { type FSWatcher, watch } from 'chokidar';
import { z } from 'zod';
import type { Credential } from '../credentials.ts';
import { CAPTURE_NAME } from '../input-files.ts';
import { readOwnFile, writeOwnFile } from '../own-files.ts';
import { messageOf } from '../terminal.ts';
import { isTraceFile } from '../trace-file.ts';
import { uploadFiles } from '../upload.ts';

/** Matches the copy of a trace in a report. The same trace is usually in `test-results` too. */
const REPORTED_TRACE = /(?:^|\/)[\da-f]{40}\.zip$/;
const SKIPPED = /^(\..|node_modules$)/;
/** Wait until a file has been unchanged for this long, because a browser writes a large file in many steps. */
const QUIET_MS = 300;
const SHOWN_PROBLEMS = 3;

/** `others` holds the further captures of a report. */
const imported = z.object({ version: z.string(), capture: z.string(), others: z.array(z.string()).optional() });
const mirrored = z.array(z.tuple([z.string(), imported]));

const versionOf = ({ size, mtimeMs }: Stats): string => `${size} ${mtimeMs}`;

export class Mirror extends EventEmitter<{ status: [] }> {
  readonly #watcher: FSWatcher;
  readonly #closed = new AbortController();
  /** The files that still need importing, by path. The value is undefined for a file that was deleted. */
  readonly #waiting = new Map<string, Stats | undefined>();
  /** Each file that is still being written has its own timer, so that it does not delay the others. */
  readonly #changing = new Map<string, NodeJS.Timeout>();
  readonly #problems = new Map<string, string>();
  #captures = new Map<string, z.output<typeof imported>>();
  #isScanned = false;
  #working: Promise<void> = Promise.resolve();

  constructor(
    private readonly folder: string,
    private readonly credential: Credential,
    private readonly file: string,
  ) {
    super();
    const ignored = (found: string, stats?: Stats): boolean =>
      found !== folder &&
      (SKIPPED.test(path.basename(found)) ||
        (stats !== undefined &&
          !stats.isDirectory() &&
          !(stats.isFile() && (CAPTURE_NAME.test(found) || /\.zip$/i.test(found)))));
    this.#watcher = watch(folder, { ignored, alwaysStat: true, followSymlinks: false, ignorePermissionErrors: true })
      .on('add', (found, stats) => this.#notice(found, stats))
      .on('change', (found, stats) => this.#notice(found, stats))
      .on('unlink', (found) => this.#notice(found, undefined))
      .on('error', (error) => this.#problems.set('', `Part of the folder cannot be watched: ${messageOf(error)}`))
      .once('ready', () => this.#queue(() => this.#resume()));
  }

  get status(): { pending: number; problems: string[] } {
    const problems = [...this.#problems.values()];
    const more =
      problems.length > SHOWN_PROBLEMS ? [`${problems.length - SHOWN_PROBLEMS} more files were not read.`] : [];
    return {
      pending: this.#waiting.size || Number(!this.#isScanned),
      problems: [...problems.slice(0, SHOWN_PROBLEMS), ...more],
    };
  }

  async close(): Promise<void> {
    this.#closed.abort();
    for (const timer of this.#changing.values()) clearTimeout(timer);
    await Promise.all([this.#watcher.close(), this.#working]);
  }

  #notice(found: string, stats: Stats | undefined): void {
    const name = path.relative(this.folder, found).replaceAll(path.sep, '/');
    this.#waiting.set(name, stats);
    this.emit('status');
    if (!this.#isScanned) return;
    const onQuiet = (): void => {
      this.#changing.delete(name);
      this.#queue(() => this.#catchUp());
    };
    clearTimeout(this.#changing.get(name));
    this.#changing.set(name, setTimeout(onQuiet, QUIET_MS));
  }

  #queue(work: () => Promise<void>): void {
    this.#working = this.#working.then(work).catch((error: unknown) => void this.#problems.set('', messageOf(error)));
  }

  async #resume(): Promise<void> {
    this.#captures = new Map(await readOwnFile(this.file, mirrored));
    for (const name of this.#captures.keys()) if (!this.#waiting.has(name)) this.#waiting.set(name, undefined);
    this.#isScanned = true;
    await this.#catchUp();
  }

  /** Imports the waiting files, oldest first, so that `latest` means the newest file. */
  async #catchUp(): Promise<void> {
    for (const [name, stats] of [...this.#waiting].sort(([, a], [, b]) => (a?.mtimeMs ?? 0) - (b?.mtimeMs ?? 0))) {
      if (this.#closed.signal.aborted) return;
      if (this.#changing.has(name) || this.#waiting.get(name) !== stats) continue;
      this.#problems.delete(name);
      await this.#mirror(name, stats).catch((error: unknown) => {
        this.#problems.set(name, `${JSON.stringify(name.slice(-200))} was not read: ${messageOf(error).slice(0, 300)}`);
      });
      if (this.#waiting.get(name) === stats) this.#waiting.delete(name);
      this.emit('status');
    }
    this.emit('status');
  }

  async #mirror(name: string, stats: Stats | undefined): Promise<void> {
    const { credential } = this;
    const api = createClient({ baseUrl: credential.url, token: credential.token });
    const unlessGone = (error: unknown): undefined => {
      if (!(error instanceof CallError && error.status === 404)) throw error;
    };
    const known = this.#captures.get(name);
    const stored = known && (await api.call(getCapture, { capture: known.capture }).catch(unlessGone));
    if (stats && stored && known.version === versionOf(stats)) return;
    if (stats && (await this.#isWanted(name, stats))) {
      const file = { path: path.join(this.folder, name), name, size: stats.size };
      const options = CAPTURE_NAME.test(name) ? { name: name.slice(-200) } : {};
      const { id, captures } = await uploadFiles([file], credential, options, this.#closed.signal);
      this.#captures.set(name, {
        version: versionOf(stats),
        capture: id,
        others: captures?.filter((each) => each !== id),
      });
    } else {
      this.#captures.delete(name);
    }
    await writeOwnFile(this.file, [...this.#captures]);
    for (const capture of known ? [known.capture, ...(known.others ?? [])] : []) {
      const earlier = await api.call(getCapture, { capture }).catch(unlessGone);
      // Keep the earlier version's capture if a person has pinned it.
      if (earlier && !earlier.pinned && !earlier.baseline) await api.call(deleteCapture, { capture }).catch(unlessGone);
    }
  }

  async #isWanted(name: string, { size }: Stats): Promise<boolean> {
    if (CAPTURE_NAME.test(name)) return true;
    const isCopy =
      REPORTED_TRACE.test(name) &&
      [...this.#captures].some(([other, { version }]) => other !== name && version.startsWith(`${size} `));
    return !isCopy && isTraceFile(path.join(this.folder, name));
  }
}
