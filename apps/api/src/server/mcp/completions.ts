import { getCapture, listCaptures, type Operation } from '@harken/contract';
import type { z } from 'zod';
import type { Arguments } from '../../operation/index.ts';
import { PROMPTS } from './prompts.ts';
import { RESOURCE_TEMPLATES } from './resources.ts';

export interface CompletionRequest {
  readonly ref: { readonly name: string } | { readonly uri: string };
  readonly argument: { readonly name: string; readonly value: string };
  readonly context?: { readonly arguments?: Readonly<Record<string, string>> };
}

export type Completion = { values: string[]; hasMore: boolean };

type Ask = <Output extends z.ZodObject>(
  operation: Operation<z.ZodObject, Output>,
  args: Arguments,
) => Promise<z.output<Output>>;

const MOST = 30;

function hasArgument({ ref, argument: { name } }: CompletionRequest): boolean {
  return 'uri' in ref
    ? RESOURCE_TEMPLATES.some(({ uriTemplate }) => uriTemplate === ref.uri && uriTemplate.includes(`{${name}}`))
    : name === 'capture' && PROMPTS.some((prompt) => prompt.name === ref.name);
}

/**
 * Completes a capture's name. A name always refers to the newest capture that has it, so an older one with the same
 * name is offered by its id.
 */
async function captures(typed: string, ask: Ask): Promise<Completion> {
  const { items, nextCursor } = await ask(listCaptures, { pattern: `*${typed}*`, limit: MOST });
  const aliases = ['latest', 'live'].filter((alias) => alias.startsWith(typed.toLowerCase()));
  const values = new Set(aliases);
  for (const { id, name } of items) values.add(values.has(name) ? id : name);
  return { values: [...values], hasMore: nextCursor !== null };
}

/** Yields the request indexes below `count` that begin with the typed digits, shortest first. */
function* indexesFrom(typed: string, count: number): Generator<string> {
  if (!/^(0|[1-9]\d*)?$/.test(typed)) return;
  for (let [first, width] = [Number(typed), typed === '' ? count : 1]; first < count; first *= 10, width *= 10) {
    for (let index = first; index < Math.min(first + width, count); index += 1) yield String(index);
    if (first === 0) return;
  }
}

async function indexes(typed: string, capture: string | undefined, ask: Ask): Promise<Completion> {
  const values: string[] = [];
  for (const value of indexesFrom(typed, (await ask(getCapture, { capture })).entryCount)) {
    if (values.length === MOST) return { values, hasMore: true };
    values.push(value);
  }
  return { values, hasMore: false };
}

export async function complete(request: CompletionRequest, ask: Ask): Promise<Completion | undefined> {
  if (!hasArgument(request)) return undefined;
  const { name, value } = request.argument;
  return name === 'index' ? indexes(value, request.context?.arguments?.capture, ask) : captures(value, ask);
}
