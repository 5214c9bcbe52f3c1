// Reads a session's `_m.xml`. It has the session's times, its flags as bits, and more flags as names with values.
import { Parser } from 'htmlparser2';
import { parseInstant } from '../../base/dates.ts';
import { type JsonObject, numberOf } from '../../base/json.ts';
import { between } from '../file/proxied.ts';

export const MAX_METADATA_BYTES: number = 2 ** 16;

/** The values of Fiddler's `SessionFlags`. */
export const BITS = {
  https: 0x1,
  blindTunnel: 0x1000,
  responseBodyDropped: 0x20000,
  requestBodyDropped: 0x100000,
} as const;

export interface Metadata {
  bits: number;
  timers: Record<string, string>;
  /** The flags by their names in lower case. Some hold credentials, so store only those that are known not to. */
  readonly flags: Map<string, string>;
}

export function parseMetadata(xml: Buffer | undefined): Metadata {
  const metadata: Metadata = { bits: 0, timers: {}, flags: new Map() };
  const onopentag = (tag: string, attributes: Record<string, string>): void => {
    if (tag === 'Session') metadata.bits = Number.parseInt(attributes.BitFlags ?? '', 16) || 0;
    if (tag === 'SessionTimers') metadata.timers = attributes;
    if (tag === 'SessionFlag') metadata.flags.set(attributes.N?.toLowerCase() ?? '', attributes.V ?? '');
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml?.toString());
  return metadata;
}

/** Returns the `startedDateTime`, `time` and `timings` of a HAR entry. */
export function timesOf({ timers }: Metadata): JsonObject {
  // A moment that was never reached is in the year 1, which does not parse.
  const at = (name: string): number | undefined => parseInstant(timers[name])?.time;
  // A phase that did not happen, such as connecting on a reused connection, took 0 ms.
  const took = (name: string): number => Math.max(0, numberOf(timers[name]) ?? 0);
  const first = ['ClientBeginRequest', 'GotRequestHeaders', 'ClientDoneRequest', 'ClientConnected'].find(at) ?? '';
  return {
    startedDateTime: timers[first],
    time: between(at(first), at('ClientDoneResponse') ?? at('ServerDoneResponse')),
    timings: {
      blocked: took('GatewayTime') || -1,
      dns: took('DNSTime') || -1,
      connect: took('TCPConnectTime') + took('HTTPSHandshakeTime') || -1,
      ssl: took('HTTPSHandshakeTime') || -1,
      send: between(at('FiddlerBeginRequest'), at('ServerGotRequest')),
      wait: between(at('ServerGotRequest'), at('ServerBeginResponse')),
      receive: between(at('ServerBeginResponse'), at('ServerDoneResponse')),
    },
  };
}
