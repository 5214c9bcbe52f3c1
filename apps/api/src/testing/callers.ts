import type { Scope } from '@harken/contract';
import { type Client, createClient } from '@harken/contract/client';
import type { ClientCapabilities } from '@modelcontextprotocol/client';
import type { Teardown } from '../platform/teardown.ts';
import { type Client2025, type Client2026, connect2025, connect2026, transport2026 } from './mcp.ts';

/** The typed client and a plain `fetch`, both with the same credential or with none. */
export interface TestCaller extends Client {
  readonly fetch: (
    path: string,
    init?: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> },
  ) => Promise<Response>;
}

export interface TestToken extends TestCaller {
  readonly id: string;
  readonly token: string;
  /** Connects the MCP SDK's own client. */
  readonly mcp: (path?: string) => Promise<Client2025>;
  readonly mcp2026: (path?: string, capabilities?: ClientCapabilities) => Promise<Client2026>;
}

export interface TestPerson extends TestCaller {
  readonly id: string;
  readonly email: string;
  readonly password: string;
  readonly cookie: string;
  readonly token: (project: { id: string }, scopes?: Scope[]) => Promise<TestToken>;
}

export function testCaller(baseUrl: string, headers: Record<string, string> = {}): TestCaller {
  return {
    ...createClient({ baseUrl, headers }),
    fetch: (path, init) => fetch(baseUrl + path, { ...init, headers: { ...headers, ...init?.headers } }),
  };
}

export function testToken(
  baseUrl: string,
  { id, token }: { id: string; token: string },
  teardown: Teardown,
): TestToken {
  const headers = { authorization: `Bearer ${token}` };
  const closing = <Connected extends Client2025 | Client2026>(client: Connected): Connected => {
    teardown.add(() => client.close());
    return client;
  };
  return {
    ...testCaller(baseUrl, headers),
    id,
    token,
    mcp: async (path = '/mcp') => closing(await connect2025(baseUrl + path, headers)),
    mcp2026: async (path = '/mcp', capabilities = {}) =>
      closing(await connect2026(transport2026(baseUrl + path, headers), capabilities)),
  };
}
