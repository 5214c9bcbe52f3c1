// Explains why a browser rejects a cookie, or does not send it with a request (RFC 6265bis).
import { getPublicSuffix } from 'tldts';
import { defaultPath, domainMatch, parseDate, pathMatch } from 'tough-cookie';
import { formatDuration, inlineCode } from '../../base/format.ts';
import type { SetCookie } from '../../http/cookies.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import {
  hasSafeMethod,
  isApiCall,
  isCrossOrigin,
  isCrossSite,
  isFrame,
  isNavigation,
  isPageLoad,
  isUnencrypted,
} from '../entry-kinds.ts';

const MAX_BYTES = 4096;
/** For this long after a cookie without SameSite is set, Chrome still sends it with a cross-site form post. */
const LAX_GRACE = 120_000;

/** A reason why a cookie was rejected or not sent. `because` completes a sentence that begins "Request 3 set `sid`". */
export interface CookieObstacle {
  readonly attribute: string;
  readonly because: string;
  readonly fix: string;
}

const domainOf = ({ attributes }: SetCookie): string | undefined =>
  attributes.get('domain')?.replace(/^\./, '').toLowerCase() || undefined;
const sameSiteOf = ({ attributes }: SetCookie): string | undefined =>
  /^(?:none|lax|strict)$/i.exec(attributes.get('samesite') ?? '')?.[0].toLowerCase();

export function pathOf({ attributes }: SetCookie, setter: DiagnosisEntry): string {
  const path = attributes.get('path');
  return path?.startsWith('/') ? path : defaultPath(setter.traits.path);
}

export function expiryOf({ attributes }: SetCookie, setter: DiagnosisEntry): number {
  const maxAge = attributes.get('max-age') ?? '';
  if (/^-?\d+$/.test(maxAge)) return setter.end + Number(maxAge) * 1000;
  // Browsers interpret Expires relative to the server's Date header.
  const expires = parseDate(attributes.get('expires'))?.getTime();
  return expires === undefined ? Number.POSITIVE_INFINITY : expires + setter.end - setter.serverTime;
}

/** Returns whether a request comes from a frame that another site embeds, or loads such a frame. */
const isEmbedded = (entry: DiagnosisEntry): boolean =>
  isCrossSite(entry) && (isFrame(entry) || entry.sent.get('sec-fetch-site') === 'same-origin');

/** Returns whether the browser's window shows another site than the one that the request goes to. */
const isThirdParty = (entry: DiagnosisEntry): boolean => isCrossSite(entry) && !isNavigation(entry);

/** Explains why a cookie with `SameSite=None` is still missing from a request that another site's page made. */
function thirdPartyObstacle(cookie: SetCookie, setter: DiagnosisEntry, entry: DiagnosisEntry): CookieObstacle | false {
  if (cookie.attributes.has('partitioned'))
    return (
      isThirdParty(setter) !== isThirdParty(entry) && {
        attribute: 'Partitioned',
        because: `with \`Partitioned\`, which ties it to the site in the address bar, and this request was made under another site`,
        fix: 'Sign in again inside the frame, since each partition has its own cookies, or use the Storage Access API with an unpartitioned cookie.',
      }
    );
  // The browser sends this header only if the request may have cookies, so the credentials mode is not at fault.
  const access = entry.sent.get('sec-fetch-storage-access');
  const isBlocked = access ? access !== 'active' : isThirdParty(entry) && !isApiCall(entry);
  return (
    isBlocked && {
      attribute: 'third-party cookie blocking',
      because: `with \`SameSite=None\`, but this browser blocks third-party cookies${access ? ` (${inlineCode(`Sec-Fetch-Storage-Access: ${access}`)})` : ''}`,
      fix: "Serve this host from the page's own site, add `Partitioned` to the cookie, or use a token in a header.",
    }
  );
}

function sameSiteObstacle(cookie: SetCookie, where: string): CookieObstacle {
  const stated = cookie.attributes.get('samesite');
  return {
    attribute: 'SameSite',
    because: `with ${stated ? inlineCode(`SameSite=${stated}`) : 'no SameSite, which means Lax'}, and ${where}`,
    fix: 'Set `SameSite=None; Secure`, or serve the page and this host from one site.',
  };
}

export function whyRejected(cookie: SetCookie, setter: DiagnosisEntry, length: number): CookieObstacle | undefined {
  const { name, attributes } = cookie;
  const [isSecure, domain] = [attributes.has('secure'), domainOf(cookie)];
  const obstacles: (CookieObstacle | false)[] = [
    sameSiteOf(cookie) === 'none' &&
      !isSecure && {
        attribute: 'SameSite=None without Secure',
        because: 'with `SameSite=None` and without `Secure`',
        fix: 'Add `Secure`, or use `SameSite=Lax`.',
      },
    isSecure &&
      isUnencrypted(setter) && {
        attribute: 'Secure over HTTP',
        because: 'with `Secure`, over plain HTTP',
        fix: 'Serve the site over HTTPS, or leave `Secure` out.',
      },
    domain !== undefined &&
      domain !== setter.host &&
      (!domainMatch(setter.host, domain) || getPublicSuffix(domain, { allowPrivateDomains: true }) === domain) && {
        attribute: 'Domain',
        because: `with ${inlineCode(`Domain=${domain}`)}, which ${setter.host} may not set cookies for`,
        fix: `Leave Domain out, or set ${inlineCode(`Domain=${setter.site}`)}. If the application takes the domain from the Host header, make the proxy pass the public host.`,
      },
    /^__host-/i.test(name) &&
      (!isSecure || domain !== undefined || attributes.get('path') !== '/') && {
        attribute: 'the __Host- prefix',
        because: 'against the rules of the `__Host-` prefix',
        fix: 'Set `Secure` and `Path=/`, and no Domain.',
      },
    /^__(?:host-)?http-/i.test(name) &&
      (!isSecure || !attributes.has('httponly')) && {
        attribute: 'the __Http- prefix',
        because: 'without both `Secure` and `HttpOnly`, which its prefix requires',
        fix: 'Add `Secure` and `HttpOnly`.',
      },
    /^__secure-/i.test(name) &&
      !isSecure && {
        attribute: 'the __Secure- prefix',
        because: 'without the `Secure` that its prefix requires',
        fix: 'Add `Secure`.',
      },
    attributes.has('partitioned') &&
      !isSecure && {
        attribute: 'Partitioned without Secure',
        because: 'with `Partitioned` and without `Secure`',
        fix: 'Add `Secure`.',
      },
    name.length + length > MAX_BYTES && {
      attribute: 'its size',
      because: `to ${name.length + length} bytes, over the limit of ${MAX_BYTES}`,
      fix: 'Keep the data on the server, and only an id in the cookie.',
    },
    expiryOf(cookie, setter) <= setter.end && {
      attribute: 'its expiry',
      because: 'with an expiry that had already passed',
      fix: "Correct its Max-Age or Expires, and check the server's clock.",
    },
    sameSiteOf(cookie) !== 'none' &&
      isCrossSite(setter) &&
      !isNavigation(setter) &&
      sameSiteObstacle(
        cookie,
        isEmbedded(setter)
          ? "that response went to a frame on another site's page"
          : "that response went to another site's page",
      ),
  ];
  return obstacles.find((obstacle) => obstacle !== false);
}

export function whyNotSent(
  cookie: SetCookie,
  setter: DiagnosisEntry,
  entry: DiagnosisEntry,
): CookieObstacle | undefined {
  const [domain, path, sameSite, expiry] = [
    domainOf(cookie),
    pathOf(cookie, setter),
    sameSiteOf(cookie),
    expiryOf(cookie, setter),
  ];
  const isTopLevel =
    isNavigation(entry) && (hasSafeMethod(entry) || (!sameSite && entry.start - setter.end < LAX_GRACE));
  const obstacles: (CookieObstacle | false)[] = [
    (domain ? !domainMatch(entry.host, domain) : entry.host !== setter.host) && {
      attribute: 'Domain',
      because: domain
        ? `with ${inlineCode(`Domain=${domain}`)}, which does not cover ${entry.host}`
        : `with no Domain, which limits it to ${setter.host}`,
      fix: `Set ${inlineCode(`Domain=${entry.site}`)}, or call ${setter.host}.`,
    },
    !pathMatch(entry.traits.path, path) && {
      attribute: 'Path',
      because: cookie.attributes.has('path')
        ? `with ${inlineCode(`Path=${path}`)}`
        : `with no Path, which means ${inlineCode(path)}`,
      fix: "Set `Path=/`. If a proxy adds or strips a path prefix, tell the application its public path, or rewrite the cookie's path in the proxy.",
    },
    cookie.attributes.has('secure') &&
      isUnencrypted(entry) && {
        attribute: 'Secure',
        because: 'with `Secure`, and this request went over plain HTTP',
        fix: 'Make the request over HTTPS.',
      },
    expiry <= entry.start && {
      attribute: cookie.attributes.has('max-age') ? 'Max-Age' : 'Expires',
      because: `with a lifetime of ${formatDuration(expiry - setter.end)}, which had ended ${formatDuration(entry.start - expiry)} earlier`,
      fix: 'Give the cookie a longer lifetime, or renew it while it is in use. Max-Age is in seconds.',
    },
    sameSite === 'strict' &&
      isCrossSite(entry) &&
      isTopLevel && {
        attribute: 'SameSite',
        because: 'with `SameSite=Strict`, and this navigation came from another site',
        fix: 'Set `SameSite=Lax`.',
      },
    sameSite !== 'none' &&
      isCrossSite(entry) &&
      !isTopLevel &&
      sameSiteObstacle(
        cookie,
        isEmbedded(entry)
          ? "this request came from a frame on another site's page"
          : `this ${isNavigation(entry) ? `${entry.method} was cross-site` : 'request came from another site'}`,
      ),
    thirdPartyObstacle(cookie, setter, entry),
    isCrossOrigin(entry) &&
      !isPageLoad(entry) &&
      !entry.sent.has('sec-fetch-storage-access') &&
      !entry.sent.has('cookie') && {
        attribute: "the request's credentials mode",
        because:
          'with suitable attributes, but a cross-origin request includes cookies only if the script asks for them',
        fix: `Pass \`credentials: 'include'\` to fetch, or set \`withCredentials\`, on this call and on the one that signs in.${isCrossSite(entry) ? ' If it is set already, the browser blocks third-party cookies.' : ''}`,
      },
  ];
  return obstacles.find((obstacle) => obstacle !== false);
}
