import { type Body, clip, cutPoint, type DecodedText, hasContent, isHtmlPage } from '@harken/analyzer';
import { getBody } from '@harken/contract';
import type { z } from 'zod';
import { budgetOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { ApiError, type Handler, handle, type ProjectContext, type ResultOf } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import { type CallContext, withBodies } from '../../operation/shares.ts';
import { findCapture, type StoredCapture } from '../../store/captures/find.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { type EntryRow, findEntryRow, loadBody } from '../../store/reading/load.ts';
import { decodeBinary, makeReadable, queryBody } from './body-queries.ts';

type Input = z.output<typeof getBody.input>;
type Content = Extract<Body, { state: 'text' | 'binary' }>;
type Part = Pick<
  z.input<typeof getBody.output>,
  'text' | 'base64' | 'values' | 'matches' | 'outline' | 'total' | 'nextOffset' | 'notes' | 'decodedAs'
>;

/** A result that can be shortened to fit the budget: `part(n)` shows n items or characters, for any n up to `most`. */
interface ShrinkableResult {
  readonly most: number;
  part(count: number): Part;
}

const MAX_RESULTS = 1000;
const DEFAULTS = { results: 200, matches: 20, bytes: 512, characters: 2 ** 18 };

function slicing(
  body: Content,
  { offset = 0, limit }: Input,
  budget: number,
  extra: Pick<Part, 'total' | 'notes'>,
): ShrinkableResult {
  const length = body.state === 'text' ? body.text.length : body.bytes.length;
  if (offset > length)
    throw new ApiError(400, 'invalid_argument', `\`offset\` is past the end: the body's length is ${length}.`);
  return {
    most: Math.min(limit ?? DEFAULTS[body.state === 'text' ? 'characters' : 'bytes'], length - offset, budget),
    part(count) {
      const whole = body.state === 'text' ? cutPoint(body.text, offset + count) : 0;
      const end = whole > offset ? whole : offset + count;
      const content =
        body.state === 'text'
          ? { text: body.text.slice(offset, end) }
          : { base64: body.bytes.toString('base64', offset, end) };
      return { ...content, ...extra, nextOffset: end < length ? end : null };
    },
  };
}

async function querying(context: CallContext, text: string, input: Input, budget: number): Promise<ShrinkableResult> {
  const { jsonPath, match, offset = 0 } = input;
  const limit = Math.min(input.limit ?? DEFAULTS[match === undefined ? 'results' : 'matches'], MAX_RESULTS);
  const { total, values, matches, outline, note } = await queryBody(context, {
    text,
    jsonPath,
    match,
    offset,
    limit,
    budget,
  });
  return {
    most: (values ?? matches ?? outline ?? []).length,
    part: (count) => ({
      values: values?.slice(0, count),
      matches: matches?.slice(0, count),
      outline: outline?.slice(0, count),
      total,
      nextOffset: offset + count < total ? offset + count : null,
      notes: notesOf(
        note,
        total === 0 && jsonPath !== undefined && 'Nothing is at that path; outline:true lists the paths.',
      ),
    }),
  };
}

async function openReading(
  context: CallContext,
  body: Content,
  mimeType: string | null,
  input: Input,
  budget: number,
): Promise<ShrinkableResult> {
  const isQuery = input.jsonPath !== undefined || input.match !== undefined || input.outline;
  const isPage = body.state === 'text' && isHtmlPage(mimeType, body.text);
  if (!input.readable) {
    if (isQuery)
      return querying(context, body.state === 'text' ? body.text : body.bytes.toString('latin1'), input, budget);
    const notes = notesOf(isPage && 'This is HTML. get_body with readable:true gives only its visible text.');
    return slicing(body, input, budget, { notes });
  }
  if (!isPage) throw new ApiError(400, 'bad_query', 'This body is not an HTML page. Read it without `readable`.');
  const text = await makeReadable(context, body.text);
  if (isQuery) return querying(context, text, input, budget);
  const notes = notesOf(text === '' && 'The page has no visible text. A script may fill it in.');
  return slicing({ ...body, text }, input, budget, { total: text.length, notes });
}

/** Adds to each part that it is of a decoded body, to which its offsets refer. */
function describing(result: ShrinkableResult, { text, format, notes }: DecodedText): ShrinkableResult {
  return {
    most: result.most,
    part(count) {
      const { total = text.length, notes: own = [], ...rest } = result.part(count);
      return { ...rest, total, decodedAs: format, notes: notesOf(...notes, ...own) };
    },
  };
}

export const ABSENCES = {
  empty: 'The body is empty.',
  'not captured': 'The program that made the capture did not save this body.',
  'too large': 'The body was over the size limit, and was not stored.',
  deleted: 'The body was deleted, either by a person or by the retention policy.',
};

async function read(
  input: Input,
  context: ProjectContext,
  capture: StoredCapture,
  row: EntryRow,
): Promise<ResultOf<typeof getBody>> {
  const { side = 'response' } = input;
  const { body, length } = await readTraffic(context, (sql) => loadBody(sql, capture, row, side));
  const mimeType = row[`${side}_type`];
  const about = {
    capture: capture.id,
    index: row.index,
    side,
    state: body.state,
    mimeType: mimeType && clip(mimeType, 100),
    length,
  };
  if (!hasContent(body)) {
    return {
      ...about,
      nextOffset: null,
      notes: notesOf(ABSENCES[body.state], row.message_count > 0 && 'list_messages has the messages.'),
    };
  }
  const budget = budgetOf(context, input.limit !== undefined);
  const decoded = input.raw ? undefined : await decodeBinary(context, { body, mimeType });
  const shown: Content = decoded ? { state: 'text', text: decoded.text } : body;
  const opened = await openReading(context, shown, mimeType, input, budget);
  const reading = decoded ? describing(opened, decoded) : opened;
  const withFacts = await readTraffic(context, (sql) => loadFactsFor(sql, capture, reading.part(reading.most)));
  return largestThatFits(budget, reading.most, (count) => withFacts(budget, { ...about, ...reading.part(count) }), 1);
}

export const bodyHandler: Handler = handle(getBody, async (input, context) => {
  const modes = [input.jsonPath !== undefined, input.match !== undefined, input.outline].filter(Boolean).length;
  if (modes > 1) throw new ApiError(400, 'invalid_argument', 'Give only one of `jsonPath`, `match` and `outline`.');
  if (input.readable && (input.jsonPath !== undefined || input.outline))
    throw new ApiError(400, 'invalid_argument', '`readable` is for HTML, so leave out `jsonPath` and `outline`.');
  const { capture, row } = await readTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, input.capture);
    return { capture, row: await findEntryRow(sql, capture, input.index) };
  });
  return withBodies(context, row.weight, () => read(input, context, capture, row));
});
