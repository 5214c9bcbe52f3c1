// When a baseline's bodies are deleted, each entry keeps a summary of them, so that it can still be compared.
import { type JsonObject, objectOf, textOf } from '../base/json.ts';

/** The name of the field in an entry's `extras` that holds the summary. */
export const DELETED_BODIES = '_deletedBodies';

export interface BodySummary {
  /** The GraphQL operation or JSON-RPC method that the request named. */
  readonly operation?: string;
  /** The kind of error that the body of a 2xx response contained. */
  readonly error?: string;
  /** `JSON`, or else the response's media type. It is set only for entries that a comparison samples. */
  readonly format?: string;
  /** The JSON response with all values emptied. */
  readonly skeleton?: string;
}

/**
 * Reads the summary from an entry's extras. Every field is validated, because an uploaded file can contain this field
 * too.
 */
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
