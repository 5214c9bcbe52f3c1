// Up to revision 2025-11-25, a client cancels a call by another POST, which may reach another replica.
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
 * Every client counts its requests from 0, so those that share a token need a label to keep them apart. The session id
 * is that and nothing more: it is never stored, checked or required.
 */
export function labelFor(message: unknown): string | undefined {
  return handshake.safeParse(message).success ? randomUUID() : undefined;
}

/** Node 20 keeps a signal from `AbortSignal.any` for good if it has a listener and never aborts, as after most calls. */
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

  /** Passes a cancellation on. For a call, the signal aborts if one comes before `ended` does. */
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
