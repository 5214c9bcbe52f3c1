// Recognises the ways in which a step fails although its status says that it worked.

import { clip } from '../../base/clip.ts';
import { parseJson } from '../../base/json.ts';
import { addressOf, parametersOf } from '../../http/address.ts';
import { withoutMarkup } from '../../http/failure-message.ts';
import { parseJsonBody } from '../../http/json-body.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import { BODY_START } from '../diagnosis-parts.ts';
import { hasSafeMethod, isApiCall, isPageLoad } from '../entry-kinds.ts';
import { isSignInPath, showsSignInForm } from '../sign-in/credentials.ts';

const ERROR_PHRASE = String.raw`(?:(?!last |latest |no |recent |report )(?:\w+ ){0,2}(?:error|exception)(?: occurred| \d{3})?|(?:oops\W+)?something went wrong|(?:\d{3}\W+)?(?:page )?not found|(?:service|temporarily) unavailable|(?:access|permission) denied|forbidden|(?:down for|under) maintenance|maintenance(?: mode)?)`;
/** Matches a title whose first or last part is nothing but an error, such as "Database Error | Shop". */
const ERROR_TITLE = new RegExp(
  String.raw`^${ERROR_PHRASE}(?:\W*$|\s*[|:·–—]| - )|(?:[|:·–—]| -) ${ERROR_PHRASE}\W*$`,
  'i',
);
/** Matches the output of an interpreter that crashed. A page that only quotes it would have escaped the markup. */
const CRASH =
  /<b>(?:Fatal|Parse) error<\/b>:|^\s*(?:PHP )?(?:Fatal|Parse) error: |^\s*(?:<pre>\s*)?Traceback \(most recent call last\)|class=.xdebug-error xe-(?:uncaught|fatal)/;
const PHP_NOTICE =
  /<b>(?:Warning|Notice|Deprecated)<\/b>:|^[ \t]{0,8}(?:PHP )?(?:Warning|Notice|Deprecated): .{1,600} on line \d/m;
const LOG_PATH = /\/(?:logs?|raw|console\w*|output|trace)(?:\/|$)|\.(?:log|txt)$/i;
/** Matches a path at which a person chooses a password, and is then usually sent to the sign-in form. */
const NEW_PASSWORD_PATH = /regist|sign.?up|reset|recover|change|invit|install|setup/i;

const quoted = (markup: string): string => clip(withoutMarkup(markup.slice(0, 600)).replace(/\s+/g, ' ').trim(), 240);

/** Returns whether a URL asks for a page about its title, as a manual's page or a search does. `/error` does not. */
function asksAbout({ url, traits: { path } }: DiagnosisEntry, title: string): boolean {
  const word = /error|exception|maintenance|forbidden|\b\d{3}\b/i.exec(title)?.[0].toLowerCase();
  const [, ...inner] = path.split('/').filter(Boolean);
  return [...inner, ...parametersOf(url).values()].some((part) => part.toLowerCase() === word);
}

/** Returns the words of an error page or a crash that came with a successful status. */
export function errorPageText(request: DiagnosisEntry, reply: DiagnosisEntry): string | undefined {
  const { page, body, mimeType } = reply;
  const isPlainRead = request === reply && hasSafeMethod(request);
  const isLog = isPlainRead && mimeType === 'text/plain' && LOG_PATH.test(reply.traits.path);
  const crash = !isLog && /^text\/(?:html|plain)$/.test(mimeType) ? CRASH.exec(body) : null;
  if (crash) return quoted(body.slice(crash.index));
  if (!page) return undefined;
  // A long page may be an article about an error, so it counts only if its title says nothing else.
  const isError = page.isShort
    ? ERROR_TITLE.test(page.title) || ERROR_TITLE.test(page.heading)
    : /^(?:internal |server |database |fatal )*error\W*(?:$|[|·–—-])/i.test(page.title);
  return isError && !(isPlainRead && asksAbout(reply, page.title)) ? page.errorText : undefined;
}

/** Returns a warning that PHP printed into a response. */
export function printedWarning(body: string): string | undefined {
  const warning = body.includes('on line') ? PHP_NOTICE.exec(body) : null;
  return warning ? quoted(body.slice(warning.index)).replace(/(on line \d+).*/, '$1') : undefined;
}

/** Returns whether a page is the sign-in form again, after `request` sent a password. */
export function isBackAtSignIn(request: DiagnosisEntry, reply: DiagnosisEntry): boolean {
  if (!request.payload.includes('REDACTED_password_') || !showsSignInForm(reply)) return false;
  const passwords = request.payload.split('REDACTED_password_').length - 1;
  if (!isSignInPath(request.url) && (passwords > 1 || NEW_PASSWORD_PATH.test(request.traits.path))) return false;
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
    `${addressOf(url).path.replace(/\/+/g, '/').replace(/\/$/, '').toLowerCase()}?${url.split('?')[1] ?? ''}`;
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
