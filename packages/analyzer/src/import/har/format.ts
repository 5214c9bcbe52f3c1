// Opens a HAR file that is plain, compressed, or in a zip together with its bodies.
import { path } from '#platform';
import { type Archive, readMember } from '../file/archive.ts';
import type { Container } from '../file/container.ts';
import type { Format } from '../file/format.ts';
import { refusal, refusalOfBytes } from '../file/refusals.ts';
import { decompressed, type UnpackedFile } from '../file/unpacked.ts';

function ofFile({ compressed, open }: UnpackedFile): Container {
  return { compressed, openText: open, attachment: () => Promise.resolve(undefined) };
}

function ofArchive(archive: Archive): Container {
  const names = [...archive.sizes.keys()];
  const named = (pattern: RegExp): string[] => names.filter((name) => pattern.test(name));
  const candidates = [named(/^har\.har$/), named(/\.harp?$/i), named(/\.jsonl?$/i), names.length === 1 ? names : []];
  const [capture, ...others] = candidates.find((list) => list.length > 0) ?? [];
  if (capture === undefined) throw refusal('The zip contains no .har file and no Playwright trace.');
  if (others.length > 0)
    throw refusal(
      `The zip contains ${others.length + 1} files that could be captures.`,
      'Unpack it and upload each one.',
    );
  return {
    compressed: true,
    openText: () => archive.open(capture),
    attachment: (name, maxBytes) => readMember(archive, path.join(path.dirname(capture), name), maxBytes),
  };
}

/** HAR takes every input that no other format does. If the input is no HAR either, reading it says what it is. */
export const har: Format = {
  name: 'HAR',
  async partsOf(input) {
    const refused = input.archive ? undefined : refusalOfBytes(input.head);
    if (refused) throw refused;
    const container = input.archive ? ofArchive(input.archive) : ofFile(decompressed(input.source, input.head));
    return [{ open: () => Promise.resolve(container) }];
  },
};
