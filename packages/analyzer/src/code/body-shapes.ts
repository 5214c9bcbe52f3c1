import type { Entry, Side } from '../entry.ts';
import { jsonSampleOf } from '../openapi/content.ts';
import { addSample, emptyShape, type Room, type Shape } from '../shape/shape.ts';

/** quicktype takes seconds over a few thousand properties. */
const MAX_PLACES = 3000;

/** The JSON bodies of one endpoint, merged: one shape for its requests, one for its successes, one for each other status. */
export class BodyShapes {
  /** By the name of the type. */
  readonly shapes = new Map<string, Shape>();
  readonly #room: Room = { places: MAX_PLACES };

  add({ request, response, status }: Entry): void {
    this.#add('RequestBody', request);
    // The body beside a 304 is that of the cached success.
    this.#add((status >= 200 && status < 300) || status === 304 ? 'ResponseBody' : `Response${status}Body`, response);
  }

  get notes(): string[] {
    return this.#room.places < 0
      ? [`The bodies have over ${MAX_PLACES} different keys, so some parts have no type.`]
      : [];
  }

  #add(name: string, side: Side): void {
    const sample = jsonSampleOf(side);
    if (sample === undefined) return;
    const shape = this.shapes.get(name) ?? emptyShape();
    this.shapes.set(name, shape);
    addSample(shape, sample, this.#room);
  }
}
