import type { z } from 'zod';
import type { Credential } from '../credentials.ts';

export interface Sampling {
  readonly systemPrompt: string;
  readonly messages: { role: 'user'; content: { type: 'text'; text: string } }[];
  readonly maxTokens: number;
}

export interface ToolContext {
  readonly credential: Credential;
  readonly folder: string;
  readonly signal: AbortSignal;
  /** Asks the client's model. The tool may be run again from its start once the answer is there. */
  readonly sample: (request: Sampling) => Promise<{ text: string; model: string }>;
}

/** A tool that the bridge adds, since it needs this machine or this client. */
export interface LocalTool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** It is offered where this tool of the service's is, so it follows the token's scopes and `--toolsets`. */
  readonly beside: string;
  readonly isReadOnly: boolean;
  readonly samples?: true;
  readonly input: Input;
  readonly output: Output;
  // A method, so that a list can hold tools of any input.
  run(input: z.output<Input>, context: ToolContext): Promise<z.input<Output>>;
}

export function defineLocalTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: LocalTool<Input, Output>,
): LocalTool {
  return tool;
}
