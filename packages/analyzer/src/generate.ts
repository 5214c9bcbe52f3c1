// Exports the generators of code and OpenAPI. They are not in the main entry point, so that only the worker that uses
// them loads them.
import type { Code } from './generate/code/snippet.ts';
import type { TypeTarget } from './generate/code/targets.ts';
import type { Shape } from './models/shape/shape.ts';

export { EndpointNames } from './endpoints/names.ts';
export { BodyShapes } from './generate/code/body-shapes.ts';
export { CodeError } from './generate/code/outgoing-request.ts';
export { type Code, snippetOf } from './generate/code/snippet.ts';
export { type ApiCandidateEntry, belongsInApiDescription } from './generate/openapi/api-entries.ts';
export { ApiDescription, type ApiSummary } from './generate/openapi/document.ts';

/** Generates type declarations. quicktype is loaded on the first call. */
export async function typesOf(shapes: ReadonlyMap<string, Shape>, target: TypeTarget): Promise<Code> {
  return (await import('./generate/code/types.ts')).typesOf(shapes, target);
}
