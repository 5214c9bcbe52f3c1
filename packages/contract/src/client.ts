// A typed client for browsers and Node. It imports no operations itself, so a bundle includes only those that it calls.
import './no-eval.ts';
import type { z } from 'zod';
import { pathParameters, takesJsonBody } from './access.ts';
import { errorBody } from './errors.ts';
import type { Operation } from './operation.ts';

export type Arguments<Input extends z.ZodObject> = {
  [Name in keyof z.input<Input> as string extends Name ? never : Name]: z.input<Input>[Name];
} & { project?: string };

/** The error of a failed call. Its status is 0 if no response arrived. */
export class CallError extends Error {
  override readonly name = 'CallError';

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** The seconds to wait before trying the call again. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

export interface ClientOptions {
  /** The service's address, with its path prefix if it has one. In the dashboard, `document.baseURI`. */
  readonly baseUrl: string;
  /** A browser leaves this out, because it sends the session cookie instead. */
  readonly token?: string;
  readonly headers?: Readonly<Record<string, string>>;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  /** The file to send, for an upload. */
  readonly body?: RequestInit['body'];
}

export interface Client {
  /** Calls an operation and returns its output, or rejects with a `CallError`. */
  readonly call: <Input extends z.ZodObject, Output extends z.ZodObject>(
    operation: Operation<Input, Output>,
    input: Arguments<Input>,
    options?: CallOptions,
  ) => Promise<z.output<Output>>;
  /** Calls an operation and returns the raw response, whatever its status. Downloads use this. */
  readonly send: (operation: Operation, input: object, options?: CallOptions) => Promise<Response>;
  /** Returns the URL of a call, for a download link or for an upload that reports its progress. */
  readonly url: <Input extends z.ZodObject>(operation: Operation<Input>, input: Arguments<Input>) => string;
}

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

function encodeCall(baseUrl: string, operation: Operation, input: object): { url: string; json?: string } {
  const rest = new Map<string, unknown>(
    Object.entries(input).filter(([, value]) => value !== undefined && value !== null),
  );
  let path = operation.route.path;
  for (const name of pathParameters(operation)) {
    const value = rest.get(name) ?? (name === 'capture' && operation.route.method !== 'DELETE' ? 'latest' : undefined);
    if (value === undefined) throw new CallError(0, 'invalid_argument', `${operation.name} needs \`${name}\`.`);
    path = path.replace(`:${name}`, () => encodeURIComponent(asText(value)));
    rest.delete(name);
  }
  const url = baseUrl.replace(/\/+$/, '') + path;
  if (takesJsonBody(operation)) return { url, json: JSON.stringify(Object.fromEntries(rest)) };
  const pairs = [...rest].flatMap(([name, value]) =>
    [value].flat().map((item): [string, string] => [name, asText(item)]),
  );
  return { url: pairs.length > 0 ? `${url}?${new URLSearchParams(pairs).toString()}` : url };
}

/**
 * Converts a failed response to an error. The body can be anything, because an ingress may have answered instead of
 * Harken.
 */
export async function errorOf(response: Response): Promise<CallError> {
  const { status, headers } = response;
  const body = errorBody.safeParse(await response.json().catch(() => undefined));
  const { code, message } = body.data?.error ?? {
    code: 'unexpected_response',
    message: `The server answered ${status}, but the response is not from Harken. Check the address, and any proxy in front of it.`,
  };
  const wait = headers.get('retry-after') ?? '';
  const seconds = /^\d+$/.test(wait) ? Number(wait) : Math.max(0, Math.ceil((Date.parse(wait) - Date.now()) / 1000));
  return new CallError(status, code, message, Number.isNaN(seconds) ? undefined : seconds);
}

/** Turns a response into the operation's output, or throws a `CallError`. */
export async function outputOf<Output extends z.ZodObject>(
  operation: Operation<z.ZodObject, Output>,
  response: Response,
): Promise<z.output<Output>> {
  if (!response.ok) throw await errorOf(response);
  const output = operation.output.safeParse(
    response.status === 204 ? {} : await response.json().catch(() => undefined),
  );
  if (output.success) return output.data;
  const message = `The answer to ${operation.name} is not what this client expects. Check the address, and that both run the same version of Harken.`;
  throw new CallError(response.status, 'unexpected_response', message);
}

export function createClient({ baseUrl, token, headers }: ClientOptions): Client {
  const send: Client['send'] = async (operation, input, { signal, body } = {}) => {
    const { url, json } = encodeCall(baseUrl, operation, input);
    const init = {
      method: operation.route.method,
      headers: {
        ...headers,
        ...(token !== undefined && { authorization: `Bearer ${token}` }),
        ...(json !== undefined && { 'content-type': 'application/json' }),
      },
      body: json ?? body,
      signal,
      // Harken never redirects, so a redirect comes from someone else and must not receive the credential.
      redirect: 'manual',
    } as const;
    try {
      return await fetch(url, init);
    } catch (error) {
      if (signal?.aborted) throw error;
      const cause = error instanceof Error && error.cause instanceof Error ? error.cause.message : '';
      const message = `Harken did not answer at ${baseUrl}${cause && ` (${cause})`}. Check the address, and that it is running.`;
      throw new CallError(0, 'unreachable', message);
    }
  };
  return {
    send,
    call: async (operation, input, options) => outputOf(operation, await send(operation, input, options)),
    url: (operation, input) => encodeCall(baseUrl, operation, input).url,
  };
}
