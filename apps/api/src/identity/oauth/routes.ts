// The OAuth routes. Each one limits the size of the request and cleans it up before passing it to oidc-provider.
import { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { SCOPES } from '@harken/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Provider } from 'oidc-provider';
import { openBody } from '../../operation/http/body.ts';
import { queryOf } from '../../operation/http/parameters.ts';
import { ApiError, toApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { pathPrefix, type Settings } from '../../platform/settings/settings.ts';
import { networkOf } from '../accounts/throttle.ts';
import { enforceRate } from '../rate-limits/rates.ts';
import { isAccessToken, resourceOf, verifyToken } from '../tokens/jwt.ts';
import { cleanMetadata, METADATA_BYTES } from './clients.ts';
import { endConnection } from './connections.ts';
import { applyAnswer, requestGone } from './consent.ts';
import { ENDPOINTS, isOwnResource, OPEN_TO_PAGES } from './discovery.ts';
import { AUTHORIZATIONS, REGISTRATIONS } from './rates.ts';

const AUTHORIZATION_PARAMETERS = new Set([
  'client_id',
  'redirect_uri',
  'response_type',
  'state',
  'code_challenge',
  'code_challenge_method',
  'resource',
]);

/** Rebuilds the request as if it had arrived directly at the public URL, whatever a reverse proxy changed. */
function publicRequest(request: FastifyRequest, settings: Settings, path: string, body = ''): IncomingMessage {
  const { host, protocol } = new URL(settings.publicUrl);
  const { authorization, cookie, 'content-type': type } = request.headers;
  const message = new IncomingMessage(request.raw.socket);
  message.method = request.method;
  message.url = pathPrefix(settings) + path;
  message.headers = {
    host,
    authorization,
    cookie,
    accept: request.method === 'GET' ? 'text/html' : 'application/json',
    'content-type': type,
    'content-length': String(Buffer.byteLength(body)),
    'x-forwarded-proto': protocol.slice(0, -1),
    'x-forwarded-for': request.ip,
  };
  message.complete = true;
  message.push(body);
  message.push(null);
  return message;
}

function withOneResource(parameters: URLSearchParams, settings: Settings): string {
  const named = parameters.getAll('resource');
  if (named.length > 0 && named.every((resource) => isOwnResource(resource, settings)))
    parameters.set('resource', resourceOf(settings.publicUrl));
  return parameters.toString();
}

function readBody({ raw }: FastifyRequest): Promise<string> {
  const tooLarge = new ApiError(413, 'body_too_large', `The body is over ${METADATA_BYTES} bytes.`);
  return text(openBody(raw, METADATA_BYTES, tooLarge));
}

export function addOauthRoutes(app: FastifyInstance, services: Services, provider: () => Promise<Provider>): void {
  const { db, keys, log, settings } = services;

  async function pass(request: FastifyRequest, reply: FastifyReply, path: string, body?: string): Promise<void> {
    const serve = (await provider()).callback();
    for (const [name, value] of Object.entries(reply.getHeaders())) if (value) reply.raw.setHeader(name, value);
    await serve(publicRequest(request, settings, path, body), reply.hijack().raw);
  }

  // A program gets an error in OAuth's JSON format. A person in a browser gets a sentence.
  const errorHandler = (error: unknown, request: FastifyRequest, reply: FastifyReply): void => {
    const { status, message, retryAfter } = toApiError(error, log, 'oauth');
    if (retryAfter !== undefined) reply.header('retry-after', String(retryAfter));
    const code = status === 429 ? 'too_many_requests' : status >= 500 ? 'server_error' : 'invalid_request';
    void reply
      .code(status)
      .send(request.method === 'GET' ? `${message}\n` : { error: code, error_description: message });
  };
  const forPrograms = { ...OPEN_TO_PAGES, errorHandler };

  app.get(ENDPOINTS.authorization, { errorHandler }, async (request, reply) => {
    await enforceRate(db, AUTHORIZATIONS, networkOf(request.ip));
    const given = queryOf(request.url);
    const parameters = new URLSearchParams([...given].filter(([name]) => AUTHORIZATION_PARAMETERS.has(name)));
    // The provider grants only scopes that were requested. Request all of them, so that the person can choose any.
    parameters.set('scope', SCOPES.join(' '));
    parameters.set('asked_scope', given.get('scope') ?? '');
    return pass(request, reply, `${ENDPOINTS.authorization}?${withOneResource(parameters, settings)}`);
  });

  app.get('/connect/:request/answer', { errorHandler }, async (request, reply) => {
    const loaded = await provider();
    const message = publicRequest(request, settings, request.url);
    const interaction = await loaded.interactionDetails(message, reply.raw).catch(() => Promise.reject(requestGone()));
    const result = await applyAnswer(services, loaded, interaction, queryOf(request.url).get('code') ?? '');
    return reply.redirect(await loaded.interactionResult(message, reply.raw, result), 303);
  });

  app.get(`${ENDPOINTS.authorization}/:request`, { errorHandler }, (request, reply) =>
    pass(request, reply, request.url),
  );

  app.post(ENDPOINTS.registration, forPrograms, async (request, reply) => {
    await enforceRate(db, REGISTRATIONS, networkOf(request.ip));
    return pass(request, reply, ENDPOINTS.registration, cleanMetadata(await readBody(request)));
  });

  app.post(ENDPOINTS.token, forPrograms, async (request, reply) => {
    const parameters = new URLSearchParams(await readBody(request));
    // Some clients repeat the scopes that they first requested. If the person chose different ones, that would drop
    // them or fail.
    parameters.delete('scope');
    return pass(request, reply, ENDPOINTS.token, withOneResource(parameters, settings));
  });

  app.post(ENDPOINTS.revocation, forPrograms, async (request, reply) => {
    const body = await readBody(request);
    const token = new URLSearchParams(body).get('token') ?? '';
    if (!isAccessToken(token)) return pass(request, reply, ENDPOINTS.revocation, body);
    // The provider cannot revoke a JWT, so do it here. Whoever has a valid token may revoke it, and OAuth says that an
    // invalid one is not an error.
    const id = await verifyToken(keys, settings.publicUrl, token).catch(() => undefined);
    if (id) await endConnection(services, id);
    return reply.send();
  });

  const preflight = (_request: FastifyRequest, reply: FastifyReply): FastifyReply =>
    reply.header('access-control-allow-headers', 'authorization, content-type, mcp-protocol-version').code(204).send();
  app.options('/oauth/*', OPEN_TO_PAGES, preflight);
  app.options('/.well-known/*', OPEN_TO_PAGES, preflight);
}
