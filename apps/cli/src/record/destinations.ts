// The two destinations of `harken record`: the service, while traffic happens, or a file at the end.
import { openContents } from '@harken/analyzer';
import { RECORDING_DEFAULTS, type RecordingOptions } from '@harken/analyzer/recorder';
import { startRecording, stopRecording } from '@harken/contract';
import { createClient } from '@harken/contract/client';
import { Recorder, type Sink, type Trust } from '@harken/proxy';
import manifest from '../../../../package.json' with { type: 'json' };
import { chooseCredential } from '../credentials.ts';
import { type NameOptions, openCapture } from '../local-capture.ts';
import { withRetries } from '../retry.ts';
import { sourceOf } from '../source.ts';
import { writeRedacted } from '../write-redacted.ts';
import { FileSink } from './file-sink.ts';

/** How long to keep retrying at the end of a recording if the service is unreachable. */
const GIVE_UP_MS = 5 * 60 * 1000;
const DAY_MS = 86_400_000;
const DISK_FULL =
  "The service's disk is full, so part of the traffic was not stored. Delete captures, or have an admin add space.";
const LOCAL_TRUST: Trust = {
  certificates: [],
  advice:
    'If the server has a private or self-signed certificate, run harken record with NODE_EXTRA_CA_CERTS set to a PEM file of its authority.',
};

export interface RecordingResult {
  readonly entryCount: number;
  readonly warnings: string[];
  readonly id?: string;
  readonly url?: string;
  readonly output?: string;
}

export interface Destination {
  readonly sink: Sink;
  readonly trust: () => Trust | undefined;
  /** The recording's page in the dashboard. */
  readonly url?: string;
  /** Resolves if someone stops the recording from elsewhere. */
  readonly stopped?: Promise<unknown>;
  readonly finish: () => Promise<RecordingResult>;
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
    trust: () => LOCAL_TRUST,
    async finish() {
      try {
        await sink.outbox.close();
        if (sink.failure) throw sink.failure;
        const capture = await openCapture(await openContents([await sourceOf(sink.file)]), names);
        const { entryCount } = await writeRedacted(capture, output);
        const dropped =
          sink.outbox.dropped > 0
            ? [`${sink.outbox.dropped} requests, bodies or messages were dropped because the buffer was full.`]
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
  // Use the address that we reached the service at, because its public address may not work from here.
  const recorder = new Recorder(baseUrl + recorderUrl.slice(recorderUrl.indexOf('/api/v1/')));
  const stop = (): Promise<{ totalRequests: number; warnings: string[] }> =>
    withRetries(() => client.call(stopRecording, { capture: id }));
  await recorder.ready.catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return {
    sink: recorder,
    trust: () => recorder.trust,
    url,
    stopped: recorder.stopped,
    async finish() {
      recorder.releaseAll();
      await recorder.close(GIVE_UP_MS);
      const { totalRequests, warnings } = await stop();
      return {
        id,
        url,
        entryCount: totalRequests,
        warnings: recorder.isLostToFullDisk ? [DISK_FULL, ...warnings] : warnings,
      };
    },
  };
}
