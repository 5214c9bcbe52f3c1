import type { Entry } from '../../http/entry.ts';
import { type LengthOf, withOriginalLengths } from './binary-lengths.ts';
import { inOwnCharset } from './body.ts';
import { curl } from './curl.ts';
import { fetchCall, isRewrittenByFetch } from './fetch.ts';
import { go } from './go.ts';
import { type OutgoingRequest, outgoingRequestOf, placeholdersOf } from './outgoing-request.ts';
import { python, pythonRequests } from './python.ts';
import { isOwnTarget, type OwnTarget, type RequestTarget } from './targets.ts';

export interface Variable {
  readonly name: string;
  readonly handle: string;
  readonly usedIn: string[];
}

export interface Code {
  readonly code: string;
  readonly variables: Variable[];
  readonly notes: string[];
}

const WRITERS: Record<OwnTarget, (request: OutgoingRequest) => string> = {
  curl,
  fetch: fetchCall,
  python,
  go,
  'python-requests': pythonRequests,
};

function variablesOf(request: OutgoingRequest): Variable[] {
  const variables = new Map<string, Variable>();
  for (const { variable: name, handle, place } of placeholdersOf(request)) {
    const variable = variables.get(name) ?? { name, handle, usedIn: [] };
    if (!variable.usedIn.includes(place)) variable.usedIn.push(place);
    variables.set(name, variable);
  }
  return [...variables.values()];
}

/** Generates a program that sends the entry's request. Throws a `CodeError` if the target cannot send it. */
export async function snippetOf(
  entry: Entry,
  target: RequestTarget,
  lengthOf: LengthOf = () => undefined,
): Promise<Code> {
  const prepared = withOriginalLengths(entry, lengthOf);
  const request = outgoingRequestOf(prepared.entry);
  const variables = variablesOf(request);
  const notes = [...request.notes, ...prepared.notes];
  if (variables.some(({ handle }) => handle.startsWith('REDACTED_basic_')))
    notes.push('For a secret of the kind "basic", use user:password encoded in base64.');
  if (target === 'fetch' && isRewrittenByFetch(request))
    notes.push('fetch will escape or shorten part of this URL. The targets curl and python send it as captured.');
  const { body } = request;
  const encoded = body?.encoding && isOwnTarget(target) ? inOwnCharset(body, body.encoding) : undefined;
  if (body?.encoding && !encoded)
    notes.push(
      `The code sends the body as plain UTF-8, but it was sent as ${body.encoding.charset}${body.encoding.hasBom ? ' with a byte-order mark' : ''}. A replay keeps the original encoding.`,
    );
  if (isOwnTarget(target)) return { code: WRITERS[target]({ ...request, body: encoded ?? body }), variables, notes };

  if (variables.length > 0)
    notes.push(
      'This target leaves handles in the code. Replace each REDACTED_ text with its secret, encoded for its place, or use curl, fetch, python or go, which read them from the environment.',
    );
  const { librarySnippet } = await import('./library.ts');
  return { code: librarySnippet(request, target), variables: [], notes };
}
