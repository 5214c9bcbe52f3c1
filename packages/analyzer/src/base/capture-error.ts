import { formatBytes } from './format.ts';

export type CaptureErrorCode = 'not_a_capture' | 'too_large' | 'over_limit';

/** The error for a file that cannot be imported. The message gives the cause and the fix, and never quotes the file. */
export class CaptureError extends Error {
  readonly code: CaptureErrorCode;

  constructor(code: CaptureErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function fileTooLarge(limit: number): CaptureError {
  return new CaptureError(
    'too_large',
    `The file is over the limit of ${formatBytes(limit)} after decompression. Split it, or raise HARKEN_MAX_UPLOAD_BYTES.`,
  );
}
