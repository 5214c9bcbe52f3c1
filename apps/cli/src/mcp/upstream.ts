// Forwards one message to the service unchanged, so that every feature of both MCP revisions works through the bridge.
import { errorBody, type Scope } from '@harken/contract';
import {
  isJSONRPCRequest,
  isJSONRPCResponse,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type JSONRPCResponse,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import type { Backend } from './backend.ts';

function parseJson(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}

function explain(error: unknown, url: string): Error {
  if (!(error instanceof SdkHttpError)) return new Error(`Harken did not answer at ${url}. Check that it is running.`);
  const said = errorBody.safeParse(parseJson(error.data?.text)).data?.error.message;
  const fix = error.status === 401 ? ` Run \`harken login ${url}\`.` : '';
  return new Error((said ?? `${url} answered ${error.status}, but the response is not from Harken.`) + fix);
}

export async function askService(
  backend: Backend,
  toolsets: readonly Scope[] | undefined,
  request: JSONRPCRequest,
  signal: AbortSignal,
  onNotification: (message: JSONRPCMessage) => void,
): Promise<JSONRPCResponse> {
  const { url, token } = await backend.credential();
  const endpoint = new URL(`${url}/mcp${toolsets ? `?toolsets=${toolsets.join()}` : ''}`);
  const transport = new StreamableHTTPClientTransport(endpoint, {
    requestInit: { headers: { authorization: `Bearer ${token}` } },
  });
  await transport.start();
  try {
    return await new Promise<JSONRPCResponse>((resolve, reject) => {
      transport.onmessage = (message) => {
        if (isJSONRPCResponse(message)) resolve(message);
        else if (!isJSONRPCRequest(message)) onNotification(message);
      };
      const onRequestStreamEnd = (): void =>
        reject(new Error(`The connection to ${url} broke before the answer came.`));
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason));
      transport.send(request, { onRequestStreamEnd }).catch((error: unknown) => {
        // A JSON-RPC error, such as an unknown method, also arrives with an HTTP error status.
        const body = error instanceof SdkHttpError ? parseJson(error.data?.text) : undefined;
        if (isJSONRPCResponse(body)) resolve({ ...body, id: request.id });
        else reject(explain(error, url));
      });
    });
  } finally {
    // Closing the connection is how the service learns that a call was cancelled.
    await transport.close();
  }
}
