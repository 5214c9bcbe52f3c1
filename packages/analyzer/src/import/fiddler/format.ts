// Reads a Fiddler archive (.saz). It is a zip with these files for session N: the request in `raw/N_c.txt`, the response
// in `raw/N_s.txt`, times and flags in `raw/N_m.xml`, and any WebSocket frames in `raw/N_w.txt`.
import type { JsonObject } from '../../base/json.ts';
import { counted } from '../../base/plural.ts';
import { type Archive, openWholeZip, readStart } from '../file/archive.ts';
import { isZip } from '../file/compression.ts';
import type { Container } from '../file/container.ts';
import { keepAsHar } from '../file/converted.ts';
import type { Format, FormatContext, Input } from '../file/format.ts';
import { harMessages, MESSAGES_LOST, Notes } from '../file/proxied.ts';
import { refusal } from '../file/refusals.ts';
import { headOf, sourceOf, unpacked } from '../file/unpacked.ts';
import { joinFrames } from '../file/websocket-frames.ts';
import { openCutZip } from './cut-zip.ts';
import { framesIn } from './frames.ts';
import { MAX_METADATA_BYTES, parseMetadata } from './metadata.ts';
import { entryOf, type Saved } from './session.ts';
import { MAX_HEAD_BYTES } from './wire.ts';

/** An archive that was unpacked and zipped again may have its files in one folder. */
const SESSION_FILE = /^((?:[^/]+\/)?raw\/\d+)_(?:[cs]\.txt|m\.xml)$/;
/** Matches the name of an archive's first file, which begins at this position in a zip. */
const FIRST_FILE = /^(?:raw[/\\]|_index\.htm|\[Content_Types\]\.xml)/;
const FIRST_NAME_AT = 30;

function hasSessions(archive: Archive | undefined): boolean {
  return [...(archive?.sizes.keys() ?? [])].some((name) => SESSION_FILE.test(name));
}

/** Returns the common start of each session's file names, in the order of the sessions' numbers. */
function sessionsIn({ sizes }: Archive): string[] {
  const sessions = new Set([...sizes.keys()].flatMap((name) => SESSION_FILE.exec(name)?.[1] ?? []));
  return [...sessions].sort(new Intl.Collator('en', { numeric: true }).compare);
}

async function convert(archive: Archive, isCut: boolean, context: FormatContext): Promise<Container> {
  const { limits, budget } = context;
  const notes = new Notes();
  async function read(name: string, maxBytes: number): Promise<Saved | undefined> {
    const size = archive.sizes.get(name);
    if (size === undefined) return undefined;
    const wanted = Math.min(size, maxBytes);
    // The files of a zip that was cut were counted when they were recovered.
    if (!isCut) budget.spend(wanted);
    const bytes = await readStart(archive, name, wanted);
    if (bytes.length === wanted) return { bytes, state: size > wanted ? 'too large' : 'whole' };
    notes.warnOfLoss('A file in the archive is damaged, so a part of its session is missing');
    return { bytes, state: 'damaged' };
  }

  const sessions = sessionsIn(archive).filter((session) => !isCut || archive.sizes.has(`${session}_s.txt`));
  if (isCut) notes.warnOfLoss(`The file is cut short or broken after ${counted(sessions.length, 'complete session')}`);
  let count = 0;
  async function* entries(): AsyncGenerator<JsonObject> {
    const onLoss = (): void => notes.warnOfLoss(MESSAGES_LOST);
    for (const session of sessions) {
      const request = await read(`${session}_c.txt`, limits.bodyBytes + MAX_HEAD_BYTES);
      const response = await read(`${session}_s.txt`, limits.bodyBytes + MAX_HEAD_BYTES);
      const metadata = parseMetadata((await read(`${session}_m.xml`, MAX_METADATA_BYTES))?.bytes);
      const entry = entryOf({ request, response, metadata }, limits, notes);
      if (!entry) continue;
      const frames = await read(`${session}_w.txt`, limits.entryBytes / 2);
      if (frames) {
        if (frames.state === 'too large') onLoss();
        entry._resourceType = 'websocket';
        entry._webSocketMessages = harMessages(joinFrames(framesIn(frames.bytes), context, onLoss), limits, onLoss);
      }
      if (archive.sizes.get(`${session}_g.txt`))
        notes.warn('The gRPC messages that Fiddler saved separately were left out');
      count += 1;
      yield entry;
    }
  }
  const openText = await keepAsHar(entries(), () => ({ creator: { name: 'Fiddler', version: '' } }), context);
  if (count === 0)
    throw notes.partial
      ? refusal('This Fiddler archive is cut short or broken before its first request.', 'Save or copy it again.')
      : refusal(
          'This Fiddler archive has only HTTPS tunnels, and none of the requests inside them.',
          "Turn on the decryption of HTTPS traffic in Fiddler's HTTPS settings, and record again.",
        );
  return {
    compressed: false,
    openText,
    attachment: () => Promise.resolve(undefined),
    conversion: { events: [], warnings: [...notes.warnings], partial: notes.partial },
  };
}

/** Opens an input that may be an archive which was cut short, or which was compressed once more. */
async function openZipIn(input: Input, context: FormatContext): Promise<[Archive?, boolean?]> {
  const file = unpacked(input);
  const head = file && (await headOf(file));
  if (!head || !isZip(head) || !FIRST_FILE.test(head.toString('latin1', FIRST_NAME_AT))) return [];
  const source = await sourceOf(input, file, context);
  const whole = await openWholeZip(source);
  return whole ? [whole] : [await openCutZip(source, context), true];
}

export const fiddler: Format = {
  name: 'Fiddler archive',
  async partsOf(input, context) {
    const [archive, isCut = false] = hasSessions(input.archive) ? [input.archive] : await openZipIn(input, context);
    if (!archive || !hasSessions(archive)) return undefined;
    if (archive.isEncrypted)
      throw refusal(
        'This is an encrypted Fiddler archive (.saz), which Harken cannot read.',
        'Open it in Fiddler and save it with no password, or export a HAR file: choose File > Export Sessions, and then "HTTPArchive v1.2".',
      );
    return [{ open: () => convert(archive, isCut, context) }];
  },
};
