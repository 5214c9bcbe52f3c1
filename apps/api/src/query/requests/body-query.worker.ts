// Runs a caller's JSONPath or pattern on a body, makes a page readable or decodes a binary body, in a worker thread that can be stopped.
import {
  type Carrier,
  clip,
  type DecodedText,
  decodedText,
  excerpt,
  FilterError,
  findMatches,
  outlineJson,
  parseJsonBody,
  readableText,
  selectJson,
  textOrRegex,
} from '@harken/analyzer';
import { ApiError } from '../../platform/api-error.ts';
import { serveTasks } from '../../platform/workers/serve.ts';

export interface BodyQuery {
  readonly text: string;
  readonly jsonPath?: string;
  readonly match?: string;
  /** If neither `jsonPath` nor `match` is given, the result is the body's outline. */
  readonly offset: number;
  readonly limit: number;
  /** The answer's budget in bytes. A single value may take half of it. */
  readonly budget: number;
}

export interface BodyResult {
  readonly total: number;
  readonly values?: { path: string; value: unknown }[];
  readonly matches?: { offset: number; text: string }[];
  readonly outline?: string[];
  readonly note?: string;
}

export type Tasks = { query: BodyQuery; readable: string; decode: Carrier };
export type Results = { query: BodyResult; readable: string; decode: DecodedText | undefined };

const badQuery = (message: string): ApiError => new ApiError(400, 'bad_query', message);

function pageOf<Item>(items: Iterable<Item>, { offset, limit }: BodyQuery): { total: number; page: Item[] } {
  const page: Item[] = [];
  let total = 0;
  for (const item of items) {
    if (total >= offset && page.length < limit) page.push(item);
    total += 1;
  }
  return { total, page };
}

function run(query: BodyQuery): BodyResult {
  const { text, match, jsonPath, budget } = query;
  if (match !== undefined) {
    const { total, page } = pageOf(findMatches(text, textOrRegex(match)), query);
    return { total, matches: page.map((span) => ({ offset: span[0], text: excerpt(text, span) })) };
  }
  const document = parseJsonBody(text);
  if (document === undefined)
    throw badQuery('This body is not JSON, or is cut short. Read it with `match` or `offset`.');
  if (jsonPath === undefined) {
    const { lines, complete } = outlineJson(document);
    const { total, page } = pageOf(lines, query);
    return {
      total,
      outline: page.map((line) => clip(line, 400)),
      note: complete ? undefined : 'The body has more paths than an outline holds.',
    };
  }
  const { total, page } = pageOf(selectJson(document, jsonPath), query);
  let note: string | undefined;
  const values = page.map(({ path, value }) => {
    const json = JSON.stringify(value);
    const fits = Buffer.byteLength(json) <= budget / 2;
    if (!fits) note = 'A value that ends in … was too large, and is the start of its JSON. Select a part of it.';
    return { path: clip(path, 200), value: fits ? value : clip(json, Math.min(budget / 16, 2000)) };
  });
  return { total, values, note };
}

function decode(carrier: Carrier): DecodedText | undefined {
  const { body } = carrier;
  // A Buffer arrives from another thread as a plain Uint8Array.
  return decodedText(
    body.state === 'binary' ? { ...carrier, body: { ...body, bytes: Buffer.from(body.bytes) } } : carrier,
  );
}

const RUNNERS: { [Kind in keyof Tasks]: (task: Tasks[Kind]) => Results[Kind] } = {
  query: run,
  readable: readableText,
  decode,
};

export default serveTasks<Tasks, Results>(async ({ kind, task }) => {
  try {
    return RUNNERS[kind](task);
  } catch (error) {
    if (error instanceof FilterError) throw badQuery(error.message.replace(/^./, (first) => first.toUpperCase()));
    if (error instanceof RangeError)
      throw badQuery('This body is nested too deeply for that. Read it with `match` or `offset`.');
    throw error;
  }
});
