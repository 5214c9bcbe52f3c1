// Email addresses, for a project that asks. They are found by their shape wherever they stand, so none is swept.
import { matchAt, type Search } from './search.ts';

const LONGEST_NAME = 64;
const IN_NAME = /[\p{L}\p{N}._+'-]/u;
const DOMAIN = /(?:[\p{L}\p{N}][\p{L}\p{N}-]{0,62}\.){1,8}\p{L}[\p{L}\p{N}-]{1,62}(?<!-)/uy;
/** As in logo@2x.png and react@18.3.min.js. */
const FILE = /\.(?:png|jpe?g|gif|svg|webp|avif|ico|[cm]?js|css|json|map|html?|woff2?|wasm|tgz)$|^v?\d+\.\d+\./i;
/** What stands before the @ of a URL is a user or a password, and what follows is its host. */
const USER_INFO = /\/\/[^\s/?#"'<>\\]*$/;

export function findEmails({ text, found }: Search): void {
  for (let at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
    const domain = matchAt(DOMAIN, text, at + 1)?.[0];
    if (!domain || FILE.test(domain)) continue;
    let start = at;
    while (start > 0 && at - start < LONGEST_NAME && IN_NAME.test(text.charAt(start - 1))) start -= 1;
    // Its first letters belong to an escape, and the text without escapes is searched too.
    if (/^(?:\\[bfnrtux]|%[\da-f]{2})/i.test(text.slice(Math.max(start - 1, 0), start + 2))) continue;
    while (start < at && /[.'+-]/.test(text.charAt(start))) start += 1;
    const end = at + 1 + domain.length;
    const value = text.slice(start, end);
    if (start === at || value.includes('REDACTED_') || USER_INFO.test(text.slice(Math.max(at - 200, 0), at))) continue;
    found.push({ start, end, kind: 'email', value, local: true });
  }
}
