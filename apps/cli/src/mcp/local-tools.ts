import { answer, defineTool, parseArguments, plainArguments, refusal } from '@harken/api/tools';
import { z } from 'zod';
import { analyzeErrorPatterns } from './error-patterns.ts';
import { saveBody, uploadFile } from './file-tools.ts';
import type { LocalTool, ToolContext } from './local-tool.ts';

export type Result = Record<string, unknown>;

const LOCAL_TOOLS = [uploadFile, saveBody, analyzeErrorPatterns];

const answered = z.object({ structuredContent: z.looseObject({ notes: z.array(z.string()).default([]) }) });
const refused = z.object({ isError: z.literal(true), content: z.tuple([z.object({ text: z.string() })]) });

export function findLocalTool(name: unknown): LocalTool | undefined {
  return LOCAL_TOOLS.find((tool) => tool.name === name);
}

export function describeLocalTools(offered: readonly { name: string }[], samples: boolean): { name: string }[] {
  return LOCAL_TOOLS.filter(
    (tool) => offered.some(({ name }) => name === tool.beside) && (samples || !tool.samples),
  ).map((tool) => defineTool(tool, { title: tool.title, effect: tool.isReadOnly ? 'reads' : 'adds' }));
}

export async function callLocalTool(tool: LocalTool, given: unknown, context: ToolContext): Promise<Result> {
  const args = plainArguments(tool, z.looseObject({}).parse(given ?? {}));
  return answer(tool.output.parse(await tool.run(parseArguments(tool, args), context)));
}

/**
 * Adds the bridge's notes to the answers that need them: a list of captures, an error about a capture, or a dashboard
 * link.
 */
export function withNotes(result: Result, tool: unknown, notes: readonly string[]): Result {
  if (notes.length === 0) return result;
  const error = refused.safeParse(result).data?.content[0].text;
  if (error?.includes('capture')) return { ...result, ...refusal([error, ...notes].join(' ')) };
  const output = answered.safeParse(result).data?.structuredContent;
  if (!output || (tool !== 'list_captures' && tool !== 'navigate_to_request')) return result;
  return { ...result, ...answer({ ...output, notes: [...output.notes, ...notes] }) };
}
