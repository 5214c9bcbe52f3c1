// NetLogs whose events come in any order and with any parameters, so that the damage reaches the code behind the JSON.
import fc from 'fast-check';
import { CERTIFICATE, FIRST_OTHER, netLog, started } from '../../packages/analyzer/src/import/netlog/testing.ts';

const OF_REQUESTS = `+CORS_REQUEST -CORS_REQUEST +REQUEST_ALIVE -REQUEST_ALIVE +URL_REQUEST_START_JOB CANCELLED URL_REQUEST_REDIRECTED
  CORS_PREFLIGHT_URL_REQUEST CORS_PREFLIGHT_ERROR HTTP_STREAM_REQUEST_BOUND_TO_JOB -UPLOAD_DATA_STREAM_INIT COOKIE_INCLUSION_STATUS
  HTTP_TRANSACTION_SEND_REQUEST_HEADERS HTTP_TRANSACTION_HTTP2_SEND_REQUEST_HEADERS HTTP_TRANSACTION_READ_RESPONSE_HEADERS
  URL_REQUEST_JOB_FILTERED_BYTES_READ WEBSOCKET_SENT_FRAME_HEADER WEBSOCKET_RECV_FRAME_HEADER -HTTP_CACHE_READ_INFO`;
const OF_OTHERS = `SOCKET_POOL_BOUND_TO_SOCKET +SOCKET_ALIVE +TCP_CONNECT -TCP_CONNECT -SSL_CONNECT SSL_CERTIFICATES_RECEIVED
  HTTP_STREAM_JOB_CONTROLLER_PROXY_SERVER_RESOLVED HTTP_TRANSACTION_READ_TUNNEL_RESPONSE_HEADERS SOCKET_BYTES_SENT
  SOCKET_BYTES_RECEIVED HTTP2_SESSION_SEND_HEADERS DNS_CONFIG_CHANGED`;
const KEYS = `url method location headers request_headers bytes byte_count total_size opcode net_error status certificates
  source_dependency proxy_chain stream_id nameservers request_type network_isolation_key`;

const oneOf = (words: string) => fc.constantFrom(...words.split(/\s+/));
const value = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(1, 8, -3, -202, 'wss://shop.test/', 'main frame', 'EXCLUDE_', 'DQoNCsF/AAAA', '%ESCAPED:\u200b %ff'),
  fc.constantFrom(['HTTP/1.1 407', 'Cookie: a'], ['HTTP/1.1 101'], [CERTIFICATE], [CERTIFICATE.replace('A', '')]),
  fc.constantFrom(1, 2, FIRST_OTHER, FIRST_OTHER + 1).map((id) => ({ id })),
);
const params = fc.dictionary(oneOf(KEYS), value, { minKeys: 8, maxKeys: 18 });
const event = fc.oneof(
  fc.tuple(fc.constantFrom(1, 2), oneOf(OF_REQUESTS), params),
  fc.tuple(fc.constantFrom(FIRST_OTHER, FIRST_OTHER + 1), oneOf(OF_OTHERS), params),
  fc.constantFrom(5, -50, 1e18),
);

export const SHUFFLED_NETLOGS: fc.Arbitrary<string> = fc
  .array(event, { minLength: 10, maxLength: 40 })
  .map((events) => netLog([...started(1, 'wss://shop.test/live'), ...events]));
