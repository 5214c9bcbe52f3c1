// What passes between the service and a worker thread. All of it is plain data.
import { CaptureError, type CaptureErrorCode } from '@harken/analyzer';
import type { Connection } from '../../platform/database/connect.ts';

export interface IngestJob {
  /** Unique among running jobs, and never 0. A job's second thread has its negative. */
  readonly number: number;
  /** Whether it takes a second thread. */
  readonly hasPartner: boolean;
  /** The spooled file. Threads share their process's descriptors. */
  readonly fd: number;
  /** Those that follow each other in it. */
  readonly files: readonly { readonly name?: string; readonly size: number }[];
  readonly receipt?: { readonly key: Uint8Array; readonly digest: Uint8Array };
  readonly maxBytes: number;
  readonly quotaBytes: number | null;
  readonly connection: Connection;
  readonly project: {
    readonly key: number;
    readonly id: string;
    readonly secretNames: string[];
    readonly exemptNames: string[];
    readonly redactEmails: boolean;
    readonly redactionVersion: number;
  };
  readonly handleKey: Uint8Array;
  /** For the handles of guessable values. It is kept nowhere. */
  readonly passingKey: Uint8Array;
  readonly originalsKey?: { readonly plain: Uint8Array; readonly wrapped: Uint8Array };
  readonly capture: {
    readonly id: string;
    readonly name: string;
    readonly branch?: string;
    readonly commit?: string;
    readonly labels: string[];
    readonly source: 'upload' | 'link';
    readonly createdBy: string;
  };
  /** Shared by all jobs: the number of the one that is working on a large entry, or 0. */
  readonly turn: Int32Array;
  /** Shared with the service, which sets it to 1 when nobody waits for the result any more. */
  readonly cancelled: Int32Array;
}

export interface Stored {
  readonly name: string;
  readonly entryCount: number;
  readonly partial: boolean;
  readonly hasCookies: boolean;
  readonly warnings: string[];
}

/** An error's class does not survive the way back from a thread, so a refusal is a result. */
export type IngestResult =
  | { readonly stored: Stored }
  | { readonly refused: { readonly code: CaptureErrorCode | 'quota_exceeded'; readonly message: string } };

/** For a thread that ran out of memory. */
export const entryTooLarge = (): CaptureError =>
  new CaptureError(
    'over_limit',
    'One entry of this file needs more memory than an upload may use. Remove the largest.',
  );
