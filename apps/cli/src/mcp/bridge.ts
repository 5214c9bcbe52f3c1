// Relays MCP messages between standard input and output and the service. It runs the local tools itself.
import { once } from 'node:events';
import { refusal } from '@harken/api/tools';
import type { Scope } from '@harken/contract';
import {
  CLIENT_CAPABILITIES_META_KEY,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResponse,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type JSONRPCResponse,
} from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { stopSignal } from '../signals.ts';
import { messageOf, printError } from '../terminal.ts';
import type { Backend } from './backend.ts';
import { callLocalTool, describeLocalTools, findLocalTool, type Result, withNotes } from './local-tools.ts';
import { InputNeeded, Sampler } from './sampling.ts';
import { askService } from './upstream.ts';

const INTERNAL_ERROR = -32603;
/** `import_capture` accepts a HAR of 16 MiB, whose size can double when it is escaped as a JSON string. */
const MESSAGE_BYTES = 34 * 1024 * 1024;

const withSampling = z.object({ sampling: z.object({}) });
const toolList = z.object({ tools: z.array(z.looseObject({ name: z.string() })) });

class Bridge {
  readonly #running = new Map<unknown, AbortController>();
  readonly #sampler: Sampler;
  /**
   * The client's capabilities from the handshake. They are undefined in MCP protocol revisions that have no handshake.
   */
  #capabilities: unknown;

  constructor(
    private readonly backend: Backend,
    private readonly folder: string,
    private readonly toolsets: readonly Scope[] | undefined,
    private readonly send: (message: JSONRPCMessage) => void,
  ) {
    this.#sampler = new Sampler(send);
  }

  take(message: JSONRPCMessage): void {
    if (isJSONRPCRequest(message)) void this.#serve(message);
    else if (isJSONRPCResponse(message)) this.#sampler.take(message);
    else if (isJSONRPCNotification(message) && message.method === 'notifications/cancelled')
      this.#running.get(message.params?.requestId)?.abort();
  }

  close(): void {
    for (const call of this.#running.values()) call.abort();
  }

  async #serve(request: JSONRPCRequest): Promise<void> {
    const { id, method } = request;
    const call = new AbortController();
    this.#running.set(id, call);
    const response = await this.#answer(request, call.signal).catch((error: unknown): JSONRPCResponse => {
      if (error instanceof InputNeeded) return { jsonrpc: '2.0', id, result: error.result };
      if (method === 'tools/call') return this.#result(request, refusal(messageOf(error)));
      // Print the error too, because a client that fails to connect often shows only the server's log.
      if (!call.signal.aborted) printError(error);
      return { jsonrpc: '2.0', id, error: { code: INTERNAL_ERROR, message: messageOf(error) } };
    });
    this.#running.delete(id);
    if (!call.signal.aborted) this.send(response);
  }

  async #answer(request: JSONRPCRequest, signal: AbortSignal): Promise<JSONRPCResponse> {
    const { method, params } = request;
    const ask = (message: JSONRPCRequest): Promise<JSONRPCResponse> =>
      askService(this.backend, this.toolsets, message, signal, this.send);
    if (method === 'initialize') this.#capabilities = params?.capabilities;
    const samples = withSampling.safeParse(params?._meta?.[CLIENT_CAPABILITIES_META_KEY] ?? this.#capabilities).success;
    const offered = (response: JSONRPCResponse): { name: string }[] =>
      'result' in response ? toolList.parse(response.result).tools : [];

    if (method === 'tools/list') {
      const response = await ask(request);
      const tools = [...offered(response), ...describeLocalTools(offered(response), samples)];
      return 'result' in response ? { ...response, result: { ...response.result, tools } } : response;
    }
    if (method === 'resources/read') await this.backend.settled();
    if (method !== 'tools/call') return ask(request);

    const unread = await this.backend.settled();
    const tool = findLocalTool(params?.name);
    if (!tool) {
      const response = await ask(request);
      const notes = [
        ...unread,
        ...(params?.name === 'navigate_to_request' ? [this.backend.linkNote ?? []].flat() : []),
      ];
      return 'result' in response ? { ...response, result: withNotes(response.result, params?.name, notes) } : response;
    }
    const listed = offered(await ask({ jsonrpc: '2.0', id: request.id, method: 'tools/list' }));
    if (!describeLocalTools(listed, samples).some(({ name }) => name === tool.name))
      throw new Error(
        `${tool.name} needs ${tool.samples ? 'a client that offers sampling, and ' : ''}a token and toolsets that have ${tool.beside}.`,
      );
    const context = {
      credential: await this.backend.credential(),
      folder: this.folder,
      signal,
      sample: this.#sampler.within(request, signal),
    };
    return this.#result(request, await callLocalTool(tool, params?.arguments, context));
  }

  #result({ id, params }: JSONRPCRequest, result: Result): JSONRPCResponse {
    const is2026 = params?._meta?.[CLIENT_CAPABILITIES_META_KEY] !== undefined;
    return { jsonrpc: '2.0', id, result: is2026 ? { ...result, resultType: 'complete' } : result };
  }
}

/** Runs the bridge until the client disconnects. */
export async function runBridge(
  backend: Backend,
  folder: string,
  toolsets: readonly Scope[] | undefined,
): Promise<void> {
  const stdio = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MESSAGE_BYTES });
  const bridge = new Bridge(backend, folder, toolsets, (message) => void stdio.send(message).catch(() => undefined));
  const closed = new Promise<void>((resolve) => (stdio.onclose = resolve));
  stdio.onmessage = (message) => bridge.take(message);
  stdio.onerror = () => printError('A line on standard input was not an MCP message.');
  await stdio.start();
  await Promise.race([closed, once(process.stdin, 'end'), once(stopSignal(), 'abort')]);
  bridge.close();
  await stdio.close();
}
