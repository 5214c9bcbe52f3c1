// Connects an MCP SDK client to the built command's standard input and output.
import { CLIENT_INFO, Client2025, connect2026, type REVISIONS, SHARED_VALIDATOR } from '@harken/api/testing';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import type { Shell, Started } from '../testing.ts';

const asking = z.object({
  method: z.literal('sampling/createMessage'),
  params: z.looseObject({ messages: z.array(z.looseObject({ content: z.looseObject({ text: z.string() }) })) }),
});

/** The server transport works for a client too, because both ends only exchange lines of JSON. */
export function transportTo({ child }: Pick<Started, 'child'>): StdioServerTransport {
  const bytes = child.stdout.setEncoding('utf8').map((text: string) => Buffer.from(text));
  return new StdioServerTransport(bytes, child.stdin);
}

/**
 * Connects a client of the given MCP revision. It has the older client's type, because the tests use only what both
 * clients have. With `model`, the client supports sampling.
 */
export async function connectBridge(
  shell: Shell,
  revision: (typeof REVISIONS)[number],
  args: string[],
  env?: Record<string, string>,
  model?: (prompt: string) => string,
): Promise<Client2025 & Pick<Started, 'child'>> {
  const { child } = shell.start(['mcp', ...args], env);
  const transport = transportTo({ child });
  const capabilities = model ? { sampling: {} } : {};
  const sample = ({
    params,
  }: z.output<typeof asking>): { role: 'assistant'; model: string; content: { type: 'text'; text: string } } => ({
    role: 'assistant',
    model: 'test',
    content: { type: 'text', text: model?.(params.messages[0]?.content.text ?? '') ?? '' },
  });
  let client: Client2025;
  if (revision === '2025-11-25') {
    client = new Client2025(CLIENT_INFO, { capabilities, jsonSchemaValidator: SHARED_VALIDATOR });
    if (model) client.setRequestHandler(asking, sample);
    await client.connect(transport);
    await client.listTools();
  } else {
    const recent = await connect2026(transport, capabilities);
    if (model) recent.setRequestHandler('sampling/createMessage', (request) => sample(asking.parse(request)));
    client = recent as unknown as Client2025;
  }
  onTestFinished(() => client.close());
  return Object.assign(client, { child });
}
