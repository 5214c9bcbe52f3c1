// Keeps what a NetLog says about connections. A request logs little of this itself. It points to other sources:
//
//   request → controller (the proxy) → stream job → connect job (DNS) → socket (TCP, CONNECT, TLS) → certificate check
//                                                 ↘ HTTP/2 or QUIC session ↗
import { clip } from '../../base/clip.ts';
import { textOf } from '../../base/json.ts';
import type { Certificate, Tunnel } from '../../http/connection-report.ts';
import { headerValue, headerValues } from '../../http/entry.ts';
import { certificateIn } from './certificate.ts';
import { dependencyOf, headersOf, type NetEvent, netTextOf, reasonOf, responseHeadOf } from './events.ts';
import { Recent } from './recent.ts';

const MAX_SOURCES = 50_000;
const MAX_LINKS = 16;
const MAX_ATTEMPTS = 4;

export interface Span {
  readonly start: number;
  end?: number;
}

export interface Connection {
  proxy?: string;
  proxyScriptError?: string;
  /** True if the request was allowed to send cookies, whether or not there were any. */
  allowsCredentials?: boolean;
  proxyChoice?: Span;
  /** The request waited because the limit of connections was reached. */
  isQueued?: boolean;
  /** When the browser began to open a connection, which starts with a DNS lookup. */
  openedAt?: number;
  dns?: Span;
  isUnresolved?: boolean;
  tcp?: Span;
  /** The id of the socket. */
  socket?: number;
  address?: string;
  attempts?: string[];
  tunnelling?: Span;
  sentProxyCredentials?: boolean;
  tunnel?: Tunnel;
  handshake?: Span;
  tls?: string;
  certificate?: Certificate;
  isPublic?: boolean;
  detail?: string;
}

interface Source {
  readonly links: number[];
  readonly facts: Connection;
}

/** Matches the events whose `source_dependency` leads from a request towards its socket. */
const LEADS_ON =
  /^(?:HTTP_STREAM_REQUEST_STARTED_JOB|SOCKET_POOL_BOUND_TO_\w+|CONNECT_JOB_SET_SOCKET|HTTP2_SESSION_(?:POOL_(?:FOUND_EXISTING|IMPORTED)_SESSION\w*|INITIALIZED)|CERT_VERIFIER_REQUEST_BOUND_TO_JOB|QUIC_(?:STREAM_FACTORY|SESSION_POOL)_USE_EXISTING_SESSION|HTTP_STREAM_POOL_JOB_CONTROLLER_(?:JOB_BOUND|FOUND_EXISTING_\w+))$/;
/** The error of these events comes with a description that says more than the error's name. */
const DESCRIBED = new Set(['HTTP2_STREAM_ERROR', 'HTTP2_SESSION_CLOSE']);

function spanWith(span: Span | undefined, { phase, time }: NetEvent): Span | undefined {
  return phase === 'begin' ? { start: time } : span && { start: span.start, end: time };
}

/** Chrome writes a proxy as `[host:port]`, as `PROXY host:port` or with a scheme. */
function proxyIn({ params }: NetEvent): string {
  const written = textOf(params.proxy_chain ?? params.proxy_server).replace(/^\[(.*)\].*$/, '$1');
  return /^direct/i.test(written) ? '' : clip(written.replace(/^PROXY /, ''), 200);
}

function tunnelIn(event: NetEvent, wasAnswered = false): Tunnel {
  const { status, statusText, headers } = responseHeadOf(event);
  // The challenge of NTLM or Negotiate is of no use to a reader, so only its scheme is kept.
  const asks = headerValues(headers, 'proxy-authenticate').map((value) =>
    /^(\S+)(?: realm="([^"]*)")?/.exec(value)?.slice(1).filter(Boolean).join(', for the realm '),
  );
  const server = [headerValue(headers, 'server') ?? headerValue(headers, 'via'), headerValue(headers, 'x-squid-error')];
  return {
    status,
    statusText: clip(statusText, 100),
    server: clip(server.filter(Boolean).join(', '), 100) || undefined,
    asks: clip(asks.join('; '), 150) || undefined,
    wasAnswered,
  };
}

type Learner = (facts: Connection, event: NetEvent) => Connection;

const lookUp: Learner = ({ dns }, event) => ({ dns: spanWith(dns, event), isUnresolved: event.error !== undefined });
const connect: Learner = (_, { error }) => (error && /_NAME_(?:NOT_)?RESOL/.test(error) ? { isUnresolved: true } : {});
const verify: Learner = (_, { params: { is_issued_by_known_root: isPublic } }) =>
  typeof isPublic === 'boolean' ? { isPublic } : {};
const queue: Learner = () => ({ isQueued: true });

/** Each returns the facts that an event adds to its source. */
const LEARNERS = new Map<string, Learner>(
  Object.entries<Learner>({
    PROXY_RESOLUTION_SERVICE: ({ proxyChoice }, event) => ({ proxyChoice: spanWith(proxyChoice, event) }),
    HTTP_STREAM_JOB_CONTROLLER_PROXY_SERVER_RESOLVED: (_, event) => ({ proxy: proxyIn(event) }),
    PAC_JAVASCRIPT_ERROR: (_, { params }) => ({ proxyScriptError: reasonOf(params.message) }),
    HTTP_STREAM_JOB_CONTROLLER: (_, { phase, params }) =>
      phase === 'begin' ? { allowsCredentials: params.privacy_mode === 'disabled' } : {},
    SOCKET_POOL_STALLED_MAX_SOCKETS: queue,
    SOCKET_POOL_STALLED_MAX_SOCKETS_PER_GROUP: queue,
    SOCKET_POOL_CONNECT_JOB_CREATED: (_, { time }) => ({ openedAt: time }),
    HOST_RESOLVER_MANAGER_REQUEST: lookUp,
    HOST_RESOLVER_IMPL_REQUEST: lookUp,
    TCP_CONNECT_JOB_CONNECT: connect,
    TRANSPORT_CONNECT_JOB_CONNECT: connect,
    SSL_CONNECT_JOB_CONNECT: connect,
    TCP_CONNECT: ({ tcp }, event) => ({ tcp: spanWith(tcp, event), socket: event.source }),
    TCP_CONNECT_ATTEMPT: ({ address, attempts = [] }, { phase, params }) => {
      if (phase === 'begin') return { address: clip(textOf(params.address), 60) };
      return params.os_error === undefined || !address ? {} : { attempts: [...attempts, address].slice(-MAX_ATTEMPTS) };
    },
    HTTP_TRANSACTION_SEND_TUNNEL_HEADERS: (_, { time, params }) => ({
      tunnelling: { start: time },
      sentProxyCredentials: headerValue(headersOf(params.headers), 'proxy-authorization') !== undefined,
    }),
    HTTP_TRANSACTION_READ_TUNNEL_RESPONSE_HEADERS: ({ tunnelling, sentProxyCredentials }, event) => ({
      tunnelling: spanWith(tunnelling, event),
      tunnel: tunnelIn(event, sentProxyCredentials),
    }),
    SSL_CONNECT: ({ handshake }, event) => ({
      handshake: spanWith(handshake, event),
      tls: clip(textOf(event.params.version), 20) || undefined,
    }),
    SSL_CERTIFICATES_RECEIVED: (_, { params }) => ({ certificate: certificateIn(params.certificates) }),
    CERT_VERIFIER_JOB: (facts, event) =>
      event.phase === 'begin' ? { certificate: certificateIn(event.params.certificates) } : verify(facts, event),
    QUIC_SESSION_PACKET_RECEIVED: ({ address }, { params }) => ({
      address: address ?? clip(textOf(params.peer_address), 60),
    }),
    HTTP2_SESSION_RECV_INVALID_HEADER: (_, { params }) => ({
      detail: reasonOf(`${textOf(params.error)} (${netTextOf(params.header_name)})`),
    }),
  }),
);

export class Connections {
  /** The error from fetching the proxy script, until a script has loaded. */
  proxyScriptError: string | undefined;
  dnsServers: string | undefined;

  readonly #sources = new Recent<number, Source>(MAX_SOURCES);
  /** The latest connect job for each destination. A job is tied to a request only once it has finished. */
  readonly #connectJobs = new Recent<string, number>(MAX_SOURCES);
  readonly #destinations = new Recent<number, string>(MAX_SOURCES);
  #hasProxyScript = false;

  add(event: NetEvent): void {
    const { name, source, params, error } = event;
    const learn = LEARNERS.get(name);
    if (learn) Object.assign(this.#sourceOf(source).facts, learn(this.#sourceOf(source).facts, event));
    if (error && DESCRIBED.has(name) && !error.endsWith('ABORTED'))
      this.#sourceOf(source).facts.detail ??= reasonOf(params.description);
    const other = dependencyOf(event);
    if (other !== undefined && LEADS_ON.test(name)) this.#link(source, other);
    else if (other !== undefined && name === 'SOCKET_ALIVE') this.#link(other, source);
    else if (name === 'SOCKET_POOL_CONNECT_JOB_CREATED') this.#connectJobs.set(textOf(params.group_id), source);
    else if (name === 'TCP_CLIENT_SOCKET_POOL_REQUESTED_SOCKET')
      this.#destinations.set(source, textOf(params.group_id));
    else this.#seeSettings(event);
  }

  /** Merges the facts of some sources and of all that they lead to. The sources that were linked last count most. */
  of(ids: readonly number[]): Connection {
    const merged: Connection = {};
    const seen = new Set<number>();
    const visit = (id: number): void => {
      if (seen.has(id) || seen.size > MAX_LINKS * 4) return;
      seen.add(id);
      const { facts = {}, links = [] } = this.#sources.get(id) ?? {};
      const attempts = [...(facts.attempts ?? []), ...(merged.attempts ?? [])].slice(-MAX_ATTEMPTS);
      Object.assign(merged, { ...facts, ...merged, attempts });
      const unfinished = links.length === 0 && this.#connectJobs.get(this.#destinations.get(id) ?? '');
      for (const link of typeof unfinished === 'number' ? [unfinished] : links.toReversed()) visit(link);
    };
    for (const id of ids.toReversed()) visit(id);
    return merged;
  }

  #seeSettings({ name, phase, params, error }: NetEvent): void {
    if (name === 'DNS_CONFIG_CHANGED' && Array.isArray(params.nameservers))
      this.dnsServers = clip(params.nameservers.map(textOf).join(', '), 150) || undefined;
    // Looking for a script on the network (WPAD) is the default on Windows, and usually finds none.
    else if (name === 'PAC_FILE_DECIDER_FETCH_PAC_SCRIPT' && phase === 'begin')
      this.#hasProxyScript = !textOf(params.source).startsWith('WPAD');
    else if (name === 'PAC_FILE_DECIDER' && phase === 'end')
      this.proxyScriptError = this.#hasProxyScript ? error : undefined;
  }

  #sourceOf(id: number): Source {
    return this.#sources.get(id) ?? this.#sources.set(id, { links: [], facts: {} });
  }

  #link(from: number, to: number): void {
    const { links } = this.#sourceOf(from);
    if (links.push(to) > MAX_LINKS) links.shift();
  }
}
