import { objectOf, parseJson } from '@harken/analyzer';
import { downloadApiSchema, downloadApiSchemaByLink, extractApiSchema, type SchemaOptions } from '@harken/contract';
import { createLink } from '../../identity/links/links.ts';
import { budgetOf, bytesOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { fileName } from '../../operation/file-name.ts';
import { type Download, type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { onBehalfOf } from '../../operation/shares.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { selectEntries } from '../../store/selecting/selection.ts';
import type { Results } from './generate.worker.ts';
import { LINK_LIFE, oversizeNote, textFile } from './oversize.ts';
import { GENERATE_WORKER } from './worker.ts';

/**
 * A longer document always goes by link. Parsing it here, to see if it would fit without its indentation, would block
 * the main thread.
 */
const MAX_INLINE = 4 * 2 ** 20;

async function describe(
  options: SchemaOptions,
  context: ProjectContext,
): Promise<Results['schema'] & { capture: StoredCapture }> {
  const { capture, indexes } = await scanTraffic(context, (sql) => selectEntries(sql, context, options));
  return {
    capture,
    ...(await context.services.workers.run(
      GENERATE_WORKER,
      'schema',
      { capture, indexes, title: capture.name },
      onBehalfOf(context),
    )),
  };
}

async function download(options: SchemaOptions, context: ProjectContext): Promise<Download> {
  const { capture, json } = await describe(options, context);
  return textFile(json, fileName(capture.name, 'openapi.json'), 'application/json');
}

export const schemaHandlers: readonly Handler[] = [
  handle(downloadApiSchema, download),
  handle(downloadApiSchemaByLink, download),
  handle(extractApiSchema, async ({ full, ...options }, context) => {
    const { capture, json, requestCount, operations, notes } = await describe(options, context);
    const about = { capture: capture.id, requestCount, operationCount: operations.length };
    const budget = budgetOf(context, full);
    const whole = json.length <= MAX_INLINE && {
      ...about,
      document: objectOf(parseJson(json)),
      notes: notesOf(...notes),
    };
    const bytes = whole ? bytesOf(whole) : json.length;
    if (whole && bytes <= budget) return whole;
    const link = await createLink(context, downloadApiSchemaByLink, { ...options, capture: capture.id }, LINK_LIFE);
    return largestThatFits(budget, operations.length, (shown) => ({
      ...about,
      ...link,
      operations: operations.slice(0, shown),
      notes: notesOf(
        `${oversizeNote('document', bytes, context)} A filter makes it smaller.`,
        shown < operations.length && `It has ${operations.length - shown} more operations.`,
        ...notes,
      ),
    }));
  }),
];
