import path from 'node:path/posix';
import type { Readable } from 'node:stream';
import yauzl from 'yauzl';
import type { Container } from './container.ts';
import { refusal } from './refusals.ts';
import { type Source, streamOf } from './source.ts';

const MAX_MEMBERS = 200_000;

class SourceReader extends yauzl.RandomAccessReader {
  readonly #source: Source;

  constructor(source: Source) {
    super();
    this.#source = source;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return streamOf(this.#source, start, end);
  }
}

async function listMembers(source: Source): Promise<{ zip: yauzl.ZipFile; members: Map<string, yauzl.Entry> }> {
  const members = new Map<string, yauzl.Entry>();
  const damaged = (): never => {
    throw refusal('The zip file is damaged or cut short.', 'Export or copy it again.');
  };
  const zip = await yauzl
    .fromRandomAccessReaderPromise(new SourceReader(source), source.size, { autoClose: false })
    .catch(damaged);
  if (zip.entryCount > MAX_MEMBERS) throw refusal(`The zip contains over ${MAX_MEMBERS} files.`, 'Split the capture.');
  try {
    for await (const member of zip.eachEntry()) members.set(member.fileName, member);
  } catch {
    damaged();
  }
  return { zip, members };
}

function findCapture(members: Map<string, yauzl.Entry>): yauzl.Entry {
  // Ignore the "._name" file that the macOS Finder adds for each file in a zip.
  const files = [...members.values()].filter(({ fileName }) => !/(^|\/)(__MACOSX\/|\._)|\/$/.test(fileName));
  const named = (pattern: RegExp): yauzl.Entry[] => files.filter(({ fileName }) => pattern.test(fileName));
  const candidates = [named(/^har\.har$/), named(/\.harp?$/i), named(/\.jsonl?$/i), files.length === 1 ? files : []];
  const [capture, ...others] = candidates.find((list) => list.length > 0) ?? [];
  if (members.has('trace.trace') || members.has('test.trace')) {
    throw refusal('This is a Playwright trace, not a HAR file.', "Record one with Playwright's recordHar option.");
  }
  if (!capture) throw refusal('The zip contains no .har file.');
  if (others.length > 0) {
    throw refusal(
      `The zip contains ${others.length + 1} files that could be captures.`,
      'Unpack it and upload each one.',
    );
  }
  if (!capture.canDecodeFileData()) {
    throw refusal(
      'The zip is encrypted, or uses a compression method that Harken cannot read.',
      'Unpack it and upload the HAR file.',
    );
  }
  return capture;
}

/** Opens a zip that contains one capture, such as Playwright's `har.har` with its bodies. */
export async function openZip(source: Source): Promise<Container> {
  const { zip, members } = await listMembers(source);
  const capture = findCapture(members);
  return {
    compressed: true,
    openText: () =>
      zip.openReadStreamPromise(capture).catch(() => {
        throw refusal('The zip file is damaged.', 'Export or copy it again.');
      }),
    async attachment(name, maxBytes) {
      const member = members.get(path.join(path.dirname(capture.fileName), name));
      if (!member) return undefined;
      // The declared size can be trusted, because yauzl fails a file that decompresses to more than that.
      if (member.uncompressedSize > maxBytes) return 'too large';
      try {
        return Buffer.concat(await (await zip.openReadStreamPromise(member)).toArray());
      } catch {
        return undefined;
      }
    },
  };
}
