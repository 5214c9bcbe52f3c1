import { clip, cutPoint, isoTime, textOrRegex } from '@harken/analyzer';
import { listMessages } from '@harken/contract';
import type { z } from 'zod';
import { notesOf } from '../../operation/budget.ts';
import { type Handler, handle } from '../../operation/index.ts';
import { fitPage } from '../../operation/paging.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { contentMatches } from '../../platform/database/pattern-sql.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { findEntryRow, type MessageRow, toBody } from '../../store/reading/load.ts';
import { openCapturePage } from '../../store/selecting/rows.ts';
import { rowsIn } from '../../store/selecting/sources.ts';

type Item = z.input<typeof listMessages.output>['items'][number];

const FRAME_TYPES: Record<number, string> = {
  0: 'continuation',
  1: 'text',
  2: 'binary',
  8: 'close',
  9: 'ping',
  10: 'pong',
};
const SHORTEST_SHOWN = 300;
/** JSON takes six bytes to write a control character. */
const WORST_BYTES_PER_CHARACTER = 6;
/** The most characters to load in one query, however large `offset` is. */
const MAX_LOADED = 2 ** 25;

function dataOf(row: MessageRow, offset: number, shown: number): Pick<Item, 'data' | 'encoding' | 'truncated'> {
  const body = toBody(row.state, row);
  const truncated = row.length > offset + shown || undefined;
  if (body.state === 'binary')
    return { data: body.bytes.toString('base64', offset, offset + shown), encoding: 'base64', truncated };
  if (body.state === 'text')
    return { data: body.text.slice(cutPoint(body.text, offset), cutPoint(body.text, offset + shown)), truncated };
  return { data: body.state === 'empty' ? '' : null };
}

export const messages: Handler = handle(listMessages, (input, context) =>
  scanTraffic(context, async (sql) => {
    const { match, offset = 0, length = Number.POSITIVE_INFINITY, skip = 0 } = input;
    const { capture, page: opened } = await openCapturePage(sql, context, input);
    // A cursor already includes the skipped messages.
    const page = input.cursor ? opened : { ...opened, offset: skip };
    const entry = await findEntryRow(sql, capture, input.index);
    const matching = sql`${rowsIn(sql, capture, 'messages')} where index = ${entry.index} and ${match ? contentMatches(sql, textOrRegex(match)) : sql`true`}`;
    const [{ total }] = await sql<[{ total: number }]>`select count(*)::int as total from ${matching}`;
    const share = page.budget / Math.max(Math.min(page.limit, total), 1);
    const shown = Math.floor(
      Math.min(length, Math.max(share, SHORTEST_SHOWN), page.budget / WORST_BYTES_PER_CHARACTER / 1.7),
    );
    const loaded = Math.min(offset + shown + 100, 2 ** 28);
    const rows = await sql<(MessageRow & { decoded: string | null })[]>`
      select position, time, opcode, direction, event_name, event_id, state, length,
        substr(text, 1, ${loaded}) as text, substr(bytes, 1, ${loaded * 4}) as bytes, left(decoded, ${shown + 1}) as decoded
      from ${matching} order by position
      limit ${Math.min(page.limit, Math.ceil(MAX_LOADED / loaded))} offset ${page.offset}
    `;
    const items = rows.map(
      (row): Item => ({
        position: row.position,
        direction: row.direction,
        timestamp: isoTime(row.time),
        type:
          row.opcode === null ? clip(row.event_name ?? '', 40) : (FRAME_TYPES[row.opcode] ?? `opcode ${row.opcode}`),
        id: row.event_id === null ? undefined : clip(row.event_id, 60),
        length: row.length,
        ...dataOf(row, offset, shown),
        decoded: row.decoded === null || offset > 0 ? undefined : clip(row.decoded, shown),
      }),
    );
    const withFacts = await loadFactsFor(sql, capture, items);
    return fitPage(page, total, items, (fields) =>
      withFacts(page.budget, {
        capture: capture.id,
        index: entry.index,
        ...fields,
        notes: notesOf(
          entry.message_count === 0 && 'This request has no socket or event messages in the capture.',
          fields.items.some(({ truncated }) => truncated) &&
            `A truncated message continues at offset:${offset + shown}. A lower limit shows more of each message.`,
          fields.items.some(({ data }) => data === null) &&
            'Where the data is null, it was not captured, was too large or was deleted.',
        ),
      }),
    );
  }),
);
