import { isoTime, parseInstant } from '../../base/dates.ts';
import { type Facts, handlesIn } from '../../base/handles.ts';
import { type Json, type JsonObject, objectOf, objectsOf, textOf } from '../../base/json.ts';
import { contentWithTexts } from '../../http/binary/decode.ts';
import { contentOf, type Entry, SIDES } from '../../http/entry.ts';
import type { CaptureEvent, TestAttempt } from '../../http/event.ts';
import { isGrpcType } from '../../http/grpc-status.ts';
import { durationOf } from '../../import/har/normalise/timings.ts';
import { conformed, EPOCH } from './conform.ts';
import { toHarEntry } from './har-entry.ts';

/** Looks up the facts of some handles. Handles without facts are absent from the result. */
export type FactsLookup = (handles: string[]) => Promise<ReadonlyMap<string, Facts>>;

export interface Export {
  /** The entries come in batches, so that the facts about their handles can be loaded with one query for each batch. */
  readonly batches: AsyncIterable<Entry[]> | Iterable<Entry[]>;
  readonly factsOf: FactsLookup;
  /** Returns the fields of the HAR's `log`, except `entries`. It is called after the last batch. */
  readonly log: () => JsonObject;
  /** Returns the capture's events and its test. It is called after the last batch too. */
  readonly events?: () => { readonly events: readonly CaptureEvent[]; readonly test?: TestAttempt };
  readonly version: string;
}

const MAX_PAGES = 100_000;

function handlesOfEntry(entry: Entry): string[] {
  const texts = [
    entry.url,
    entry.error ?? '',
    entry.extras ? JSON.stringify(entry.extras) : '',
    ...SIDES.flatMap((side) => entry[side].headers.map(({ value }) => value)),
    // Only frames can hide a handle, by compression or base64. Decoding any other body would be wasted work.
    ...[entry.request, entry.response].map((side) =>
      isGrpcType(side.mimeType) ? contentWithTexts(side) : contentOf(side.body),
    ),
    ...entry.messages.map(({ body }) => contentOf(body)),
  ];
  return texts.flatMap(handlesIn);
}

function factsField(handles: string[], facts: ReadonlyMap<string, Facts>): JsonObject | undefined {
  const known = handles.filter((handle) => facts.has(handle));
  return known.length > 0 ? Object.fromEntries(known.map((handle) => [handle, { ...facts.get(handle) }])) : undefined;
}

async function entryTexts(batch: Entry[], factsOf: FactsLookup): Promise<string[]> {
  const handles = batch.map(handlesOfEntry);
  const facts = await factsOf([...new Set(handles.flat())]);
  return batch.map((entry, at) => JSON.stringify(toHarEntry(entry, factsField(handles[at] ?? [], facts))));
}

function harPage(page: JsonObject, position: number): JsonObject {
  const timings = objectOf(page.pageTimings);
  return {
    ...conformed(page),
    startedDateTime: isoTime(parseInstant(page.startedDateTime)?.time ?? null) ?? EPOCH,
    id: textOf(page.id) || `page_${position}`,
    title: textOf(page.title),
    pageTimings: {
      ...conformed(timings),
      onContentLoad: durationOf(timings.onContentLoad) ?? -1,
      onLoad: durationOf(timings.onLoad) ?? -1,
    },
  };
}

/** Returns the file's pages, and adds a page for each `pageref` that refers to a missing one. */
function harPages(written: Json | undefined, referred: ReadonlyMap<string, number | null>): JsonObject[] {
  const pages = objectsOf(written).map(harPage);
  const ids = new Set(pages.map(({ id }) => id));
  const missing = [...referred].filter(([id]) => !ids.has(id));
  return [...pages, ...missing.map(([id, startedAt]) => harPage({ id, startedDateTime: isoTime(startedAt) }, 0))];
}

export async function* harText({ batches, factsOf, log, events: eventsOf, version }: Export): AsyncGenerator<string> {
  yield `{"log":{"version":"1.2","creator":${JSON.stringify({ name: 'Harken', version })},"entries":[`;
  const referred = new Map<string, number | null>();
  let separator = '\n';
  for await (const batch of batches) {
    for (const { pageRef, startedAt } of batch) {
      if (pageRef !== null && !referred.has(pageRef) && referred.size < MAX_PAGES) referred.set(pageRef, startedAt);
    }
    if (batch.length === 0) continue;
    yield separator + (await entryTexts(batch, factsOf)).join(',\n');
    separator = ',\n';
  }
  const { version: _, creator, browser, pages, ...others } = log();
  const { events = [], test } = eventsOf?.() ?? {};
  const handles = handlesIn(JSON.stringify([log(), events, test]));
  const rest = {
    pages: harPages(pages, referred),
    browser: browser && {
      ...conformed(browser),
      name: textOf(objectOf(browser).name),
      version: textOf(objectOf(browser).version),
    },
    ...conformed(others),
    _harken: {
      creator: creator ?? null,
      test,
      events: events.length > 0 ? events.map((event) => ({ ...event, time: isoTime(event.time) })) : undefined,
      handles: factsField(handles, await factsOf(handles)),
    },
  };
  yield `\n],${JSON.stringify({ ...rest, browser: rest.browser || undefined }).slice(1)}}\n`;
}

/** Writes JSON Lines, with one HAR entry per line. */
export async function* jsonLinesText({ batches, factsOf }: Export): AsyncGenerator<string> {
  for await (const batch of batches) if (batch.length > 0) yield `${(await entryTexts(batch, factsOf)).join('\n')}\n`;
}
