// Turns an HTTP flow into a HAR entry. Only the fields that are named here are kept, so certificates, proxy credentials
// and whatever an addon put into the flow's metadata are never stored.
import type { JsonObject } from '../../base/json.ts';
import type { Limits } from '../../base/limits.ts';
import { headerValue } from '../../http/entry.ts';
import { between, harRequest, harResponse, noResponse, type ProxiedSide } from '../file/proxied.ts';
import { type Fields, fieldOf, fieldsOf, listOf, positiveOf, stringOf, type Value } from './values.ts';

function sideOf(fields: Fields): ProxiedSide {
  const pairs = [...listOf(fields.get('headers')), ...listOf(fields.get('trailers'))].map(listOf);
  const numbered = listOf(fields.get('httpversion')).map((part) => positiveOf(part) ?? 0);
  const body = fieldOf(fields, 'content', 'body');
  return {
    httpVersion: numbered.length > 0 ? `HTTP/${numbered.join('.')}` : stringOf(fields.get('http_version')),
    headers: pairs.map(([name, value]) => ({ name: stringOf(name), value: stringOf(value) })),
    body: Buffer.isBuffer(body) || body === 'too large' ? body : undefined,
  };
}

/** The host that the client named comes first. In transparent mode, the flow's own `host` is only an IP address. */
function urlOf(request: Fields, { httpVersion, headers }: ProxiedSide): string {
  const host = stringOf(request.get('host'));
  const port = positiveOf(request.get('port'));
  const destination = `${host.includes(':') ? `[${host}]` : host}${port ? `:${port}` : ''}`;
  const authority = stringOf(request.get('authority')) || headerValue(headers, ':authority');
  const path = stringOf(request.get('path'));
  if (stringOf(request.get('method')) === 'CONNECT' && !path.startsWith('/'))
    return `https://${authority || destination}/`;
  const scheme = stringOf(request.get('scheme')) || 'http';
  const named = (!httpVersion.startsWith('HTTP/1') && authority) || headerValue(headers, 'host') || destination;
  return `${scheme}://${named.replace(scheme === 'https' ? /:443$/ : /:80$/, '')}${path === '*' ? '' : path}`;
}

function timeOf(fields: Fields, ...names: string[]): number | undefined {
  const seconds = positiveOf(fieldOf(fields, ...names));
  return seconds && seconds * 1000;
}

function addressOf(server: Fields): string | undefined {
  const peer: Value | undefined = fieldOf(server, 'peername', 'ip_address', 'peer_address');
  // Before mitmproxy 2, an address was a dictionary.
  return stringOf(listOf(fieldsOf(peer).get('address') ?? peer)[0]) || undefined;
}

/** Measures the phases as mitmproxy's own HAR export does, except that a failed request waited until its error. */
function timingsOf(flow: Fields, connections: Set<number>): Record<string, number> {
  const [request, response, server] = [
    fieldsOf(flow.get('request')),
    fieldsOf(flow.get('response')),
    fieldsOf(flow.get('server_conn')),
  ];
  const connected = timeOf(server, 'timestamp_tcp_setup');
  const isFirst = connected !== undefined && !connections.has(connected);
  if (isFirst) connections.add(connected);
  const sent = timeOf(request, 'timestamp_end');
  const answered = timeOf(response, 'timestamp_start');
  return {
    connect: isFirst ? between(timeOf(server, 'timestamp_start'), connected) : -1,
    ssl: isFirst ? between(connected, timeOf(server, 'timestamp_tls_setup', 'timestamp_ssl_setup')) : -1,
    send: between(timeOf(request, 'timestamp_start'), sent),
    wait: between(sent, answered ?? timeOf(fieldsOf(flow.get('error')), 'timestamp')),
    receive: between(answered, timeOf(response, 'timestamp_end')),
  };
}

export function statusOf(flow: Fields): number | undefined {
  return positiveOf(fieldOf(fieldsOf(flow.get('response')), 'status_code', 'code'));
}

/** `connections` holds the times at which the connections of earlier flows were made. Only its first flow waits for one. */
export function entryOf(flow: Fields, connections: Set<number>, limits: Limits): JsonObject {
  const [request, response] = [fieldsOf(flow.get('request')), fieldsOf(flow.get('response'))];
  const sent = sideOf(request);
  const status = statusOf(flow);
  const error = stringOf(fieldsOf(flow.get('error')).get('msg')) || undefined;
  const reason = stringOf(fieldOf(response, 'reason', 'msg'));
  const isStreamed = sent.body === undefined && headerValue(sent.headers, 'transfer-encoding') !== undefined;
  return {
    startedDateTime: timeOf(request, 'timestamp_start'),
    request: harRequest(stringOf(request.get('method')), urlOf(request, sent), sent, limits),
    response: {
      ...(status ? harResponse(status, reason, sideOf(response), limits) : noResponse(error)),
      _error: error,
    },
    timings: timingsOf(flow, connections),
    serverIPAddress: addressOf(fieldsOf(flow.get('server_conn'))),
    comment: stringOf(flow.get('comment')) || undefined,
    _harken: isStreamed ? { requestBody: 'not captured' } : undefined,
  };
}
