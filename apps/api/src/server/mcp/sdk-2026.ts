// Serves MCP revision 2026-07-28. It has no handshake: each request states its client's capabilities.
import {
  createMcpHandler,
  inputRequired,
  inputResponse,
  isLegacyRequest,
  type McpHttpHandler,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { McpRequest } from './exchange.ts';
import type { Progress } from './progress.ts';
import { RESOURCE_LIST, type Subscription } from './subscriptions.ts';
import type { Toolbox, ToolCall } from './toolbox.ts';
import { INSTRUCTIONS, SERVER_INFO } from './tools.ts';

const listenRequest = z.looseObject({
  method: z.literal('subscriptions/listen'),
  params: z.looseObject({
    notifications: z.looseObject({
      resourcesListChanged: z.boolean().optional(),
      resourceSubscriptions: z.array(z.string()).default([]),
    }),
  }),
});

export async function speaks2026({ request, message }: McpRequest): Promise<boolean> {
  return !(await isLegacyRequest(request, message));
}

function agreementOf(server: Server, { mcpReq }: ServerContext): ToolCall['agreement'] {
  const { elicitation } = server.getClientCapabilities() ?? {};
  // An empty `elicitation` capability means that the client supports forms.
  if (!elicitation || (elicitation.url && !elicitation.form)) return undefined;
  const response = inputResponse(mcpReq.inputResponses, 'confirm');
  if (response.kind !== 'elicit') return 'unasked';
  return response.action === 'accept' && response.content?.confirm === true ? 'given' : 'refused';
}

function ask(message: string): ReturnType<typeof inputRequired> {
  const properties = { confirm: { type: 'boolean', title: 'Delete permanently' } } as const;
  const confirm = inputRequired.elicit({
    message,
    requestedSchema: { type: 'object', properties, required: ['confirm'] },
  });
  return inputRequired({ inputRequests: { confirm }, requestState: message });
}

function createServer(toolbox: Toolbox): Server {
  const capabilities = { tools: {}, resources: { subscribe: true, listChanged: true }, prompts: {}, completions: {} };
  const server = new Server(SERVER_INFO, { capabilities, instructions: INSTRUCTIONS });
  server.setRequestHandler('resources/list', () => toolbox.listResources());
  server.setRequestHandler('resources/templates/list', () => toolbox.listTemplates());
  server.setRequestHandler('resources/read', ({ params }) => toolbox.readResource(params.uri));
  server.setRequestHandler('prompts/list', () => toolbox.listPrompts());
  server.setRequestHandler('prompts/get', ({ params }) => toolbox.getPrompt(params.name, params.arguments?.capture));
  server.setRequestHandler('completion/complete', ({ params }) => toolbox.complete(params));
  server.setRequestHandler('tools/list', () => toolbox.listTools());
  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const progressToken = context.mcpReq._meta?.progressToken;
    const onProgress =
      progressToken === undefined
        ? undefined
        : (progress: Progress) =>
            context.mcpReq.notify({ method: 'notifications/progress', params: { progressToken, ...progress } });
    const call = {
      name: params.name,
      args: params.arguments ?? {},
      agreement: agreementOf(server, context),
      // This state needs no signature. A client that could forge it could just as well forge the person's answer.
      asked: context.mcpReq.requestState<string>(),
      onProgress,
    };
    const { result, question } = await toolbox.callTool(call);
    return question === undefined ? result : ask(question);
  });
  return server;
}

/**
 * Sends a notification for each change. If the subscription ends, for example because the token was revoked, the client
 * learns why when it subscribes again.
 */
async function announce({ changes }: Subscription, { notify, close }: McpHttpHandler): Promise<void> {
  try {
    for await (const uri of changes()) {
      if (uri === RESOURCE_LIST) notify.resourcesChanged();
      else notify.resourceUpdated(uri);
    }
  } finally {
    await close();
  }
}

/**
 * Answers one request. Each request gets its own SDK handler, so that it can never receive another caller's
 * notifications.
 */
export async function answer2026(
  toolbox: Toolbox,
  { request, message }: McpRequest,
  subscribe: (uris: string[]) => Promise<Subscription>,
): Promise<Response> {
  const handler = createMcpHandler(() => createServer(toolbox), { legacy: 'reject' });
  const listening = listenRequest.safeParse(message).data;
  if (!listening) return handler.fetch(request, { parsedBody: message });

  const { resourcesListChanged, resourceSubscriptions } = listening.params.notifications;
  const asked = resourceSubscriptions.filter((uri) => uri !== RESOURCE_LIST);
  const subscription = await subscribe(resourcesListChanged ? [RESOURCE_LIST, ...asked] : asked);
  // The SDK's acknowledgement echoes these parameters, which tells the client which resources it is really subscribed
  // to.
  listening.params.notifications = {
    resourcesListChanged: subscription.uris.includes(RESOURCE_LIST),
    resourceSubscriptions: subscription.uris.filter((uri) => uri !== RESOURCE_LIST),
  };
  const response = await handler.fetch(request, { parsedBody: listening });
  announce(subscription, handler).catch(() => undefined);
  return response;
}
