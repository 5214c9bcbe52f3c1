// Recognises the ways in which a step fails although its status says that it worked.

import { clip } from '../../base/clip.ts';
import { parseJson } from '../../base/json.ts';
import { addressOf } from '../../http/address.ts';
import { withoutMarkup } from '../../http/failure-message.ts';
import { parseJsonBody } from '../../http/json-body.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import { BODY_START } from '../diagnosis-parts.ts';
import { hasSafeMethod, isApiCall, isPageLoad } from '../entry-kinds.ts';
import { showsSignInForm } from '../sign-in/credentials.ts';

const ERROR_PHRASE = String.raw`(?:(?:\w+ ){0,2}(?:error|exception)(?: occurred| \d{3})?|(?:oops\W+)?something went wrong|(?:\d{3}\W+)?(?:page )?not found|(?:service|temporarily) unavailable|(?:access|permission) denied|forbidden|(?:down for|under) maintenance|maintenance(?: mode)?)`;
/** Matches a title whose first or last part is nothing but an error, such as "Database Error | Shop". */
const ERROR_TITLE = new RegExp(
  String.raw`^${ERROR_PHRASE}(?:\W*$|\s*[|:·–—]| - )|(?:[|:·–—]| -) ${ERROR_PHRASE}\W*$`,
  'i',
);
/** Matches the output of an interpreter that crashed. A page that only quotes it would have escaped the markup. */
const CRASH =
  /<b>(?:Fatal|Parse) error<\/b>:|^\s*(?:PHP )?(?:Fatal|Parse) error: |^\s*(?:<pre>\s*)?Traceback \(most recent call last\)|class=.xdebug-error xe-(?:uncaught|fatal)/;
const PHP_NOTICE = /<b>(?:Warning|Notice|Deprecated)<\/b>:|^\s*(?:PHP )?(?:Warning|Notice|Deprecated): .+ on line \d/m;

const quoted = (markup: string): string => clip(withoutMarkup(markup.slice(0, 600)).replace(/\s+/g, ' ').trim(), 240);

/** Returns the words of an error page or a crash that came with a successful status. */
export function errorPageText({ page, body, mimeType }: DiagnosisEntry): string | undefined {
  const crash = /^text\/(?:html|plain)$/.test(mimeType) ? CRASH.exec(body) : null;
  if (crash) return quoted(body.slice(crash.index));
  if (!page) return undefined;
  // A long page may be an article about an error, so it counts only if its title says nothing else.
  const isError = page.isShort
    ? ERROR_TITLE.test(page.title) || ERROR_TITLE.test(page.heading)
    : /^(?:internal |server |database |fatal )*error\W*(?:$|[|·–—-])/i.test(page.title);
  return isError ? page.errorText : undefined;
}

/** Returns a warning that PHP printed into a response. */
export function printedWarning(body: string): string | undefined {
  const warning = body.includes('on line') ? PHP_NOTICE.exec(body) : null;
  return warning ? quoted(body.slice(warning.index)).replace(/(on line \d+).*/, '$1') : undefined;
}

/** Returns whether a page is the sign-in form again, after `request` sent a password. */
export function isBackAtSignIn(request: DiagnosisEntry, reply: DiagnosisEntry): boolean {
  if (!request.payload.includes('REDACTED_password_') || !showsSignInForm(reply)) return false;
  const [field = ''] = reply.page?.passwordFields ?? [];
  return [field, encodeURIComponent(field)].some((name) => request.payload.includes(name));
}

/**
 * Returns whether a redirect made the client drop a write's method and body. A redirect after a successful write is
 * normal, so this holds only for one that merely corrects the URL's scheme, host, case or trailing slash.
 */
export function turnsIntoGet(write: DiagnosisEntry): boolean {
  const location =
    write.method === 'POST' && (write.status === 301 || write.status === 302) ? write.location() : undefined;
  if (location === undefined || location === write.target) return false;
  const resource = (url: string): string =>
    `${addressOf(url).path.replace(/\/+$/, '').replace(/\/\/+/g, '/').toLowerCase()}?${url.split('?')[1] ?? ''}`;
  if (resource(location) === resource(write.target)) return !write.received.has('set-cookie') || write.status === 301;
  return write.status === 301 && !isPageLoad(write);
}

export interface InvalidJson {
  readonly where: 'before' | 'after' | 'inside';
  /** The text that does not belong to the JSON. */
  readonly text: string;
}

/** Finds what makes an API's JSON unreadable. It looks at the two ends first, because parsing every body is slow. */
export function invalidJsonIn(entry: DiagnosisEntry): InvalidJson | undefined {
  const { body, mimeType } = entry;
  const isDeclared = /[/+]json$/.test(mimeType);
  if (body === '' || !(isDeclared || (mimeType === 'text/html' && isApiCall(entry))) || entry.status === 206)
    return undefined;
  const [first, last] = [body.trimStart()[0], body.trimEnd().at(-1)];
  const isWhole = body.length < BODY_START;
  if (first === '{' || first === '[') {
    if (!isDeclared || !isWhole || last === '}' || last === ']' || !isApiCall(entry)) return undefined;
    const end = body.search(/[}\]]\s*(?:<|[A-Z]\w+:)/) + 1;
    if (end > 0 && parseJson(body.slice(0, end)) !== undefined)
      return { where: 'after', text: quoted(body.slice(end)) };
    // Some APIs stream one JSON value per line, and their last line may be unfinished.
    return /[}\]]\r?\n[{[]/.test(body) ? undefined : { where: 'inside', text: body.slice(-40) };
  }
  if (!isApiCall(entry) || (hasSafeMethod(entry) && /[?&](?:callback|jsonp)=/.test(entry.url))) return undefined;
  const start = body.search(/\{\s*"|\[\s*[{"]/);
  if (
    start <= 0 ||
    parseJsonBody(body) !== undefined ||
    /^[\s\w.$/*]*\(\s*$|^\W{0,8}$|^[\d:]+$/.test(body.slice(0, start))
  )
    return undefined;
  const isJson = isWhole
    ? parseJson(body.slice(start)) !== undefined
    : isDeclared || printedWarning(body.slice(0, start)) !== undefined;
  return isJson ? { where: 'before', text: quoted(body.slice(0, start)) } : undefined;
}
