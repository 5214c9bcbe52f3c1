// Where `harken record` puts what it records: the service as it happens, or a file at the end.
import { RECORDING_DEFAULTS, type RecordingOptions } from '@harken/analyzer/recorder';
import { startRecording, stopRecording } from '@harken/contract';
import { createClient } from '@harken/contract/client';
import { Recorder, type Sink } from '@harken/proxy';
import manifest from '../../../../package.json' with { type: 'json' };
import { writeRedacted } from '../commands/redact.ts';
import { chooseCredential } from '../credentials.ts';
import { type NameOptions, openCapture, sourceOf } from '../local-capture.ts';
import { withRetries } from '../retry.ts';
import { FileSink } from './file-sink.ts';

/** How long the end of a recording waits for a service that is away. */
const PATIENCE_MS = 5 * 60 * 1000;
const DAY_MS = 86_400_000;

export interface Recorded {
  readonly entryCount: number;
  readonly warnings: string[];
  readonly id?: string;
  readonly url?: string;
  readonly output?: string;
}

export interface Destination {
  readonly sink: Sink;
  /** Where it can be watched. */
  readonly url?: string;
  /** Resolves if someone else stops it. */
  readonly stopped?: Promise<unknown>;
  readonly finish: () => Promise<Recorded>;
}

export async function toFile(
  output: string,
  options: Partial<RecordingOptions>,
  names: NameOptions,
): Promise<Destination> {
  const sink = await FileSink.open(
    { ...RECORDING_DEFAULTS, ...options },
    { name: 'Harken', version: manifest.version },
  );
  return {
    sink,
    async finish() {
      try {
        await sink.outbox.close();
        if (sink.failure) throw sink.failure;
        const capture = await openCapture([await sourceOf(sink.file)], names);
        const { entryCount } = await writeRedacted(capture, output);
        const dropped =
          sink.outbox.dropped > 0
            ? [`${sink.outbox.dropped} requests, bodies or messages were dropped for lack of room.`]
            : [];
        return { output, entryCount, warnings: [...dropped, ...capture.warnings] };
      } finally {
        await sink.file.close();
      }
    },
  };
}

export async function toService(
  givenUrl: string | undefined,
  options: Partial<RecordingOptions>,
  about: { name?: string; secretNames?: string[] },
): Promise<Destination> {
  const { url: baseUrl, token } = await chooseCredential(givenUrl).catch((error: Error) => {
    throw new Error(`${error.message} Or record into a file, with --out FILE.`);
  });
  const client = createClient({ baseUrl, token });
  const lists = {
    include: options.include?.slice(),
    exclude: options.exclude?.slice(),
    contentTypes: options.contentTypes?.slice(),
  };
  const {
    id,
    url,
    recorderUrl = '',
  } = await client.call(startRecording, { ...options, ...lists, ...about, duration: DAY_MS, recorder: 'own' });
  // The service's public address may not be the one that reaches it from here.
  const recorder = new Recorder(baseUrl + recorderUrl.slice(recorderUrl.indexOf('/api/v1/')));
  const stop = (): Promise<{ totalRequests: number; warnings: string[] }> =>
    withRetries(() => client.call(stopRecording, { capture: id }));
  await recorder.ready.catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return {
    sink: recorder,
    url,
    stopped: recorder.stopped,
    async finish() {
      recorder.releaseAll();
      await recorder.close(PATIENCE_MS);
      const { totalRequests, warnings } = await stop();
      return { id, url, entryCount: totalRequests, warnings };
    },
  };
}
