// The SDKs' own clients, one for each generation of the protocol.
import {
  Client,
  type ClientOptions,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { Client as Client2025 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as Transport2025 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import type { JsonSchemaValidator, jsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/types.js';

export { Client as Client2026, Client2025 };

export const REVISIONS = ['2025-11-25', '2026-07-28'] as const;

export const CLIENT_INFO = { name: 'test', version: '0' };

const ajv = new AjvJsonSchemaValidator();
const validators = new Map<string, JsonSchemaValidator<unknown>>();

/**
 * The SDK's own validator, but each output schema is compiled on first use and then shared. By default every client
 * compiles all schemas when it connects, which takes about a second.
 */
export const SHARED_VALIDATOR: jsonSchemaValidator = {
  getValidator<Output>(schema: Parameters<jsonSchemaValidator['getValidator']>[0]): JsonSchemaValidator<Output> {
    return (input) => {
      const key = JSON.stringify(schema);
      const validate = validators.get(key) ?? ajv.getValidator(schema);
      validators.set(key, validate);
      return (validate as JsonSchemaValidator<Output>)(input);
    };
  },
};

/** Each client lists the tools when it connects, which makes it validate answers against their output schemas. */
export async function connect2025(url: string, headers: Record<string, string>): Promise<Client2025> {
  const client = new Client2025(CLIENT_INFO, { jsonSchemaValidator: SHARED_VALIDATOR });
  await client.connect(new Transport2025(new URL(url), { requestInit: { headers } }));
  await client.listTools();
  return client;
}

export async function connect2026(transport: Transport, capabilities?: ClientOptions['capabilities']): Promise<Client> {
  const client = new Client(CLIENT_INFO, { capabilities, versionNegotiation: { mode: { pin: '2026-07-28' } } });
  await client.connect(transport);
  await client.listTools();
  return client;
}

export function transport2026(url: string, headers: Record<string, string>): Transport {
  return new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
}
