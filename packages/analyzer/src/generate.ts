// Code and OpenAPI from traffic. This is apart from the main entry, so that only the thread that writes them loads it.
import type { Code } from './code/snippet.ts';
import type { TypeTarget } from './code/targets.ts';
import type { Shape } from './shape/shape.ts';

export { BodyShapes } from './code/body-shapes.ts';
export { CodeError } from './code/outgoing.ts';
export { type Code, snippetOf } from './code/snippet.ts';
export { EndpointNames } from './endpoints/names.ts';
export { type CallOutline, isApiCall } from './openapi/api-calls.ts';
export { ApiDescription, type ApiSummary } from './openapi/document.ts';

/** Loads quicktype when it is first called. */
export async function typesOf(shapes: ReadonlyMap<string, Shape>, target: TypeTarget): Promise<Code> {
  return (await import('./code/types.ts')).typesOf(shapes, target);
}
