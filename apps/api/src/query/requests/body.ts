import { type Body, clip, cutPoint, hasContent } from '@harken/analyzer';
import { getBody } from '@harken/contract';
import type { z } from 'zod';
import { budgetOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { ApiError, type Handler, handle } from '../../operation/index.ts';
import { readTraffic } from '../../operation/read-traffic.ts';
import type { Services } from '../../platform/services.ts';
import { findCapture } from '../../store/captures/find.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { findEntryRow, loadBody } from '../../store/reading/load.ts';
import { queryBody } from './body-queries.ts';

type Input = z.output<typeof getBody.input>;
type Part = Pick<
  z.input<typeof getBody.output>,
  'text' | 'base64' | 'values' | 'matches' | 'outline' | 'total' | 'nextOffset' | 'notes'
>;

/** A result that can be shortened to fit the budget: `part(n)` shows n items or characters, for any n up to `most`. */
interface ShrinkableResult {
  readonly most: number;
  part(count: number): Part;
}

const MAX_RESULTS = 1000;
const DEFAULTS = { results: 200, matches: 20, bytes: 512, characters: 2 ** 18 };

function slicing(
  body: Extract<Body, { state: 'text' | 'binary' }>,
  { offset = 0, limit }: Input,
  budget: number,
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
      return { ...content, nextOffset: end < length ? end : null };
    },
  };
}

async function querying(services: Services, text: string, input: Input, budget: number): Promise<ShrinkableResult> {
  const { jsonPath, match, offset = 0 } = input;
  const limit = Math.min(input.limit ?? DEFAULTS[match === undefined ? 'results' : 'matches'], MAX_RESULTS);
  const { total, values, matches, outline, note } = await queryBody(services, {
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

export const ABSENCES = {
  empty: 'The body is empty.',
  'not captured': 'The program that made the capture did not save this body.',
  'too large': 'The body was over the size limit, and was not stored.',
  deleted: 'The body was deleted, either by a person or by the retention policy.',
};

export const bodyHandler: Handler = handle(getBody, async (input, context) => {
  const { side = 'response' } = input;
  const modes = [input.jsonPath !== undefined, input.match !== undefined, input.outline].filter(Boolean).length;
  if (modes > 1) throw new ApiError(400, 'invalid_argument', 'Give only one of `jsonPath`, `match` and `outline`.');
  const { capture, row, body, length } = await readTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, input.capture);
    const row = await findEntryRow(sql, capture, input.index);
    return { capture, row, ...(await loadBody(sql, capture, row, side)) };
  });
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
  const reading =
    modes === 0
      ? slicing(body, input, budget)
      : await querying(
          context.services,
          body.state === 'text' ? body.text : body.bytes.toString('latin1'),
          input,
          budget,
        );
  const withFacts = await readTraffic(context, (sql) => loadFactsFor(sql, capture, reading.part(reading.most)));
  return largestThatFits(budget, reading.most, (count) => withFacts(budget, { ...about, ...reading.part(count) }), 1);
});
