// Reads and writes the variable-length integers of protobuf, which SignalR also uses for its lengths.

export interface Varint {
  /** The value is not exact above 2^53. */
  readonly value: number;
  readonly end: number;
}

const LONGEST = 10;

export function readVarint(bytes: Buffer, start: number): Varint | undefined {
  let value = 0;
  for (let at = start, scale = 1; at < bytes.length && at < start + LONGEST; at += 1, scale *= 128) {
    const byte = bytes[at] ?? 0;
    value += (byte & 0x7f) * scale;
    if (byte < 0x80) return { value, end: at + 1 };
  }
  return undefined;
}

/** Returns a varint's exact value as a signed 64-bit integer, which is how protobuf writes a negative number. */
export function signedValue(varint: Buffer): number | bigint {
  // Up to seven bytes fit in a number, which is much faster.
  if (varint.length <= 7) return readVarint(varint, 0)?.value ?? 0;
  return BigInt.asIntN(
    64,
    varint.reduceRight((value, byte) => (value << 7n) | BigInt(byte & 0x7f), 0n),
  );
}

export function writeVarint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push((rest % 128) | 0x80);
  return Buffer.from([...bytes, rest]);
}

/** Reads the bytes as a packed list of varints. Returns undefined if they are not one. */
export function packedVarints(bytes: Buffer): number[] | undefined {
  const values: number[] = [];
  for (let at = 0; at < bytes.length; ) {
    const varint = readVarint(bytes, at);
    if (!varint) return undefined;
    values.push(Number(signedValue(bytes.subarray(at, varint.end))));
    at = varint.end;
  }
  return values;
}
