// Exports the generators of code and OpenAPI. They are not in the main entry point, so that only the worker that uses
// them loads them.
import type { Code } from './code/snippet.ts';
import type { TypeTarget } from './code/targets.ts';
import type { Shape } from './shape/shape.ts';

export { BodyShapes } from './code/body-shapes.ts';
export { CodeError } from './code/outgoing.ts';
export { type Code, snippetOf } from './code/snippet.ts';
export { EndpointNames } from './endpoints/names.ts';
export { type CallOutline, isApiCall } from './openapi/api-calls.ts';
export { ApiDescription, type ApiSummary } from './openapi/document.ts';

/** Generates type declarations. quicktype is loaded on the first call. */
export async function typesOf(shapes: ReadonlyMap<string, Shape>, target: TypeTarget): Promise<Code> {
  return (await import('./code/types.ts')).typesOf(shapes, target);
}
