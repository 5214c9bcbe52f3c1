import { readSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { bufferSource, type Source } from '@harken/analyzer';

export async function sourceOf(file: FileHandle): Promise<Source> {
  const stats = await file.stat();
  // Read a pipe into memory, because a capture must be read twice.
  if (!stats.isFile()) return bufferSource(await file.readFile());
  return {
    size: stats.size,
    async read(position, length) {
      // Yield to the event loop, so that signals and output are handled. A synchronous read is cheaper than the thread pool.
      await setImmediate();
      const buffer = Buffer.allocUnsafe(length);
      return buffer.subarray(0, readSync(file.fd, buffer, 0, length, position));
    },
  };
}
