// Defines the messages between a recorder and the service. Entries and socket messages use the HAR format.
import type { JsonObject } from '../../base/json.ts';
import type { ConsoleLevel, EventKind } from '../../http/event.ts';

export { isEventStream } from '../../http/mime.ts';
export { fitsGlob, keepsBody, mayRecordHost, recordsUrl } from './patterns.ts';
export type { JsonObject };

export const BATCH_VERSION = 1;

export interface RecordingOptions {
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly requestBodies: boolean;
  readonly responseBodies: boolean;
  readonly maxBodyBytes: number;
  /** The content types whose bodies are kept. If the list is empty, all bodies are kept. */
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
 * An event about one entry. `id` is the recorder's own number for the entry. The first event that carries the entry
 * assigns its index. Each later one replaces the whole entry except its messages. A `hold` event also asks whether a
 * breakpoint pauses it.
 */
export type RecorderEvent =
  | { readonly type: 'open' | 'finish'; readonly id: number; readonly entry: JsonObject }
  | { readonly type: 'hold'; readonly id: number; readonly entry: JsonObject; readonly stage: Stage }
  | { readonly type: 'messages'; readonly id: number; readonly messages: JsonObject[] };

/** Something that happened in a page. The fields have the same meaning as in a `CaptureEvent`. */
export type RecordedEvent = {
  readonly kind: EventKind;
  readonly time: number;
  readonly text: string;
  readonly level?: ConsoleLevel;
  readonly url?: string;
  readonly stack?: string;
  readonly pageRef?: string;
  /**
   * The URLs of the page and the frame that the event came from. They are not stored. The event is kept only if the
   * recording's patterns let all of them in. The default is the event's own URL.
   */
  readonly sources?: string[];
};

type Pairs = readonly (readonly [name: string, value: string])[];

/** The places where a page keeps its secrets. With them, a secret is recognized even if it is logged without a name. */
export interface SecretHints {
  readonly headers: Pairs;
  readonly storage: Pairs;
}

export interface Batch {
  readonly version: typeof BATCH_VERSION;
  readonly recorder: string;
  /** The batch's sequence number, counted from 1. */
  readonly sequence: number;
  readonly events: RecorderEvent[];
  /** Each has the form of a `RecordedEvent`. One without a known kind or a time is skipped. */
  readonly pageEvents?: (JsonObject & Pick<RecordedEvent, 'sources'>)[];
  /** A hint needs to be sent only once. It applies to the whole recording, including what is already stored. */
  readonly hints?: SecretHints;
  /** True if the recorder has dropped page events since its last batch, because there were too many. */
  readonly hasDroppedEvents?: boolean;
  /** The total number of requests and messages that the recorder has dropped because its buffer was full. */
  readonly dropped?: number;
  /** True for the recorder's last batch. */
  readonly final?: boolean;
}

export interface Acknowledgement {
  /**
   * The held entries that a breakpoint has paused. All other held entries continue at once. `timeout` is the time left
   * until the pause ends.
   */
  readonly paused: { readonly id: number; readonly stage: Stage; readonly timeout: number }[];
  /** The number of requests in the recording, including this batch. */
  readonly totalRequests?: number;
}

/** Tells a recorder how to end a pause. The parts that are omitted stay unchanged. */
export interface Decision {
  readonly id: number;
  readonly stage: Stage;
  readonly action: 'resume' | 'abort';
  /** Why the request was aborted. The recorder adds it to the entry's error. */
  readonly reason?: string;
  readonly method?: string;
  readonly url?: string;
  readonly status?: number;
  /** The new headers. A number means the original header at that position, unchanged. */
  readonly headers?: (number | [name: string, value: string])[];
  readonly body?: string;
  /** The bytes of `body`. It is set only if they differ from its UTF-8 encoding. */
  readonly bodyBase64?: string;
}

/**
 * The state that a recorder must apply. The service sends the complete state after every change, so a recorder that
 * reconnects misses nothing.
 */
export interface RecorderState {
  /** The recorder sends this number back once it has applied the state. */
  readonly version: number;
  readonly options: RecordingOptions;
  /** The stages for which at least one breakpoint rule exists. */
  readonly stages: Stage[];
  readonly decisions: Decision[];
  /** The project's extra certificate authorities in PEM format, and a sentence that says how to add another. */
  readonly trust?: { readonly certificates: readonly string[]; readonly advice: string };
  /** The time allowed for open requests to finish. It is set once the recording is stopping. */
  readonly drainTimeout?: number;
}
