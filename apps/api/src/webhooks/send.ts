// Signs as the Standard Webhooks specification has it, so that a receiver can use its libraries.
import { createHmac } from 'node:crypto';
import { type IncomingMessage, request } from 'node:http';
import { isIP } from 'node:net';
import { connect } from 'node:tls';
import { eq } from 'drizzle-orm';
import { EgressGuard, egressLimits, portOf } from '../egress/guard.ts';
import { open } from '../keys/seal.ts';
import { ApiError } from '../operations/index.ts';
import type { Services } from '../services.ts';
import { VERSION } from '../version.ts';
import { webhooks } from './tables.ts';

const TIMEOUT_SECONDS = 10;

export const webhookPlace = (projectKey: number): string => `webhook ${projectKey}`;

export interface Attempt {
  readonly delivered: boolean;
  readonly mayRetry: boolean;
  /** Has nothing of the URL but its host, and nothing of the answer but its status. */
  readonly outcome: string;
}

/** Resolves to the status. A redirect is not followed. */
async function post(
  services: Services,
  url: URL,
  headers: Record<string, string>,
  body: string,
  signal: AbortSignal,
): Promise<number> {
  const socket = await new EgressGuard(egressLimits(services)).dial(url.hostname, portOf(url), signal);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const stream =
    url.protocol === 'https:' ? connect({ socket, host, servername: isIP(host) ? undefined : host }) : socket;
  try {
    const answer = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = {
        method: 'POST',
        path: url.pathname + url.search,
        headers: { ...headers, host: url.host },
        signal,
      };
      request({ ...options, createConnection: () => stream }, resolve)
        .on('error', reject)
        .end(body);
    });
    return answer.on('error', () => undefined).statusCode ?? 0;
  } finally {
    stream.destroy();
  }
}

export async function send(
  services: Services,
  projectKey: number,
  id: string,
  body: string,
  stop: AbortSignal,
): Promise<Attempt> {
  const [webhook] = await services.db.select().from(webhooks).where(eq(webhooks.projectKey, projectKey));
  if (!webhook) return { delivered: false, mayRetry: false, outcome: 'The project has no webhook. Set one first.' };
  const key = services.keys.unwrap(webhook.wrapped, webhookPlace(projectKey));
  const url = new URL(open(key, webhook.sealedUrl, webhookPlace(projectKey)).toString());
  const timestamp = String(Math.floor(Date.now() / 1000));
  const headers = {
    'content-type': 'application/json',
    'user-agent': `Harken/${VERSION}`,
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`,
  };
  try {
    const status = await post(
      services,
      url,
      headers,
      body,
      AbortSignal.any([stop, AbortSignal.timeout(TIMEOUT_SECONDS * 1000)]),
    );
    const advice = status >= 300 && status < 400 ? ' Redirects are not followed: set the URL that it leads to.' : '';
    return {
      delivered: status >= 200 && status < 300,
      mayRetry: status >= 500 || status === 408 || status === 429,
      outcome: `${url.host} answered ${status}.${advice}`,
    };
  } catch (error) {
    if (error instanceof ApiError)
      return { delivered: false, mayRetry: error.code !== 'egress_refused', outcome: error.message };
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'an unknown error';
    return {
      delivered: false,
      mayRetry: true,
      outcome: `${url.host} ${code === 'ABORT_ERR' ? 'did not answer in time' : `could not be reached (${code})`}.`,
    };
  }
}
