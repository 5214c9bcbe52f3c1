import type { z } from 'zod';
import type { Credential } from '../credentials.ts';

export interface SamplingRequest {
  readonly systemPrompt: string;
  readonly messages: { role: 'user'; content: { type: 'text'; text: string } }[];
  readonly maxTokens: number;
}

export interface ToolContext {
  readonly credential: Credential;
  readonly folder: string;
  readonly signal: AbortSignal;
  /** Asks the client's language model. The tool may be restarted from the beginning when the answer arrives. */
  readonly sample: (request: SamplingRequest) => Promise<{ text: string; model: string }>;
}

/** A tool that the bridge runs itself, because it needs the local machine or the client's model. */
export interface LocalTool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** The tool is offered only when the service offers this one, so it follows the token's scopes and `--toolsets`. */
  readonly beside: string;
  readonly isReadOnly: boolean;
  readonly samples?: true;
  readonly input: Input;
  readonly output: Output;
  // This is declared as a method because TypeScript then lets one list hold tools with different inputs.
  run(input: z.output<Input>, context: ToolContext): Promise<z.input<Output>>;
}

export function defineLocalTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: LocalTool<Input, Output>,
): LocalTool {
  return tool;
}
