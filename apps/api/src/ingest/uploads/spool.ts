import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { ApiError } from '../../operation/index.ts';

const WRITE_BYTES = 2 ** 20;

/** A write stops short when the disk fills up, and only the next one says why. */
async function append(file: FileHandle, chunks: Buffer[], bytes: number): Promise<void> {
  const { bytesWritten } = await file.writev(chunks);
  if (bytesWritten < bytes) await file.appendFile(Buffer.concat(chunks).subarray(bytesWritten));
}

/** Each write goes on while the next chunks arrive. */
async function fill(file: FileHandle, stream: AsyncIterable<Buffer>): Promise<void> {
  let chunks: Buffer[] = [];
  let bytes = 0;
  let writing = Promise.resolve();
  for await (const chunk of stream) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes < WRITE_BYTES) continue;
    await writing;
    writing = append(file, chunks, bytes);
    // A failure is reported when the write is awaited; until then it must not count as unhandled.
    writing.catch(() => undefined);
    [chunks, bytes] = [[], 0];
  }
  await writing;
  await append(file, chunks, bytes);
}

/**
 * Redaction reads an upload twice, so it goes to a file. The file loses its name before it gets a byte: no other
 * program finds it, and however this process ends, it is gone.
 */
export async function withSpool<Result>(
  stream: Readable,
  use: (fd: number, size: number) => Promise<Result>,
): Promise<Result> {
  const name = path.join(tmpdir(), `harken-${randomUUID()}`);
  const file = await open(name, 'wx+', 0o600);
  try {
    await unlink(name);
    await fill(file, stream).catch((error: unknown) => {
      if (!(error instanceof Error && 'code' in error && error.code === 'ENOSPC')) throw error;
      throw new ApiError(
        507,
        'disk_full',
        "The service's temporary folder is full. An admin can free space or set TMPDIR.",
      );
    });
    return await use(file.fd, (await file.stat()).size);
  } finally {
    await file.close();
  }
}
