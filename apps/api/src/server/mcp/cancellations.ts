// Handles cancellation for MCP revisions up to 2025-11-25. There a client cancels a call with a second POST, which may
// reach a different replica.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Channel } from '../../platform/database/channel.ts';
import type { Sql } from '../../platform/database/connect.ts';
import { hashCode } from '../../platform/keys/codes.ts';

const requestId = z.union([z.string(), z.number()]);
const call = z.object({ id: requestId, method: z.enum(['tools/call', 'resources/read']) });
const cancellation = z.object({ method: z.literal('notifications/cancelled'), params: z.object({ requestId }) });
const handshake = z.object({ method: z.literal('initialize') });

/**
 * Returns a new session id if the message is `initialize`. Every client numbers its requests from 0, so clients that
 * share a token need this id to keep their cancellations apart. It has no other use: it is never stored, checked or
 * required.
 */
export function labelFor(message: unknown): string | undefined {
  return handshake.safeParse(message).success ? randomUUID() : undefined;
}

/**
 * Combines signals like `AbortSignal.any`. In Node 20, `AbortSignal.any` leaks memory if the combined signal has a
 * listener and never aborts, and most calls never abort.
 */
export function eitherSignal(...signals: AbortSignal[]): AbortSignal {
  const either = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) either.abort(signal.reason);
    else signal.addEventListener('abort', () => either.abort(signal.reason));
  }
  return either.signal;
}

export class Cancellations {
  readonly #channel: Channel;

  constructor(sql: Sql) {
    this.#channel = new Channel(sql, 'cancellations');
  }

  /**
   * If the message is a cancellation, broadcasts it to all replicas. If it is a call, returns a signal that aborts when
   * a cancellation for it arrives before `ended` aborts.
   */
  async follow(client: readonly unknown[], message: unknown, ended: AbortSignal): Promise<AbortSignal> {
    const keyOf = (id: string | number): string => hashCode(JSON.stringify([client, id])).toString('hex');
    const cancelled = new AbortController();
    const cancelling = cancellation.safeParse(message).data;
    if (cancelling) await this.#channel.notify(keyOf(cancelling.params.requestId));
    const calling = call.safeParse(message).data;
    if (calling) {
      const key = keyOf(calling.id);
      const stop = await this.#channel.listen((text) => text === key && cancelled.abort());
      if (ended.aborted) stop();
      else ended.addEventListener('abort', stop);
    }
    return cancelled.signal;
  }
}
