// Recovers the files of a zip that was cut short. Each file has a header of its own, so they can be unpacked in order.
import { Unzip, UnzipInflate } from 'fflate';
import { type Archive, MAX_MEMBERS, tooManyMembers } from '../file/archive.ts';
import type { FormatContext } from '../file/format.ts';
import { type Source, streamOf } from '../file/source.ts';

/** Deflate packs at most 1,032 bytes into one, so a piece of this size gives at most 17 MB. */
const PIECE_BYTES = 2 ** 14;

/** Unpacks the zip into the scratch file, and returns the files that are whole. */
export async function openCutZip(source: Source, { scratch, budget }: FormatContext): Promise<Archive> {
  const members = new Map<string, { start: number; end: number }>();
  const ready: Uint8Array[] = [];
  let [end, isBroken] = [0, false];
  const zip = new Unzip((file) => {
    const start = end;
    file.ondata = (error, bytes, isLast) => {
      isBroken ||= error !== null;
      if (isBroken) return;
      ready.push(bytes);
      end += bytes.length;
      if (isLast) members.set(file.name.replaceAll('\\', '/'), { start, end });
    };
    file.start();
  });
  zip.register(UnzipInflate);
  async function* contents(): AsyncGenerator<Buffer> {
    for (let at = 0; at < source.size && !isBroken; ) {
      const piece = await source.read(at, PIECE_BYTES);
      at += piece.length || source.size;
      try {
        zip.push(piece);
      } catch {
        isBroken = true;
      }
      if (members.size > MAX_MEMBERS) throw tooManyMembers();
      const unpacked = Buffer.concat(ready.splice(0));
      budget.spend(unpacked.length);
      yield unpacked;
    }
  }
  const kept = await scratch.keep(contents());
  return {
    sizes: new Map(Array.from(members, ([name, span]) => [name, span.end - span.start])),
    open: async (name) => streamOf(kept, members.get(name)?.start ?? 0, members.get(name)?.end ?? 0),
  };
}
