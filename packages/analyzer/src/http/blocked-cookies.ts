// Reads the browser's own reasons for not storing or sending a cookie, which Harken's extension and a NetLog record.
import { type JsonObject, objectsOf, textOf } from '../base/json.ts';

/**
 * The field in an entry's `extras`. Its name must not contain "cookie", or redaction would treat the reasons as cookie
 * values.
 */
export const BLOCKED_COOKIES = '_blockedByBrowser';

export interface BlockedCookie {
  readonly side: string;
  readonly name: string;
  readonly httpOnly: boolean;
  readonly reasons: readonly string[];
}

export function blockedCookiesIn(extras: JsonObject | null): BlockedCookie[] {
  return objectsOf(extras?.[BLOCKED_COOKIES]).map(({ side, name, httpOnly, reasons }) => ({
    side: textOf(side),
    name: textOf(name),
    httpOnly: httpOnly === true,
    reasons: Array.isArray(reasons) ? reasons.map((reason) => textOf(reason)) : [],
  }));
}

/** An explanation and a fix for each of Chrome's reasons. */
const ADVICE: readonly (readonly [RegExp, string, string])[] = [
  [/NoneInsecure/, 'it has SameSite=None and is not Secure', 'Add `Secure`, and serve it over HTTPS.'],
  [
    /SameSite/,
    'its SameSite rule does not allow a call from another site',
    'Serve both from one site, or set `SameSite=None; Secure`.',
  ],
  [
    /ThirdParty|UserPreferences/,
    "the browser's settings block it, as they may any third-party cookie",
    "Serve the API from the page's own site, or set `Partitioned`. Otherwise the user must allow cookies for it.",
  ],
  [/Secure|Scheme/, 'it requires HTTPS, and this request used plain HTTP', 'Use HTTPS throughout.'],
  [/Domain|Port/, 'it belongs to another host', 'Set `Domain` to one that covers both hosts, or use one host.'],
  [/Path/, 'its Path does not cover the request', 'Set `Path=/`.'],
  [/Prefix/, 'it breaks the rules of its prefix', 'A `__Host-` cookie needs `Secure`, `Path=/` and no `Domain`.'],
  [/MaxSize/, 'it is over 4,096 bytes', 'Keep the session on the server, and only its id in the cookie.'],
];

export function adviceOn({ reasons }: BlockedCookie): { because: string; fix: string } {
  const [, because = 'it broke a rule for cookies', fix = 'Correct the Set-Cookie header that sets it.'] =
    ADVICE.find(([pattern]) => reasons.some((reason) => pattern.test(reason))) ?? [];
  return { because, fix };
}
