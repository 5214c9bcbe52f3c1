// The messages between the service and an upload's worker thread. They must be plain data.
import type { CaptureError, TestAttempt } from '@harken/analyzer';
import { ApiError } from '../../platform/api-error.ts';
import type { Disk } from '../../platform/database/connect.ts';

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
  readonly disk: Disk | undefined;
  readonly quotaBytes: number | null;
  readonly project: {
    readonly key: number;
    readonly id: string;
    readonly secretNames: string[];
    readonly exemptNames: string[];
    readonly redactEmails: boolean;
    readonly redactPersonalData: boolean;
    readonly redactionVersion: number;
  };
  readonly handleKey: Uint8Array;
  /** A temporary key for the handles of guessable values, such as passwords. It is never stored. */
  readonly guessableKey: Uint8Array;
  readonly originalsKey?: { readonly plain: Uint8Array; readonly wrapped: Uint8Array };
  readonly capture: {
    /** The id of the first capture. */
    readonly id: string;
    /** The name that the caller chose. In a test run it names the run, and each capture is named after its test. */
    readonly name?: string;
    /** The name to use if the caller chose none and the file has no test. */
    readonly defaultName: string;
    /** The id of the test run that the upload continues. */
    readonly run?: string;
    /** Whether all traces of a test run make one capture. */
    readonly combine: boolean;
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

export interface StoredCaptureInfo {
  readonly id: string;
  readonly key: number;
  readonly name: string;
  readonly test?: TestAttempt;
  readonly entryCount: number;
  readonly partial: boolean;
  readonly hasCookies: boolean;
  readonly warnings: string[];
}

export interface StoredUpload {
  /** The capture that the answer describes: the first failed test of a run, or else the first capture. */
  readonly main: StoredCaptureInfo;
  readonly all: readonly Pick<StoredCaptureInfo, 'id' | 'key'>[];
  readonly run?: string;
}

export type Tasks = { ingest: IngestJob };
export type Results = { ingest: StoredUpload };

/** Converts the analyzer's refusal of a file to the error that the caller gets. */
export function refusalOf({ code, message }: Pick<CaptureError, 'code' | 'message'>): ApiError {
  return new ApiError(code === 'too_large' ? 413 : 422, code, message);
}

/** Returns a clear error if a temporary file could not be written for lack of space, and otherwise the error itself. */
export function explainFullDisk(error: unknown): unknown {
  if (!(error instanceof Error && 'code' in error && error.code === 'ENOSPC')) return error;
  return new ApiError(
    507,
    'disk_full',
    "The service's temporary folder is full. An admin can free space or set TMPDIR.",
  );
}

/** The error for an upload whose thread ran out of memory. */
export function entryTooLarge(): ApiError {
  return new ApiError(
    422,
    'over_limit',
    'One entry in this file needs more memory than an upload may use. Remove the largest entry and try again.',
  );
}
