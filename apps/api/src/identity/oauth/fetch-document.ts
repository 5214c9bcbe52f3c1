// Fetches what an OAuth client publishes at its own URL: its metadata document, and the signing keys that it refers to.
import type { IncomingMessage } from 'node:http';
import { ApiError } from '../../platform/api-error.ts';
import { EgressGuard, egressLimits } from '../../platform/egress/guard.ts';
import { guardedRequest } from '../../platform/egress/request.ts';
import { throughProxy } from '../../platform/egress/through-proxy.ts';
import type { Services } from '../../platform/services.ts';
import { VERSION } from '../../platform/version.ts';
import { cleanMetadata, METADATA_BYTES } from './clients.ts';

const FETCH_MS = 5000;

/** A failed fetch. Its message may be shown to an anonymous caller. */
export class DocumentUnavailable extends Error {
  constructor(host: string, cause: unknown) {
    // Tell only whether the egress guard refused. The details of other failures would tell the caller which internal
    // ports are open.
    const isRefused = cause instanceof ApiError && cause.code === 'egress_refused';
    const reason = isRefused ? ', because the egress guard refused that address' : '';
    super(`the client's metadata could not be fetched from ${host}${reason}`, { cause });
  }
}

async function readDocument(answer: IncomingMessage): Promise<Response> {
  // These errors have a code, because the log leaves out an error's message.
  if (answer.statusCode !== 200)
    throw new ApiError(502, `status_${answer.statusCode}`, `It answered ${answer.statusCode}.`);
  let body = Buffer.alloc(0);
  for await (const chunk of answer as AsyncIterable<Buffer>) {
    body = Buffer.concat([body, chunk]);
    if (body.length > METADATA_BYTES) throw new ApiError(502, 'body_too_large', `It is over ${METADATA_BYTES} bytes.`);
  }
  const text = new TextDecoder().decode(body);
  const isDocument = text.includes('"client_id"');
  return new Response(isDocument ? cleanMetadata(text) : text, {
    headers: { 'cache-control': answer.headers['cache-control'] ?? '' },
  });
}

export async function fetchDocument(services: Services, url: URL): Promise<Response> {
  const { upstream } = services.settings.proxy;
  const limits = egressLimits(services);
  const route = upstream === undefined ? new EgressGuard(limits) : throughProxy(limits, upstream);
  const headers = { accept: 'application/json', 'user-agent': `Harken/${VERSION}` };
  const outgoing = { method: 'GET', headers, signal: AbortSignal.timeout(FETCH_MS) };
  try {
    return await guardedRequest(route, url, outgoing, readDocument);
  } catch (error) {
    services.log.warn(
      { error, host: url.host, throughProxy: upstream !== undefined },
      "an OAuth client's metadata could not be fetched",
    );
    throw new DocumentUnavailable(url.host, error);
  }
}
