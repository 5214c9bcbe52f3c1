// Works out and validates the requests of a replay before any is sent.
import { contentWithTexts, type Entry, handlesIn, hasContent, identityOf } from '@harken/analyzer';
import {
  CodeError,
  type Edits,
  editRequest,
  type SecretScope,
  scopeOfRequest,
  sendableOf,
} from '@harken/analyzer/replay';
import type { replayRequests } from '@harken/contract';
import type { z } from 'zod';
import { invalidArgument } from '../../operation/arguments.ts';
import { ApiError, isOwnerOrAdmin, type ProjectContext } from '../../operation/index.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { findOriginalsKey, openOriginals } from '../../store/handles/originals.ts';
import { findEntryRow, loadEntries } from '../../store/reading/load.ts';

const MAX_WEIGHT = 64 * 2 ** 20;

export type ReplayInput = z.output<typeof replayRequests.input>;

export interface Step {
  readonly recorded: Entry;
  readonly edited: Entry;
  readonly scope: SecretScope;
}

export function editsOf({ method, url, origin, headers, removeHeaders, body }: ReplayInput): Edits {
  return { method, url, origin, headers, removeHeaders, body };
}

export async function planSteps(sql: Transaction, capture: StoredCapture, input: ReplayInput): Promise<Step[]> {
  const { index, indexes = index === undefined ? [] : [index], editIndex } = input;
  if (indexes.length === 0 || (index !== undefined && input.indexes))
    throw invalidArgument('Give `index` for one request, or `indexes` for a sequence.');
  if (editIndex !== undefined && !indexes.includes(editIndex))
    throw invalidArgument('`editIndex` must be one of `indexes`.');
  if (editIndex === undefined && new Set(indexes).size > 1 && (input.method ?? input.url ?? input.body) !== undefined)
    throw invalidArgument('`method`, `url` and `body` are for one request. Choose that request with `editIndex`.');
  const steps: Step[] = [];
  let weight = 0;
  for (const each of indexes) {
    weight += (await findEntryRow(sql, capture, each)).weight;
    if (weight > MAX_WEIGHT)
      throw new ApiError(
        422,
        'over_limit',
        'These requests and their responses take over 64 MiB. Replay fewer at once.',
      );
    const recorded = onlyRow(await loadEntries(sql, capture, [each], 'bodies'));
    const edited = editRequest(recorded, (editIndex ?? each) === each ? editsOf(input) : { origin: input.origin });
    try {
      sendableOf(edited, () => undefined);
      if (!hasContent(edited.request.body) && edited.request.body.state !== 'empty')
        throw new CodeError('Its body was not captured. Give one as `body`.');
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      throw new ApiError(422, 'cannot_replay', `Request ${each} cannot be replayed. ${error.message}`);
    }
    steps.push({ recorded, edited, scope: scopeOfRequest(recorded, edited) });
  }
  return steps;
}

/**
 * Returns the original secrets for the steps' handles, by identity. If the caller cannot have them, it returns the
 * reason instead.
 */
export async function findOriginals(
  sql: Transaction,
  context: ProjectContext,
  capture: StoredCapture,
  steps: Step[],
): Promise<Map<string, string> | string> {
  if (!isOwnerOrAdmin(context, capture.createdBy))
    return "only the capture's uploader and the project's admins may use its secrets";
  const key = await findOriginalsKey(sql, capture);
  if (!key || key.expired) return 'the capture did not keep its originals, or they have expired';
  const texts = steps.flatMap(({ recorded: { url, request } }) => [
    url,
    ...request.headers.map(({ value }) => value),
    contentWithTexts(request),
  ]);
  const identities = [...new Set(texts.flatMap(handlesIn).map(identityOf))];
  return openOriginals(sql, context, capture, key.wrapped, identities);
}
