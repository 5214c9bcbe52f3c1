// Works out a request's timings, and the browser's reasons for its outcome, from the connection that it used.
import type { JsonObject } from '../../base/json.ts';
import { addressOf } from '../../http/address.ts';
import { type ConnectionReport, isStripped, type Stage } from '../../http/connection-report.ts';
import type { Connection, Connections, Span } from './connections.ts';
import type { Hop } from './hop.ts';

/** Newer versions do not log a lookup with its connection, but the connection begins as soon as the lookup ends. */
function lookupOf({ dns, openedAt, tcp }: Connection): Span | undefined {
  return dns ?? (openedAt === undefined ? undefined : { start: openedAt, end: tcp?.start });
}

export function timingsOf({ start, sent, response }: Hop, connection: Connection, end: number): JsonObject {
  const sentAt = sent?.time ?? end;
  /** A connection counts only for the time that this request waited for it. */
  const waitedFor = (span: Span | undefined): number => {
    const isOwn = span !== undefined && (span.end ?? sentAt) >= start.time && span.start <= sentAt;
    return isOwn ? Math.max(Math.min(span.end ?? sentAt, sentAt) - Math.max(span.start, start.time), 0) : -1;
  };
  const { tcp, tunnelling, handshake } = connection;
  const [dns, ssl] = [waitedFor(lookupOf(connection)), waitedFor(handshake)];
  const connect = waitedFor(tcp && { start: tcp.start, end: (handshake ?? tunnelling ?? tcp).end });
  const [sendEnd, answeredAt] = [sent?.endTime ?? sentAt, sent ? (response?.time ?? end) : end];
  return {
    blocked: Math.max(sentAt - start.time - Math.max(dns, 0) - Math.max(connect, 0), 0),
    dns,
    connect,
    ssl,
    send: Math.min(sendEnd, answeredAt) - sentAt,
    wait: Math.max(answeredAt - sendEnd, 0),
    receive: end - answeredAt,
  };
}

function stageOf({ sent }: Hop, connection: Connection): Stage | undefined {
  const { proxyChoice, isQueued, openedAt, tcp, tunnelling, handshake } = connection;
  if (sent) return 'response';
  // A request that waits for a free connection has no part in the connections of the others.
  if (isQueued && (!tcp || tcp.end !== undefined)) return 'free connection';
  if (handshake && (!tunnelling || handshake.start >= tunnelling.start)) return 'TLS';
  if (tunnelling) return 'tunnel';
  if (tcp) return 'TCP';
  if (openedAt !== undefined) return 'DNS';
  return proxyChoice && proxyChoice.end === undefined ? 'proxy choice' : undefined;
}

function failureOf(hop: Hop, connection: Connection, connections: Connections): ConnectionReport {
  const { proxy, tunnel, attempts = [], tcp, openedAt } = connection;
  const isProxyUnresolved = Boolean(proxy && openedAt !== undefined && !tcp && hop.error?.includes('PROXY_CONN'));
  const isUnresolved = connection.isUnresolved || isProxyUnresolved || hop.error?.includes('_NAME_NOT_RESOLVED');
  const name = proxy ? proxy.replace(/^\w+:\/\/|:\d+$/g, '') : addressOf(hop.start.url).host.replace(/:\d+$/, '');
  return {
    stage: stageOf(hop, connection),
    proxyScriptError: proxy ? undefined : (connection.proxyScriptError ?? connections.proxyScriptError),
    tunnel: tunnel && tunnel.status >= 300 ? tunnel : undefined,
    unresolved: isUnresolved ? name : undefined,
    dnsServers: isUnresolved ? connections.dnsServers : undefined,
    attempts: [...new Set(attempts)].join(', ') || undefined,
  };
}

export function reportOf(hop: Hop, connection: Connection, connections: Connections): ConnectionReport {
  const { proxy, tls, certificate, isPublic } = connection;
  const stripped = (hop.sent?.headers ?? hop.start.headers).filter(isStripped).map(({ name }) => name.toLowerCase());
  const isAnswered = hop.response !== undefined || (hop.isInCache && !hop.sent && !hop.error);
  return {
    proxy: proxy || undefined,
    tls,
    certificate: certificate && { ...certificate, isPublic },
    ...(!isAnswered && failureOf(hop, connection, connections)),
    detail: hop.detail ?? (hop.error && !hop.error.endsWith('ABORTED') ? connection.detail : undefined),
    strippedFromRequest: [...new Set(stripped)].join(', ') || undefined,
  };
}
