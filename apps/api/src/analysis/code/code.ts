import type { Code } from '@harken/analyzer/generate';
import { allTargets, findTarget, isTypeTarget, type Target, TYPE_TARGETS } from '@harken/analyzer/targets';
import { type CodeOptions, downloadCodeByLink, generateCode } from '@harken/contract';
import { createLink } from '../../identity/links/links.ts';
import { budgetOf, bytesOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { ApiError, type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { readTraffic, scanTraffic } from '../../operation/read-traffic.ts';
import { onBehalfOf } from '../../operation/shares.ts';
import { findCapture } from '../../store/captures/find.ts';
import { findEntryRow } from '../../store/reading/load.ts';
import { selectEntries } from '../../store/selecting/selection.ts';
import { LINK_LIFE, oversizeNote, textFile } from './oversize.ts';
import { GENERATE_WORKER } from './worker.ts';

type GeneratedCode = Code & { capture: string; target: Target; endpoint?: string; requestCount?: number };

const invalid = (message: string): ApiError => new ApiError(400, 'invalid_argument', message);

function targetOf({ target: name, endpoint }: CodeOptions): Target {
  const target = findTarget(name ?? (endpoint === undefined ? 'curl' : 'typescript'));
  if (!target) throw invalid(`There is no such \`target\`. Choose one of ${allTargets().join(', ')}.`);
  return target === 'go' && endpoint !== undefined ? 'go-types' : target;
}

async function write(options: CodeOptions, context: ProjectContext): Promise<GeneratedCode> {
  const { index, endpoint } = options;
  const of = index ?? endpoint;
  if (of === undefined || (index !== undefined && endpoint !== undefined))
    throw invalid('Give either `index`, for a request, or `endpoint`, for the types of its bodies.');
  const target = targetOf(options);
  const capture = await readTraffic(context, async (sql) => {
    const found = await findCapture(sql, context, options.capture);
    if (index !== undefined) await findEntryRow(sql, found, index);
    return found;
  });
  const about = { capture: capture.id, target };
  if (isTypeTarget(target)) {
    const { indexes } = await scanTraffic(context, (sql) => selectEntries(sql, context, { capture: capture.id }));
    return {
      ...about,
      ...(await context.services.workers.run(
        GENERATE_WORKER,
        'types',
        { capture, indexes, of, target },
        onBehalfOf(context),
      )),
    };
  }
  if (index === undefined)
    throw invalid(
      `The target ${target} sends one request, so give its \`index\`. For \`endpoint\`, choose one of ${Object.keys(TYPE_TARGETS).join(', ')}.`,
    );
  return {
    ...about,
    ...(await context.services.workers.run(
      GENERATE_WORKER,
      'snippet',
      { capture, index, target },
      onBehalfOf(context),
    )),
  };
}

export const codeHandlers: readonly Handler[] = [
  handle(generateCode, async ({ full, ...options }, context) => {
    const { code, variables, notes, ...about } = await write(options, context);
    const budget = budgetOf(context, full);
    const whole = { ...about, code, variables, notes: notesOf(...notes) };
    const bytes = code.length > budgetOf(context, true) ? Buffer.byteLength(code) : bytesOf(whole);
    if (bytes <= budget) return whole;
    const link = await createLink(context, downloadCodeByLink, { ...options, capture: about.capture }, LINK_LIFE);
    return largestThatFits(budget, variables.length, (shown) => ({
      ...about,
      ...link,
      variables: variables.slice(0, shown),
      notes: notesOf(
        oversizeNote('code', bytes, context),
        shown < variables.length && `The code names ${variables.length - shown} more variables.`,
        ...notes,
      ),
    }));
  }),
  handle(downloadCodeByLink, async (options, context) => {
    const { code, target } = await write(options, context);
    // Always use `.txt`. With the language's own extension, opening the file could run it and send the request.
    return textFile(code, `${options.index ?? 'types'}-${target}.txt`, 'text/plain; charset=utf-8');
  }),
];
