import { parseInstant } from '../../base/dates.ts';
import { type JsonObject, objectOf, objectsOf, textOf } from '../../base/json.ts';
import { durationOf } from './normalise/timings.ts';

/**
 * One page load. `contentLoad` and `load` are the milliseconds from its start to the DOMContentLoaded and load events.
 */
export interface PageLoad {
  readonly title: string;
  readonly startedAt: number;
  readonly contentLoad: number | null;
  readonly load: number | null;
}

/** Returns the pages in a HAR's `log` that have a start time. */
export function pageLoads(log: JsonObject): PageLoad[] {
  return objectsOf(log.pages).flatMap((page) => {
    const startedAt = parseInstant(page.startedDateTime)?.time;
    const { onContentLoad, onLoad } = objectOf(page.pageTimings);
    if (startedAt === undefined) return [];
    return [{ title: textOf(page.title), startedAt, contentLoad: durationOf(onContentLoad), load: durationOf(onLoad) }];
  });
}
