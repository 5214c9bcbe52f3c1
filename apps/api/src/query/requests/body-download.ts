import { Readable } from 'node:stream';
import { type Body, bytesOfBody, essenceOf, hasContent } from '@harken/analyzer';
import { downloadBody } from '@harken/contract';
import { extension } from 'mime-types';
import { ApiError, type Handler, handle } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { findCapture, type StoredCapture } from '../../store/captures/find.ts';
import { type EntryRow, findEntryRow, loadEntries, type MessageRow, toBody } from '../../store/reading/load.ts';
import { rowsIn } from '../../store/selecting/sources.ts';
import { ABSENCES } from './body.ts';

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

async function loadMessage(sql: Transaction, capture: StoredCapture, entry: EntryRow, position: number): Promise<Body> {
  const [row] = await sql<MessageRow[]>`
    select * from ${rowsIn(sql, capture, 'messages')} where index = ${entry.index} and position = ${position}
  `;
  if (row) return toBody(row.state, row);
  const message = `The request has no message ${position}. It has ${entry.message_count}, numbered from 0.`;
  throw new ApiError(404, 'message_not_found', message);
}

export const bodyDownload: Handler = handle(downloadBody, (input, context) =>
  readTraffic(context, async (sql) => {
    const { side = 'response', message } = input;
    if (input.side && message !== undefined)
      throw new ApiError(400, 'invalid_argument', 'Give only one of `side` and `message`.');
    const capture = await findCapture(sql, context, input.capture);
    const row = await findEntryRow(sql, capture, input.index);
    const entry = message === undefined ? onlyRow(await loadEntries(sql, capture, [row.index], 'bodies')) : undefined;
    const { body, name, mimeType } = entry
      ? { ...entry[side], name: side }
      : { body: await loadMessage(sql, capture, row, message ?? 0), name: `message-${message}`, mimeType: null };
    if (!hasContent(body)) throw new ApiError(404, 'no_body', `${ABSENCES[body.state]} There is nothing to download.`);
    const bytes = body.state === 'binary' ? body.bytes : entry ? bytesOfBody(entry, side) : Buffer.from(body.text);
    return {
      stream: Readable.from([bytes], { objectMode: false }),
      filename: `${row.index}-${name}.${suffixOf(body, mimeType)}`,
      // Never send the captured type. The dashboard's content security policy would trust a script from this origin.
      contentType: 'application/octet-stream',
    };
  }),
);
