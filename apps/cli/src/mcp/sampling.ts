// Asks the client's language model through MCP sampling, in the way that the client's revision requires.
import { randomUUID } from 'node:crypto';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type JSONRPCResponse,
} from '@modelcontextprotocol/client';
import { z } from 'zod';
import type { SamplingRequest, ToolContext } from './local-tool.ts';

const METHOD = 'sampling/createMessage';

const block = z.object({ text: z.string().optional() });
const sampled = z.object({ model: z.string(), content: block.or(z.array(block)) });
const retried = z.object({ inputResponses: z.object({ sample: z.looseObject({}) }) });

/**
 * Since revision 2026-07-28, a server asks for input by ending the call. The client then repeats the call with the
 * answer.
 */
export class InputNeeded extends Error {
  readonly result: Record<string, unknown>;

  constructor(params: SamplingRequest) {
    super("The client's model must answer first.");
    this.result = { resultType: 'input_required', inputRequests: { sample: { method: METHOD, params } } };
  }
}

function textOf(result: unknown): { text: string; model: string } {
  const { model = '', content = [] } = sampled.safeParse(result).data ?? {};
  const text = [content]
    .flat()
    .map((each) => each.text ?? '')
    .join('');
  if (text === '') throw new Error("The client's model gave no text. diagnose_capture has the findings themselves.");
  return { text, model };
}

/** Asks the MCP client's own model for a completion, which MCP calls sampling. */
export class Sampler {
  readonly #waiting = new Map<unknown, (response: JSONRPCResponse) => void>();

  constructor(private readonly send: (message: JSONRPCMessage) => void) {}

  take(response: JSONRPCResponse): void {
    this.#waiting.get(response.id)?.(response);
  }

  within({ params: call }: JSONRPCRequest, signal: AbortSignal): ToolContext['sample'] {
    return async (params) => {
      if (call?._meta?.[CLIENT_CAPABILITIES_META_KEY] === undefined) return textOf(await this.#request(params, signal));
      const given = retried.safeParse(call).data;
      if (!given) throw new InputNeeded(params);
      return textOf(given.inputResponses.sample);
    };
  }

  async #request(params: SamplingRequest, signal: AbortSignal): Promise<unknown> {
    const id = randomUUID();
    const response = await new Promise<JSONRPCResponse>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => {
        this.send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: id } });
        reject(signal.reason);
      });
      this.#waiting.set(id, resolve);
      this.send({ jsonrpc: '2.0', id, method: METHOD, params: { ...params } });
    }).finally(() => this.#waiting.delete(id));
    if ('result' in response) return response.result;
    throw new Error(
      `The client did not ask its model (${response.error.message}). diagnose_capture has the findings themselves.`,
    );
  }
}
