export function isZstd(bytes: Buffer): boolean {
  return bytes.length > 4 && bytes.readUInt32BE(0) === 0x28b52ffd;
}

/** Returns the window size in a zstd frame's header. fzstd allocates that much memory at once. */
export function zstdWindow(bytes: Buffer): number {
  const [descriptor = 0, window = 0] = bytes.subarray(4, 6);
  if ((descriptor & 0x20) === 0) return 2 ** (10 + (window >> 3));
  const start = 5 + ([0, 1, 2, 4][descriptor & 3] ?? 0);
  return bytes.subarray(start, start + 2 ** (descriptor >> 6)).reduceRight((size, byte) => size * 256 + byte, 0);
}
