// Serves MCP revisions up to 2025-11-25. It avoids the SDK's high-level server, which declares draft-07 schemas that
// Claude Desktop refuses.
import { once } from 'node:events';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import {
  CallToolRequestSchema,
  CompleteRequestSchema,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import type { McpRequest } from './exchange.ts';
import type { Progress } from './progress.ts';
import type { Toolbox } from './toolbox.ts';
import { INSTRUCTIONS, SERVER_INFO } from './tools.ts';

// Share one validator. Otherwise the SDK would build a new one for every request.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

function createServer(toolbox: Toolbox): Server {
  // Harken sends no log messages, but a client may still set a log level, and the SDK accepts that only if `logging` is
  // declared.
  const capabilities = { tools: {}, resources: {}, prompts: {}, completions: {}, logging: {} };
  const server = new Server(SERVER_INFO, { capabilities, instructions: INSTRUCTIONS, jsonSchemaValidator });
  server.setRequestHandler(ListResourcesRequestSchema, () => toolbox.listResources());
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => toolbox.listTemplates());
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => toolbox.readResource(params.uri));
  server.setRequestHandler(ListPromptsRequestSchema, () => toolbox.listPrompts());
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) =>
    toolbox.getPrompt(params.name, params.arguments?.capture),
  );
  server.setRequestHandler(CompleteRequestSchema, ({ params }) => toolbox.complete(params));
  server.setRequestHandler(ListToolsRequestSchema, () => toolbox.listTools());
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    const onProgress =
      progressToken === undefined
        ? undefined
        : (progress: Progress) =>
            sendNotification({ method: 'notifications/progress', params: { progressToken, ...progress } });
    return (await toolbox.callTool({ name: params.name, args: params.arguments ?? {}, onProgress })).result;
  });
  return server;
}

/** Answers one request. No state is kept between requests, so any replica can answer any of them. */
export async function answer2025(
  toolbox: Toolbox,
  { request, message, streams, ended }: McpRequest,
  cancelled: AbortSignal,
): Promise<Response> {
  const server = createServer(toolbox);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: !streams });
  await server.connect(transport);
  const over = AbortSignal.any([ended, cancelled]);
  // A cancelled call gets no answer.
  const closing = (over.aborted ? Promise.resolve() : once(over, 'abort')).then(async () => {
    await server.close();
    return new Response(null, { status: 202 });
  });
  return Promise.race([transport.handleRequest(request, { parsedBody: message }), closing]);
}
