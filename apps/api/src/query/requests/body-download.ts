import { Readable } from 'node:stream';
import { type Body, bytesOfBody, type Carrier, type Entry, essenceOf, hasContent } from '@harken/analyzer';
import { downloadBody } from '@harken/contract';
import { extension } from 'mime-types';
import type { z } from 'zod';
import { ApiError, type Download, type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { withBodies } from '../../operation/shares.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findCapture, type StoredCapture } from '../../store/captures/find.ts';
import { type EntryRow, findEntryRow, loadEntries, type MessageRow, toBody } from '../../store/reading/load.ts';
import { rowsIn } from '../../store/selecting/sources.ts';
import { ABSENCES } from './body.ts';
import { decodeBinary } from './body-queries.ts';

/**
 * The file extensions that are safe to use. A captured server chose the content type, so it must not produce a file
 * that runs or loads anything when opened.
 */
const PASSIVE = new Set(
  'json css csv txt png jpg jpeg gif webp avif ico woff woff2 ttf otf mp3 mp4 webm zip gz'.split(' '),
);

function suffixOf(body: Body, mimeType: string | null): string {
  const usual = extension(essenceOf(mimeType));
  if (usual && PASSIVE.has(usual)) return usual;
  return [usual !== 'bin' && usual, body.state === 'text' ? 'txt' : 'bin'].filter(Boolean).join('.');
}

async function loadMessage(
  sql: Transaction,
  capture: StoredCapture,
  entry: EntryRow,
  position: number,
): Promise<Carrier> {
  const [row] = await sql<MessageRow[]>`
    select state, opcode, length, text, bytes from ${rowsIn(sql, capture, 'messages')} where index = ${entry.index} and position = ${position}
  `;
  if (row) return { body: toBody(row.state, row), opcode: row.opcode };
  const message = `The request has no message ${position}. It has ${entry.message_count}, numbered from 0.`;
  throw new ApiError(404, 'message_not_found', message);
}

function download(bytes: Buffer, filename: string): Download {
  return {
    stream: Readable.from([bytes], { objectMode: false }),
    filename,
    // Never send the captured type. The dashboard's content security policy would trust a script from this origin.
    contentType: 'application/octet-stream',
  };
}

async function read(
  input: z.output<typeof downloadBody.input>,
  context: ProjectContext,
  capture: StoredCapture,
  row: EntryRow,
): Promise<Download> {
  const { side = 'response', message, index } = input;
  const { entry, carrier } = await readTraffic(context, async (sql): Promise<{ entry?: Entry; carrier: Carrier }> => {
    if (message !== undefined) return { carrier: await loadMessage(sql, capture, row, message) };
    const [entry] = await loadEntries(sql, capture, [row.index], 'bodies');
    return { entry, carrier: entry?.[side] ?? { body: { state: 'deleted' }, mimeType: null } };
  });
  const { body } = carrier;
  const name = `${index}-${entry ? side : `message-${message}`}`;
  if (!hasContent(body)) throw new ApiError(404, 'no_body', `${ABSENCES[body.state]} There is nothing to download.`);
  if (input.decoded) {
    const decoded = await decodeBinary(context, carrier);
    if (decoded) return download(Buffer.from(decoded.text), `${name}.json`);
    throw new ApiError(
      400,
      'bad_query',
      'This body is not in a binary format that Harken decodes. Leave out `decoded`.',
    );
  }
  const bytes = body.state === 'binary' ? body.bytes : entry ? bytesOfBody(entry, side) : Buffer.from(body.text);
  return download(bytes, `${name}.${suffixOf(body, entry?.[side].mimeType ?? null)}`);
}

export const bodyDownload: Handler = handle(downloadBody, async (input, context) => {
  if (input.side && input.message !== undefined)
    throw new ApiError(400, 'invalid_argument', 'Give only one of `side` and `message`.');
  const { capture, row } = await readTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, input.capture);
    return { capture, row: await findEntryRow(sql, capture, input.index) };
  });
  return withBodies(context, row.weight, () => read(input, context, capture, row));
});
