import { PassThrough, pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { type Export, harText, jsonLinesText, objectOf, parseJson } from '@harken/analyzer';
import { downloadByLink, downloadCapture, type ExportOptions, exportCapture } from '@harken/contract';
import yazl from 'yazl';
import { createLink } from '../../identity/links/links.ts';
import { fileName } from '../../operation/file-name.ts';
import { type Download, type FeatureFactory, handle, type ProjectContext } from '../../operation/index.ts';
import { readTraffic, scanTraffic } from '../../operation/read-traffic.ts';
import { VERSION } from '../../platform/version.ts';
import { loadEvents, loadTest } from '../../store/events/events.ts';
import { findFacts } from '../../store/handles/facts.ts';
import { loadInBatches, selectEntries } from '../../store/selecting/selection.ts';
import { withBodiesUpTo } from './body-limit.ts';
import { csvText } from './csv.ts';

const LINK_SECONDS = 10 * 60;
const CONTENT_TYPES = {
  har: 'application/json',
  jsonl: 'application/jsonl',
  csv: 'text/csv; charset=utf-8',
  gzip: 'application/gzip',
  zip: 'application/zip',
};
const SUFFIXES = { none: '', gzip: '.gz', zip: '.zip' };

function compressed(text: Readable, name: string, compression: ExportOptions['compression']): Readable {
  if (compression === 'gzip') return pipeline(text, createGzip(), () => {});
  if (compression !== 'zip') return text;
  const zip = new yazl.ZipFile();
  const output = new PassThrough().on('close', () => text.destroy());
  text.on('error', (error) => output.destroy(error));
  zip.addReadStream(text, name);
  zip.end();
  return zip.outputStream.pipe(output);
}

async function download(options: ExportOptions, context: ProjectContext): Promise<Download> {
  const { format = 'har', compression = 'none', includeBodies = format !== 'csv' } = options;
  const { selection, log, events, test } = await scanTraffic(context, async (sql) => {
    const selection = await selectEntries(sql, context, options);
    const [{ log }] = await sql<[{ log: string }]>`select log from captures where key = ${selection.capture.key}`;
    // Someone who exports only some requests does not expect the console and the page's text to go along.
    const all = format === 'har' && !options.filter?.trim() ? await loadEvents(sql, selection.capture) : undefined;
    const events = (all ?? []).map((event) => (includeBodies ? event : { ...event, pageText: undefined }));
    return { selection, log: objectOf(parseJson(log)), events, test: all && (await loadTest(sql, selection.capture)) };
  });
  const whole = loadInBatches(context, selection, includeBodies ? 'all' : format === 'csv' ? 'headers' : 'no bodies');
  const batches = options.maxBodyBytes === undefined ? whole : withBodiesUpTo(options.maxBodyBytes, whole);
  const source: Export = {
    batches,
    factsOf: (handles) => readTraffic(context, (sql) => findFacts(sql, selection.capture, handles)),
    log: () => log,
    events: () => ({ events, test }),
    version: VERSION,
  };
  const text =
    format === 'csv' ? csvText(batches, includeBodies) : format === 'har' ? harText(source) : jsonLinesText(source);
  const name = fileName(selection.capture.name, format);
  return {
    stream: compressed(Readable.from(text, { objectMode: false }), name, compression),
    filename: name + SUFFIXES[compression],
    contentType: CONTENT_TYPES[compression === 'none' ? format : compression],
  };
}

export const exporting: FeatureFactory = () => ({
  handlers: [
    handle(downloadCapture, download),
    handle(downloadByLink, download),
    handle(exportCapture, async (options, context) => {
      const { capture, indexes } = await scanTraffic(context, (sql) => selectEntries(sql, context, options));
      const link = await createLink(
        context,
        downloadByLink,
        { ...options, capture: capture.id },
        { seconds: LINK_SECONDS },
      );
      const filename = fileName(capture.name, options.format ?? 'har') + SUFFIXES[options.compression ?? 'none'];
      return { capture: capture.id, ...link, filename, entryCount: indexes.length };
    }),
  ],
});
