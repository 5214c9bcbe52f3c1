// Test cases for the reasons that a NetLog gives about a connection.
import type { ConnectionReport } from '../../http/connection-report.ts';
import { API, type Case, page, type Sketch } from '../testing.ts';

const CERTIFICATE = {
  subject: 'api.shop.test',
  issuer: 'Office CA',
  hosts: 'api.shop.test',
  validFrom: '2026-01-01T00:00:00.000Z',
  validTo: '2026-04-01T00:00:00.000Z',
  chainLength: 1,
};

function failed(error: string, report: ConnectionReport, more: Sketch = {}): Sketch {
  return {
    url: `${API}/cart`,
    status: 0,
    response: { _error: `net::ERR_${error}` },
    fields: { _netLog: report },
    ...more,
  };
}

const rejected = (error: string, changes: Partial<typeof CERTIFICATE>, more?: Sketch): Sketch =>
  failed(`CERT_${error}`, { certificate: { ...CERTIFICATE, ...changes } }, more);

const certificateCase = (name: string, error: string, changes: Partial<typeof CERTIFICATE>, says: RegExp): Case => [
  'certificate-rejected',
  name,
  [page(), rejected(error, changes)],
  says,
  [page(), failed(`CERT_${error}`, {})],
];

const tunnelCase = (name: string, error: string, report: ConnectionReport, says: RegExp): Case => [
  'proxy-tunnel',
  name,
  [page(), failed(error, { proxy: 'proxy.corp.test:8080', ...report })],
  says,
  [page(), failed('CONNECTION_RESET', { proxy: 'proxy.corp.test:8080' })],
];

const refusedQuota = (report: ConnectionReport, reason: string): Sketch => ({
  url: `${API}/quota`,
  status: 401,
  fields: {
    _netLog: { isStripped: true, ...report },
    _blockedByBrowser: [{ side: 'request', name: '', reasons: [reason] }],
  },
});

export const CONNECTIONS: readonly Case[] = [
  certificateCase('a known inspector', 'AUTHORITY_INVALID', { issuer: 'Zscaler Root CA' }, /inspects TLS.*Zscaler/s),
  certificateCase('a private authority', 'AUTHORITY_INVALID', {}, /does not trust `Office CA`/),
  certificateCase('a self-signed certificate', 'AUTHORITY_INVALID', { issuer: 'api.shop.test' }, /self-signed/),
  certificateCase('a short chain', 'AUTHORITY_INVALID', { issuer: "R11 (Let's Encrypt)" }, /without the intermediate/),
  certificateCase(
    'an old certificate',
    'DATE_INVALID',
    { validTo: '2026-03-01T00:00:00.000Z' },
    /expired on 2026-03-01/,
  ),
  certificateCase('a slow clock', 'DATE_INVALID', { validFrom: '2026-03-09T00:00:00.000Z' }, /clock is probably wrong/),
  certificateCase('an old chain', 'DATE_INVALID', {}, /in the chain/),
  certificateCase('another name', 'COMMON_NAME_INVALID', { hosts: 'old.shop.test' }, /only for `old.shop.test`/),
  certificateCase('another rule', 'WEAK_KEY', {}, /ERR_CERT_WEAK_KEY/),
  [
    'certificate-rejected',
    'one unknown issuer for unrelated sites',
    [page(), rejected('AUTHORITY_INVALID', {}), rejected('AUTHORITY_INVALID', {}, { url: 'https://maps.test/api' })],
    /inspects TLS.*2 unrelated sites/s,
    [page()],
  ],
  tunnelCase(
    'no credentials',
    'ABORTED',
    { tunnel: { status: 407, statusText: '', asks: 'NTLM' } },
    /wants credentials.*domain sign-in/s,
  ),
  tunnelCase(
    'wrong credentials',
    'ABORTED',
    { tunnel: { status: 407, statusText: '', wasAnswered: true } },
    /rejected the user's credentials/,
  ),
  tunnelCase(
    'a policy',
    'TUNNEL_CONNECTION_FAILED',
    { tunnel: { status: 403, statusText: '' } },
    /refused to connect to api.shop.test/,
  ),
  tunnelCase(
    'an internal host',
    'TUNNEL_CONNECTION_FAILED',
    { tunnel: { status: 503, statusText: '' } },
    /bypass list/,
  ),
  tunnelCase(
    'no VPN',
    'PROXY_CONNECTION_FAILED',
    { unresolved: 'proxy.corp.test' },
    /DNS did not resolve `proxy.corp.test`/,
  ),
  [
    'connection-stalled',
    'a firewall that drops packets',
    [page(), failed('ABORTED', { stage: 'TCP' }, { time: 20_000 })],
    /waited for the TCP connection.*never sent/s,
    [page(), failed('ABORTED', { stage: 'TCP' }, { time: 200 })],
  ],
  [
    'connection-stalled',
    'a write that the server never answers',
    [page(), { url: `${API}/pay`, post: '{}', status: -1, time: 30_000, fields: { _netLog: { stage: 'response' } } }],
    /still waiting for the response after 30 s, when the log ended/,
    [page(), { url: `${API}/longpoll`, status: -1, time: 30_000, fields: { _netLog: { stage: 'response' } } }],
  ],
  [
    'network-failure',
    'an invalid HTTP/2 header',
    [page(), failed('HTTP2_PROTOCOL_ERROR', { detail: 'Invalid character in header name. (x y)' })],
    /breaks the rules of HTTP/,
    [page()],
  ],
  [
    'cookie-blocked',
    'a cookie that a NetLog does not name',
    [page(), refusedQuota({}, 'SameSiteLax')],
    /blocked a cookie for api.shop.test/,
    [
      page(),
      refusedQuota({}, 'NotOnPath'),
      refusedQuota({}, 'DomainMismatch'),
      refusedQuota({ strippedFromRequest: 'authorization' }, 'SameSiteLax'),
    ],
  ],
];
