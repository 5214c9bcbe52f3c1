import { inlineCode } from '../../base/format.ts';
import { handlesIn, kindOf } from '../../base/handles.ts';
import { isLoopback, parametersOf } from '../../http/address.ts';
import { CSRF_NAME } from '../../http/credentials.ts';
import { callerOf, isNavigation } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOthers } from '../sentences.ts';

const CREDENTIAL =
  /^(?:(?:access|auth|refresh|bearer|session|api|private|user)[_-]?(?:token|key)|token|jwt|auth(?:orization)?|client_secret|secret|(?:php|j)?sess(?:ion)?_?(?:id)?|sid)$/i;
/** Matches the parameters that OAuth, SAML and signed URLs put in a URL by design. */
const BY_DESIGN = /_hint$|^(?:code|state|nonce|request|SAML\w+)$|^x-(?:amz|goog)-/i;

export const secretInUrl: Rule = {
  name: 'secret-in-url',
  summary: 'A token or password was in a URL',
  specificity: 'advice',
  aspect: 'exposure',
  watch:
    ({ history, report }) =>
    (entry) => {
      if (!entry.url.includes('REDACTED_')) return;
      const inPath = handlesIn(entry.traits.path.split(';')[0] ?? '').map((handle) => ['', handle]);
      // `target` has no fragment, because the browser never sends one.
      for (const [name = '', value = ''] of [
        ...parametersOf(entry.target.replace(/;(?=jsessionid=)/i, '?')),
        ...inPath,
      ]) {
        const [handle] = handlesIn(value);
        if (!handle || BY_DESIGN.test(name) || CSRF_NAME.test(name) || !value.startsWith(handle)) continue;
        const isProven =
          kindOf(handle) === 'password' ||
          history.tokens.issueOf(handle) !== undefined ||
          history.tokens.firstUseOf(handle) !== undefined ||
          history.cookies.of(entry.site).some(({ cookie }) => cookie.value.includes(handle));
        const isNamed = CREDENTIAL.test(name) || (name !== '' && /^(?:jwt|key|secret)$/.test(kindOf(handle)));
        // A key in a third party's URL is usually meant to be public.
        if (!isProven && (entry.traits.thirdParty || !isNamed)) continue;
        // A key that a page's script holds, and that no sign-in issued, is one that every visitor can read.
        const isPublicKey = !isProven && kindOf(handle) === 'key' && callerOf(entry) !== undefined;
        report(`${entry.host} ${name}`, [entry.index], () => ({
          judge: (subjects) => ({
            // These are only informational, because a browser cannot add headers to a WebSocket, and a link in an email
            // has no other way to carry a token. A sign-in may also name its steps by an id that a cookie repeats.
            severity:
              entry.traits.websocket ||
              isLoopback(entry.host) ||
              isPublicKey ||
              (name === '' && kindOf(handle) === 'cookie') ||
              (!isProven && (/^(?:sid|session_?id)$/i.test(name) || (name === 'token' && isNavigation(entry))))
                ? 'info'
                : 'warning',
            confidence: isProven || kindOf(handle) === 'jwt' ? 'high' : 'medium',
            title: `A secret is in URLs at ${entry.host}, ${name ? `as ${inlineCode(name, 40)}` : 'in the path'}`,
            explanation: `Request ${entry.index} (${entry.name}) has ${handle} in its ${name ? 'query' : 'path'}. URLs end up in logs, history and Referer headers.${describeOthers(subjects)}`,
            fix: 'Send it in a header or the request body. If it must be in a URL, use a single-use ticket.',
          }),
        }));
      }
    },
};
