// Sends one webhook message. It is signed according to the Standard Webhooks specification, so that receivers can
// verify it with existing libraries.
import { createHmac } from 'node:crypto';
import { trustAdviceFor } from '@harken/proxy/trust';
import { eq } from 'drizzle-orm';
import { trustOf } from '../../identity/projects/trust.ts';
import { ApiError } from '../../operation/index.ts';
import { EgressGuard, egressLimits } from '../../platform/egress/guard.ts';
import { guardedRequest } from '../../platform/egress/request.ts';
import { open } from '../../platform/keys/seal.ts';
import type { Services } from '../../platform/services.ts';
import { VERSION } from '../../platform/version.ts';
import { webhooks } from './tables.ts';

const TIMEOUT_SECONDS = 10;

export const webhookPlace = (projectKey: number): string => `webhook ${projectKey}`;

export interface Attempt {
  readonly delivered: boolean;
  readonly mayRetry: boolean;
  /**
   * The result in words. It includes only the URL's host and the response's status, because the rest could be secret.
   */
  readonly outcome: string;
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
  const trust = await trustOf(services, projectKey);
  try {
    const signal = AbortSignal.any([stop, AbortSignal.timeout(TIMEOUT_SECONDS * 1000)]);
    const guard = new EgressGuard(egressLimits(services));
    const outgoing = { method: 'POST', headers, body, signal, trust };
    const status = await guardedRequest(guard, url, outgoing, (answer) => answer.statusCode ?? 0);
    const advice =
      status >= 300 && status < 400
        ? ' Redirects are not followed. Set the webhook to the URL that it redirects to.'
        : '';
    return {
      delivered: status >= 200 && status < 300,
      mayRetry: status >= 500 || status === 408 || status === 429,
      outcome: `${url.host} answered ${status}.${advice}`,
    };
  } catch (error) {
    if (error instanceof ApiError)
      return { delivered: false, mayRetry: error.code !== 'egress_refused', outcome: error.message };
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'an unknown error';
    const problem = code === 'ABORT_ERR' ? 'did not answer in time' : `could not be reached (${code})`;
    const outcome = `${url.host} ${problem}. ${trustAdviceFor(error, trust) ?? ''}`.trim();
    return { delivered: false, mayRetry: true, outcome };
  }
}
