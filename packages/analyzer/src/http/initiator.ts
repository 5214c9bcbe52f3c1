// Reads what a file records about the page or script that started a request.

import { isObject, type Json, type JsonObject, numberOf, objectsOf, parseJson, textOf } from '../base/json.ts';
import type { Entry } from './entry.ts';

export interface CallSite {
  readonly url: string;
  readonly function?: string;
  /** The line and column are counted from 1, as in an editor. */
  readonly line?: number;
  readonly column?: number;
}

export interface Initiator {
  /** The kind of initiator, such as `parser`, `script` or `preflight`. */
  readonly type?: string;
  readonly source?: CallSite;
  /** The stack that made the request, followed by the asynchronous stacks that led to it. */
  readonly stacks: { readonly description?: string; readonly frames: CallSite[] }[];
}

function countedFromOne(value: Json | undefined): number | undefined {
  const number = numberOf(value);
  return number === null || number < 0 ? undefined : number + 1;
}

function callSite({ url, functionName, lineNumber, columnNumber }: JsonObject): CallSite {
  return {
    url: textOf(url),
    function: textOf(functionName) || undefined,
    line: countedFromOne(lineNumber),
    column: countedFromOne(columnNumber),
  };
}

function fromChrome(written: JsonObject): Initiator {
  const stacks: Initiator['stacks'] = [];
  for (let stack = written.stack; isObject(stack); stack = stack.parent) {
    const frames = objectsOf(stack.callFrames).map(callSite);
    stacks.push({ description: textOf(stack.description) || undefined, frames });
  }
  return { type: textOf(written.type) || undefined, source: written.url ? callSite(written) : undefined, stacks };
}

export function initiatorOf({ extras }: Pick<Entry, 'extras'>): Initiator | undefined {
  const { _initiator: written, _initiator_detail: detail, _initiator_type: type, _initiator_line: line } = extras ?? {};
  // chrome-har and WebPageTest write a URL in `_initiator`. chrome-har also keeps Chrome's object as JSON text in
  // `_initiator_detail`.
  const object = isObject(written) ? written : parseJson(textOf(detail));
  if (isObject(object)) return fromChrome(object);
  if (!textOf(written)) return undefined;
  const source = { url: textOf(written), line: numberOf(line) ?? undefined };
  return { type: textOf(type) || undefined, source, stacks: [] };
}
