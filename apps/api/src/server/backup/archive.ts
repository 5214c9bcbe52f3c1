import { createHash } from 'node:crypto';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import { FORMAT, fileOfTable, MANIFEST, type Manifest, manifestShape } from './format.ts';

export interface Archive {
  readonly manifest: Manifest;
  /** Opens one table's rows. Returns undefined if the backup does not contain that table. */
  readonly read: (table: string) => Promise<Readable | undefined>;
  readonly close: () => void;
}

/** Opens a backup and verifies every checksum, so that a damaged file is refused before the database is changed. */
export async function openArchive(file: string): Promise<Archive> {
  let zip: yauzl.ZipFile | undefined;
  try {
    const opened = await promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(file, {
      autoClose: false,
      lazyEntries: false,
    });
    zip = opened;
    const entries = new Map<string, yauzl.Entry>();
    await once(
      opened.on('entry', (entry: yauzl.Entry) => entries.set(entry.fileName, entry)),
      'end',
    );
    const open = async (name: string): Promise<Readable> => {
      const entry = entries.get(name);
      if (!entry) throw new Error(`it has no ${name}`);
      return promisify<yauzl.Entry, Readable>(opened.openReadStream.bind(opened))(entry);
    };
    const manifest = manifestShape.safeParse(JSON.parse(await text(await open(MANIFEST)))).data;
    if (manifest?.format !== FORMAT) throw new Error('its manifest is not one that this version reads');
    for (const { name, sha256 } of manifest.tables) {
      const hash = createHash('sha256');
      await once(
        (await open(fileOfTable(name))).on('data', (chunk: Buffer) => hash.update(chunk)),
        'end',
      );
      if (hash.digest('hex') !== sha256) throw new Error(`${fileOfTable(name)} has changed`);
    }
    return {
      manifest,
      read: async (table) =>
        manifest.tables.some(({ name }) => name === table) ? open(fileOfTable(table)) : undefined,
      close: () => opened.close(),
    };
  } catch (error) {
    zip?.close();
    throw new Error(
      `${file} is not a complete Harken backup: ${error instanceof Error ? error.message : 'it cannot be read'}`,
    );
  }
}
