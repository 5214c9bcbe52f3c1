// The messages between the service and an upload's worker thread. They must be plain data.
import type { CaptureError } from '@harken/analyzer';
import { ApiError } from '../../platform/api-error.ts';

export interface IngestJob {
  /** Identifies the job among those that are running. It is never 0, and the job's second thread uses its negative. */
  readonly number: number;
  /** Whether the job uses a second thread. */
  readonly hasPartner: boolean;
  /** The file descriptor of the spooled upload. All threads of a process share its descriptors. */
  readonly fd: number;
  /** The uploaded files, in the order in which their bytes follow each other in the spool. */
  readonly files: readonly { readonly name?: string; readonly size: number }[];
  readonly receipt?: { readonly key: Uint8Array; readonly digest: Uint8Array };
  readonly maxBytes: number;
  readonly quotaBytes: number | null;
  readonly project: {
    readonly key: number;
    readonly id: string;
    readonly secretNames: string[];
    readonly exemptNames: string[];
    readonly redactEmails: boolean;
    readonly redactionVersion: number;
  };
  readonly handleKey: Uint8Array;
  /** A temporary key for the handles of guessable values, such as passwords. It is never stored. */
  readonly guessableKey: Uint8Array;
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
  /**
   * A lock that all jobs share, so that only one large entry is in memory at a time. It holds the number of the job
   * that has it, or 0.
   */
  readonly largeEntryLock: Int32Array;
  /** The service sets this to 1 when the client has disconnected, and the thread then stops. */
  readonly cancelled: Int32Array;
}

export interface StoredUpload {
  readonly name: string;
  readonly entryCount: number;
  readonly partial: boolean;
  readonly hasCookies: boolean;
  readonly warnings: string[];
}

export type Tasks = { ingest: IngestJob };
export type Results = { ingest: StoredUpload };

/** Converts the analyzer's refusal of a file to the error that the caller gets. */
export function refusalOf({ code, message }: Pick<CaptureError, 'code' | 'message'>): ApiError {
  return new ApiError(code === 'too_large' ? 413 : 422, code, message);
}

/** The error for an upload whose thread ran out of memory. */
export function entryTooLarge(): ApiError {
  return new ApiError(
    422,
    'over_limit',
    'One entry in this file needs more memory than an upload may use. Remove the largest entry and try again.',
  );
}
