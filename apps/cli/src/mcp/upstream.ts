// Hands one message to the service as it is, so both revisions of the protocol pass, and all that either can do.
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
  return new Error((said ?? `${url} answered ${error.status}, and not as Harken does.`) + fix);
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
        // A refusal by the protocol, such as an unknown method, comes under an error status too.
        const body = error instanceof SdkHttpError ? parseJson(error.data?.text) : undefined;
        if (isJSONRPCResponse(body)) resolve({ ...body, id: request.id });
        else reject(explain(error, url));
      });
    });
  } finally {
    // Leaving is how the service learns that a call was cancelled.
    await transport.close();
  }
}
