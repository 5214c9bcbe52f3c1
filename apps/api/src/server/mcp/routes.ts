import { SCOPES, type Scope } from '@harken/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { challengeParameters } from '../../identity/oauth/discovery.ts';
import { enforceCallRate } from '../../identity/rate-limits/calls.ts';
import type { ServedOperation } from '../../operation/handler.ts';
import { INLINE_HAR_LIMIT, JSON_LIMIT, readJson } from '../../operation/http/body.ts';
import { queryOf } from '../../operation/http/parameters.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { authenticateToken } from '../calls/authenticate.ts';
import { disconnectSignal } from '../http/departure.ts';
import { sendError } from '../http/errors.ts';
import { Cancellations, eitherSignal, labelFor } from './cancellations.ts';
import { sendResponse, toMcpRequest } from './exchange.ts';
import { answer2025 } from './sdk-2025.ts';
import { answer2026, speaks2026 } from './sdk-2026.ts';
import { Subscriptions } from './subscriptions.ts';
import { Toolbox } from './toolbox.ts';
import { toolsOf } from './tools.ts';

function toolsetsOf(request: FastifyRequest): readonly Scope[] {
  const names = queryOf(request.url)
    .getAll('toolsets')
    .join(',')
    .split(/[\s,]+/)
    .filter(Boolean);
  const unknown = names.find((name) => !SCOPES.some((scope) => scope === name));
  if (unknown !== undefined) {
    throw new ApiError(
      400,
      'invalid_argument',
      `There is no toolset named ${unknown.slice(0, 60)}. Use any of: ${SCOPES.join(', ')}.`,
    );
  }
  return names.length === 0 ? SCOPES : SCOPES.filter((scope) => names.includes(scope));
}

/** Adds the MCP endpoint. It accepts only bearer tokens, and ignores cookies. */
export function addMcpRoutes(app: FastifyInstance, services: Services, handlers: readonly ServedOperation[]): void {
  const tools = toolsOf(handlers);
  const cancellations = new Cancellations(services.sql);
  const subscriptions = new Subscriptions(services);
  // End the subscriptions at shutdown, because they never end by themselves. Their clients can reconnect to another
  // replica.
  app.addHook('preClose', async () => subscriptions.close());

  async function serve(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { authorization, 'mcp-session-id': label } = request.headers;
    const left = disconnectSignal(reply);
    const grant = await authenticateToken(services, authorization);
    if (request.method !== 'POST') {
      reply.header('allow', 'POST');
      throw new ApiError(405, 'method_not_allowed', 'This MCP server keeps no sessions. POST each message.');
    }
    await enforceCallRate(services, grant.tokenId);
    const toolsets = toolsetsOf(request);
    const message = await readJson(request, grant.scopes.includes('write') ? INLINE_HAR_LIMIT : JSON_LIMIT);
    // In revision 2025-03-26, one request can carry a batch of messages. Each counts toward the rate limit.
    if (Array.isArray(message) && message.length > 1)
      await enforceCallRate(services, grant.tokenId, message.length - 1);
    const exchange = toMcpRequest(request, reply, message);
    const scopes = grant.scopes.filter((scope) => toolsets.includes(scope));
    const caller = { authorization, address: request.ip, requestId: request.id, signal: left, scopes, toolsets };

    if (await speaks2026(exchange)) {
      const toolbox = new Toolbox(services, handlers, tools, caller);
      return sendResponse(
        reply,
        await answer2026(toolbox, exchange, (uris) => subscriptions.open(grant, caller, uris, exchange.ended)),
      );
    }
    const cancelled = await cancellations.follow([grant.tokenId, label], message, exchange.ended);
    const toolbox = new Toolbox(services, handlers, tools, { ...caller, signal: eitherSignal(left, cancelled) });
    const newLabel = labelFor(message);
    if (newLabel) reply.header('mcp-session-id', newLabel);
    return sendResponse(reply, await answer2025(toolbox, exchange, cancelled));
  }

  app.route({
    method: ['GET', 'POST', 'DELETE'],
    url: '/mcp',
    handler: serve,
    errorHandler: (error, request, reply) =>
      void sendError(reply, error, services.log, challengeParameters(request, services.settings)),
  });
}
