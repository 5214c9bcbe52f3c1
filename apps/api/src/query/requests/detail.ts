import {
  type Body,
  blockedCookiesIn,
  clip,
  connectionReportIn,
  type DecodedText,
  decodedText,
  describeConnection,
  type Entry,
  listedCookies,
  PHASES,
  protocolOf,
  redirectOf,
  rounded,
  type Side,
  type SideName,
  textOf,
} from '@harken/analyzer';
import { editorUrl, getRequest, navigateToRequest } from '@harken/contract';
import { z } from 'zod';
import { budgetOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { type Handler, handle } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import { findCapture } from '../../store/captures/find.ts';
import { requestUrl } from '../../store/captures/links.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { findEntryRow, loadBody, loadEntries } from '../../store/reading/load.ts';
import { toRequestRow } from '../../store/selecting/rows.ts';

type Shown = z.input<typeof getRequest.output>;

const replayOf = z.object({ capture: z.guid(), index: z.int32().min(0) });

const PREVIEW_LENGTHS = { brief: 1200, full: 12_000 };
/** Header values are never shortened below this length. If there is less room, whole headers are left out. */
const SHORTEST_CUT = 60;

interface BodyStart {
  readonly body: Body;
  readonly length?: number;
  readonly decoded?: DecodedText;
}

/** Builds the request or response part of the answer. `room` is the longest that any one text may be. */
function showSide(
  entry: Entry,
  side: SideName,
  { body, length, decoded }: BodyStart,
  room: number,
  previewLength: number,
): Shown['request'] {
  const { headers, mimeType } = entry[side];
  const cookies = listedCookies(entry, side).slice(0, room < SHORTEST_CUT ? room : undefined);
  const longest = Math.max(room, SHORTEST_CUT);
  const preview = body.state === 'text' ? clip(body.text, Math.min(room * 3, previewLength)) : undefined;
  return {
    headers: headers
      .slice(0, room < SHORTEST_CUT ? room : undefined)
      .map(({ name, value }) => ({ name: clip(name, longest), value: clip(value, longest) })),
    listedCookies: cookies.length > 0 ? cookies.map((cookie) => clip(cookie, longest)) : undefined,
    body: {
      state: body.state,
      mimeType: mimeType && clip(mimeType, 100),
      length,
      decodedAs: decoded?.format,
      decoded: decoded && clip(decoded.text, Math.min(room * 3, previewLength)),
      preview,
      truncated: (body.state === 'text' && preview !== body.text) || undefined,
    },
  };
}

function isCut({ headers }: Side, shown: Shown['request']): boolean {
  return headers.some(({ name, value }, at) => shown.headers[at]?.name !== name || shown.headers[at].value !== value);
}

export const detail: Handler = handle(getRequest, (input, context) =>
  readTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, input.capture);
    const row = await findEntryRow(sql, capture, input.index);
    const entry = onlyRow(await loadEntries(sql, capture, [row.index], 'extras'));
    const previewLength = PREVIEW_LENGTHS[input.full ? 'full' : 'brief'];
    const loadStart = async (side: SideName): Promise<BodyStart> => {
      const start = await loadBody(sql, capture, row, side, previewLength + 100);
      return { ...start, decoded: decodedText({ body: start.body, mimeType: entry[side].mimeType }) };
    };
    const [sent, received] = [await loadStart('request'), await loadStart('response')];
    const texts = [sent, received].map(
      ({ body, decoded }) => decoded?.text.slice(0, previewLength) ?? (body.state === 'text' && body.text),
    );
    const withFacts = await loadFactsFor(sql, capture, [
      entry.url,
      entry.request.headers,
      entry.response.headers,
      entry.extras?.request,
      entry.extras?.response,
      texts,
    ]);
    const timings = { ...entry.timings };
    for (const phase of PHASES) timings[phase] = rounded(timings[phase]);
    const redirect = redirectOf(entry);
    const blocked = blockedCookiesIn(entry.extras).map(({ side, name, reasons }) => ({
      side: clip(side, 10),
      name: clip(name, SHORTEST_CUT),
      reasons: clip(reasons.join(', '), 120),
    }));
    const report = connectionReportIn(entry.extras);
    const connection = report ? describeConnection(report) : [];
    const notes = await sql`select from notes where capture_key = ${capture.key} and index = ${row.index}`;
    const budget = budgetOf(context, input.full);

    return largestThatFits(budget, budget, (room): Shown => {
      const urlLength = Math.max(room * 2, SHORTEST_CUT);
      const request = showSide(entry, 'request', sent, room, previewLength);
      const response = showSide(entry, 'response', received, room, previewLength);
      const cut = entry.url.length > urlLength || isCut(entry.request, request) || isCut(entry.response, response);
      return withFacts(budget, {
        ...toRequestRow({ ...entry, capture: capture.id }, urlLength),
        statusText: clip(entry.statusText, 100),
        httpVersion: protocolOf(entry),
        resourceType: clip(row.resource_type, 40),
        transferSize: entry.transferSize,
        fromCache: row.from_cache,
        file: clip(textOf(entry.extras?._sourceFile), 200) || undefined,
        replayOf: replayOf.safeParse(entry.extras?._replayOf).data,
        edited: entry.extras?._edited === true || undefined,
        blockedCookies: blocked.length > 0 ? blocked.slice(0, Math.max(room / 10, 3)) : undefined,
        connection:
          connection.length > 0
            ? Object.fromEntries(connection.map(({ name, value }) => [name, clip(value, 200)]))
            : undefined,
        serverAddress: entry.serverAddress,
        redirectUrl: redirect && clip(redirect, urlLength),
        timings,
        request,
        response,
        messageCount: row.message_count,
        noteCount: notes.length || undefined,
        pending: entry.pending || undefined,
        truncated: cut || undefined,
        notes: notesOf(
          cut &&
            `The URL or headers are truncated. ${input.full ? 'export_capture returns them in full' : 'get_request with full:true shows more'}.`,
          (request.body.truncated || response.body.truncated) && 'get_body returns the rest of a truncated body.',
          row.message_count > 0 && 'list_messages has the messages.',
          entry.pending && 'The request was still open when the capture ended.',
        ),
      });
    });
  }),
);

export const link: Handler = handle(navigateToRequest, (input, context) =>
  readTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, input.capture);
    const { index } = await findEntryRow(sql, capture, input.index);
    const url = requestUrl(context.services.settings, capture.id, index);
    return { capture: capture.id, index, url, editorUrl: editorUrl(url) };
  }),
);
