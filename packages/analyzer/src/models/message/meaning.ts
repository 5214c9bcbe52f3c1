// Decides what a server's error message means. The meaning chooses the fix, which the status alone cannot do.
import { memoizeTexts } from '../../base/memoize.ts';

/** The patterns are tried in this order, because a specific complaint often contains the words of a general one. */
const PATTERNS = [
  [
    'storage',
    /no space left|disk (?:is )?(?:full|quota)|insufficient storage|read-?only (?:file ?system|database)|\bE(?:ACCES|NOSPC|ROFS)\b|Errno (?:13|28|30)\b|(?:(?:not|n't) writ(?:e?able)|unwritable)|(?:open|mkdir|stream|write|file|director(?:y|ies))\b.{0,120}: permission denied|(?:could ?n[o']t|cannot|can't|unable to|failed to) (?:write|create (?:a |the )?(?:\w+ )?(?:director|file|folder|lock))|writing .{0,60} failed|file permissions|failed to open stream/i,
  ],
  [
    'schema',
    /no such (?:table|column)|(?:relation|column|table) \S+ (?:does not|doesn't) exist|unknown column|pending migrations?|migrations are pending/i,
  ],
  [
    'dependency',
    /connection refused|ECONN(?:REFUSED|RESET)|ENOTFOUND|getaddrinfo|no such host|name or service not known|no route to host|dial tcp|(?:could ?n[o']t|cannot|can't|unable to|failed to) (?:connect|reach|establish|(?:access|open) (?:the )?database)|error (?:establishing|connecting)|connection (?:to .{0,80})?(?:failed|lost|error)|too many (?:connections|clients)|has gone away|database (?:is (?:locked|down|unavailable)|unavailable|connection)|SQLSTATE\[(?:HY000\] \[\d+|08\w+)\]|error contacting|curl error:? (?:6|7)\b|(?:DB|Redis|SQL|Mongo)\w*Connection\w*(?:Error|Exception)|connection pool|circuit.?breaker/i,
  ],
  [
    'query',
    /database (?:query )?error|query(?:Error|Exception)|SQLSTATE|SQL syntax|\b(?:Programming|Integrity|Operational)Error|StatementInvalid/i,
  ],
  ['resources', /allowed memory size|out ?of ?memory|maximum execution time|too many open files/i],
  [
    'host',
    /DisallowedHost|invalid (?:http_)?host|(?:blocked|untrusted|unknown|bad|unrecogni[sz]ed) (?:host|domain)|host(?:name| header)? (?:\S+ )?(?:is )?not (?:allowed|trusted|permitted|recogni[sz]ed)|host check|host header|misdirected request|hostname verification/i,
  ],
  [
    'origin',
    /origin (?:\S+ )?(?:is )?not (?:allowed|trusted|permitted)|(?:origin|referr?er) (?:check\w*|header|validation|mismatch)|(?:invalid|bad|untrusted|disallowed|forbidden|unauthori[sz]ed) (?:request )?(?:origin|referr?er)|cross.?(?:site|origin) (?:\w+ ){0,3}(?:forbidden|blocked|denied|not allowed|detected)|invalid cors request/i,
  ],
  [
    'https',
    /(?:https|ssl|tls) (?:is )?required|requires? (?:https|ssl|a secure)|plain http request was sent to https|http request to an https server|must (?:use|be (?:made|accessed) (?:over|via|using)) https|insecure transport/i,
  ],
  [
    'csrf',
    /csrf|xsrf|authenticity.?token|(?:anti.?|request )forgery|(?:security|form|request|verification) token|token mismatch|page expired|(?:invalid|no valid) (?:nonce|crumb)|link you followed has expired|session hijacking|loss of session data|invalid request\W+no data was saved|request security check/i,
  ],
  [
    'cookies',
    /cookies? (?:\w+ ){0,3}(?:blocked|disabled|not (?:supported|enabled|found|set))|(?:enable|allow|accept) cookies|cookies must be enabled|missing cookie/i,
  ],
  [
    'size',
    /(?<!t(?:ook|akes|aking) )too (?:large|big|long)(?! to respond)|exceed\w* .{0,40}(?:size|length|bytes|\d ?[kmg]i?b)|(?:size|length) .{0,40}exceed|upload_max_filesize|post_max_size|max(?:imum)?.(?:allowed.)?(?:upload|file|body|request).?size|larger than/i,
  ],
  ['quota', /rate.?limit|too many (?:requests|attempts)|quota|throttl|RESOURCE_EXHAUSTED|limit (?:reached|exceeded)/i],
  [
    'signature',
    /SignatureDoesNotMatch|signature.{0,60}(?:not match|mismatch|invalid|fail|not valid)|(?:invalid|bad|wrong|incorrect) (?:\w+ )?signature/i,
  ],
  [
    'unknown session',
    /session.?(?:id)? (?:is )?(?:unknown|not found|invalid|does not exist)|(?:unknown|invalid|no such|no valid) session|no connection with that id|session is invalid|(?:user|auth) token not found/i,
  ],
  ['expired', /expired|session.{0,12}timed?.?out/i],
  [
    'password',
    /(?:invalid|incorrect|wrong|bad) (?:\w+ ){0,3}(?:password|credentials|login|username)|(?:password|credentials|username) (?:\w+ ){0,4}(?:incorrect|invalid|wrong|not match)|correct username and password|(?:log|sign).?in failed|unable to log in|access denied for user|account (?:is|has been) (?:locked|disabled|suspended)/i,
  ],
  [
    'unauthenticated',
    /unauthenticated|not (?:authenticated|(?:signed|logged).?in)|(?:authentication|(?:sign|log).?in) (?:is )?required|credentials were not provided|(?:missing|no) (?:\w+ )?(?:authorization|credentials|token|api.?key)|(?:invalid|bad) (?:\w+ )?(?:token|api.?key)/i,
  ],
  [
    'permission',
    /permissions?\b|PERMISSION_DENIED|not (?:authori[sz]ed|permitted)|(?:are|is) not allowed to|insufficient.(?:scope|privilege|right|access)|(?:admin\w*|role|scope) (?:\w+ )?required|(?:requires?|limited to) .{0,30}(?:role|admin|group)|access.?denied|admins? only|enough rights/i,
  ],
  [
    'format',
    /unsupported (?:media|content).?type|content.?type.{0,60}(?:not supported|must be|expected|invalid)|(?:invalid|malformed|bad) (?:json|xml|multipart|request body|content.?type)|json.{0,20}(?:parse|decode|syntax)|(?:pars|decod)\w+ (?:\w+ ){0,2}(?:json|body)|unexpected token|not valid json|invalid character .{0,8} looking for|boundary/i,
  ],
  ['timeout', /timed?.?out|deadline.exceeded|took too long|time limit/i],
  ['maintenance', /maintenance|read-?only mode/i],
  [
    'exception',
    /Traceback \(most recent|\b(?:Fatal|Parse) error\b|Uncaught |\b[A-Z]\w+(?:Error|Exception)(?::| at )|Exception (?:in|of type|caught)|\bpanic:|stack ?trace|\bat \S+ \(\S+:\d+|undefined (?:method|function|variable|index)|cannot read propert|NullPointer/,
  ],
  [
    'field',
    /(?:is|are) (?:required|missing|invalid|not valid|mandatory)|(?:required|missing|invalid|unknown|unexpected) (?:\w+ )?(?:field|param|argument|value|propert|input|attribute)|INVALID_ARGUMENT|must (?:be|not|have|contain|match)|(?:can't|cannot|may not) be (?:blank|null|empty)|enter a valid|validation|already (?:exists|taken|in use)|field required|parse error|bad_data/i,
  ],
] as const;

export type Meaning = (typeof PATTERNS)[number][0];

/** The results are cached, because the patterns are slow, and a capture with many failures repeats a few messages. */
export const meaningOf: (text: string) => Meaning | undefined = memoizeTexts(
  (text) => PATTERNS.find(([, pattern]) => pattern.test(text))?.[0],
  200,
);

const DEPENDENCIES: readonly (readonly [RegExp, string])[] = [
  [/redis|valkey|:6379\b/i, 'Redis'],
  [/memcache|:11211\b/i, 'Memcached'],
  [/smtp|imap|mail server/i, 'its mail server'],
  [/ldap/i, 'its LDAP server'],
  [/elasticsearch|opensearch|solr/i, 'its search server'],
  [/amqp|rabbit|kafka|broker/i, 'its message broker'],
  [/database|sql|postgres|maria|mongo|OperationalError|\bDB|PG::|\b(?:5432|3306)\b/i, 'its database'],
];

/** Names the service that a message says is down, in words that follow "cannot reach". */
export function dependencyIn(text: string): string {
  return DEPENDENCIES.find(([pattern]) => pattern.test(text))?.[1] ?? 'a service that it depends on';
}
