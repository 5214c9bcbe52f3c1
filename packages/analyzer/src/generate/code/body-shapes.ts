import type { Entry, Side } from '../../http/entry.ts';
import { addSample, emptyShape, type Shape, type ShapeBudget } from '../../models/shape/shape.ts';
import { jsonSampleOf } from '../openapi/content.ts';

/** The limit on the number of properties. quicktype takes seconds for a few thousand. */
const MAX_PLACES = 3000;

/**
 * Merges the JSON bodies of one endpoint into shapes: one for its requests, one for its successful responses, and one
 * for each other status.
 */
export class BodyShapes {
  /** The shapes, keyed by the name of the type to generate. */
  readonly shapes = new Map<string, Shape>();
  readonly #budget: ShapeBudget = { places: MAX_PLACES };

  add({ request, response, status }: Entry): void {
    this.#add('RequestBody', request);
    // A body recorded with a 304 is the cached body of an earlier successful response.
    this.#add((status >= 200 && status < 300) || status === 304 ? 'ResponseBody' : `Response${status}Body`, response);
  }

  get notes(): string[] {
    return this.#budget.places < 0
      ? [`The bodies have over ${MAX_PLACES} different keys, so some parts have no type.`]
      : [];
  }

  #add(name: string, side: Side): void {
    const sample = jsonSampleOf(side);
    if (sample === undefined) return;
    const shape = this.shapes.get(name) ?? emptyShape();
    this.shapes.set(name, shape);
    addSample(shape, sample, this.#budget);
  }
}
