// When the bodies of a baseline are deleted, each entry keeps a summary of what a comparison read from them.
import { type JsonObject, objectOf, textOf } from './json.ts';

/** The field among an entry's extras. */
export const DELETED_BODIES = '_deletedBodies';

export interface BodySummary {
  /** The GraphQL operation or JSON-RPC method that the request named. */
  readonly operation?: string;
  /** The kind of error that a 2xx response held. */
  readonly error?: string;
  /** `JSON`, or else the response's media type. Only an entry that a comparison samples has it. */
  readonly format?: string;
  /** The JSON response with its values emptied. */
  readonly skeleton?: string;
}

/** An uploaded file can have this field too, so nothing about it is trusted. */
export function bodySummaryIn(extras: JsonObject | null): BodySummary | undefined {
  if (!extras?.[DELETED_BODIES]) return undefined;
  const { operation, error, format, skeleton } = objectOf(extras[DELETED_BODIES]);
  return {
    operation: textOf(operation).slice(0, 100) || undefined,
    error: textOf(error).slice(0, 100) || undefined,
    format: typeof format === 'string' ? format.slice(0, 60) : undefined,
    skeleton: textOf(skeleton) || undefined,
  };
}
