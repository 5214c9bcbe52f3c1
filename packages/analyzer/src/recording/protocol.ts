// What passes between a recorder and the service. Entries and messages are written as in a HAR file.
import type { JsonObject } from '../json.ts';

export { fitsGlob, keepsBody, mayRecordHost, recordsUrl } from './patterns.ts';
export type { JsonObject };

export const BATCH_VERSION = 1;

export interface RecordingOptions {
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly requestBodies: boolean;
  readonly responseBodies: boolean;
  readonly maxBodyBytes: number;
  /** Of the bodies to keep. With none, all are. */
  readonly contentTypes: readonly string[];
}

export const RECORDING_DEFAULTS: RecordingOptions = {
  include: [],
  exclude: [],
  requestBodies: true,
  responseBodies: true,
  maxBodyBytes: 5 * 2 ** 20,
  contentTypes: [],
};

export type Stage = 'request' | 'response';

/**
 * `id` is the recorder's own number for an exchange. The first event with an entry gives it its index, and each later
 * one replaces all of it but its messages. A `hold` also asks whether a breakpoint pauses it.
 */
export type RecorderEvent =
  | { readonly type: 'open' | 'finish'; readonly id: number; readonly entry: JsonObject }
  | { readonly type: 'hold'; readonly id: number; readonly entry: JsonObject; readonly stage: Stage }
  | { readonly type: 'messages'; readonly id: number; readonly messages: JsonObject[] };

export interface Batch {
  readonly version: typeof BATCH_VERSION;
  readonly recorder: string;
  /** From 1. */
  readonly sequence: number;
  readonly events: RecorderEvent[];
  /** The requests and messages that the recorder has had no room for, since it began. */
  readonly dropped?: number;
  /** No batch follows. */
  readonly final?: boolean;
}

export interface Acknowledgement {
  /** What was held and is not here goes on at once. `timeout` is the time that a pause has left. */
  readonly paused: { readonly id: number; readonly stage: Stage; readonly timeout: number }[];
  /** The recording's, with this batch. */
  readonly totalRequests?: number;
}

/** How a pause ends. What is left out stays as it was. */
export interface Decision {
  readonly id: number;
  readonly stage: Stage;
  readonly action: 'resume' | 'abort';
  readonly method?: string;
  readonly url?: string;
  readonly status?: number;
  /** A number stands for the header at that position, as it came. */
  readonly headers?: (number | [name: string, value: string])[];
  readonly body?: string;
  /** The bytes of `body`, where they are not its plain UTF-8. */
  readonly bodyBase64?: string;
}

/** The service sends all of this whenever any of it changes, so a recorder that reconnects has missed nothing. */
export interface RecorderState {
  /** The recorder sends it back once the state is in force. */
  readonly version: number;
  readonly options: RecordingOptions;
  /** Those that some breakpoint rule is for. */
  readonly stages: Stage[];
  readonly decisions: Decision[];
  /** Set once the recording is stopping. */
  readonly drainTimeout?: number;
}
