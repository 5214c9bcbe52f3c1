import { type Uploaded, uploadCapture } from '@harken/contract';
import type { Arguments } from '@harken/contract/client';
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { TestCaller } from './callers.ts';

export function upload(
  caller: TestCaller,
  file: string | Buffer,
  options: Arguments<typeof uploadCapture.input> = {},
): Promise<Uploaded> {
  return caller.call(uploadCapture, options, { body: file });
}

/** Calls a tool. It rejects if the tool fails or its answer is over the budget. */
export async function ask(client: Client, name: string, args: Record<string, unknown> = {}): Promise<unknown> {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: args });
  if (isError) throw new Error(JSON.stringify(content));
  const bytes = Buffer.byteLength(JSON.stringify(structuredContent));
  if (bytes > (args.limit || args.full ? 40_000 : 8000)) throw new Error(`${name} answered ${bytes} bytes.`);
  return structuredContent;
}

/** Builds a HAR with one GET for each status. Each has a token that must be redacted. */
export function smallHar(...statuses: number[]): string {
  const entries = statuses.map((status, index) => ({
    startedDateTime: new Date(Date.UTC(2026, 0, 5, 9, 0, index)).toISOString(),
    time: 12,
    request: {
      method: 'GET',
      url: `https://api.shop.test/orders/${index}`,
      headers: [{ name: 'Authorization', value: 'Bearer made-up-7Qx2Lm9Zt4Vb8Rc1' }],
    },
    response: {
      status,
      headers: [],
      content: { mimeType: 'application/json', text: JSON.stringify({ status, token: 'made-up-7Qx2Lm9Zt4Vb8Rc1' }) },
    },
  }));
  return JSON.stringify({ log: { version: '1.2', entries } });
}
