// GET /cart, Cookie: JSESSIONID=a → 200, Set-Cookie: JSESSIONID=b
// GET /cart, Cookie: JSESSIONID=b → 200, Set-Cookie: JSESSIONID=c

import { inlineCode } from '../../base/format.ts';
import { isSameValue } from '../../http/credentials.ts';
import { otherBackend } from '../../models/contrast/contrast.ts';
import { isApiCall, isPageLoad, isTracking } from '../../models/entry-kinds.ts';
import { isSignIn, isSignOut, showsSignInForm } from '../../models/sign-in/credentials.ts';
import { SHARE_SESSIONS } from '../advice.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';

/** A longer cookie holds the session's data itself, and may change with every response by design. */
const MAX_ID_LENGTH = 48;
const FRESH_MS = 120_000;

export const sessionReplaced: Rule<'responders'> = {
  name: 'session-replaced',
  summary: 'The server kept starting a new session, although the browser sent the one that it had just been given',
  specificity: 'kind',
  complaints: 'login cart forget lose lost empty random',
  watch:
    ({ history, responders, claim }) =>
    (entry) => {
      if (
        !entry.received.has('set-cookie') ||
        !entry.succeeded ||
        isTracking(entry) ||
        !(isPageLoad(entry) || isApiCall(entry))
      )
        return;
      // Signing in or out replaces the session on purpose.
      if ([...history.hopsTo(entry), entry].some((each) => isSignIn(each) || isSignOut(each)) || showsSignInForm(entry))
        return;
      for (const { cookie } of history.cookies.setBy(entry)) {
        const sent = entry.cookies.find(({ name }) => name === cookie.name);
        const source = sent && history.cookieSources.sourceOf(entry, sent);
        const isId =
          /sess|sid/i.test(cookie.name) &&
          !/auth|token|sig/i.test(cookie.name) &&
          history.cookieSources.lengthOf(cookie.value) <= MAX_ID_LENGTH;
        if (
          !sent ||
          !source ||
          !isId ||
          isSameValue(sent.value, cookie.value) ||
          entry.start - source.setter.end > FRESH_MS
        )
          continue;
        const switched = otherBackend(source.setter, entry);
        return claim(`${entry.origin} ${cookie.name}`, ({ indexes }) =>
          indexes.length < 2
            ? undefined
            : {
                severity: 'error',
                confidence: switched ? 'high' : 'medium',
                title: `${entry.host} keeps replacing the session: its backends have no sticky sessions`,
                explanation: `${describeRequest(entry)} sent the ${inlineCode(cookie.name, 40)} that request ${source.setter.index} had just set, and got a new one. A server does that when it does not know the session, as when a load balancer sends each request to another backend${switched ? ` (${inlineCode(switched)})` : ''}. Whatever the session held is lost.${describeOthers(indexes)}`,
                fix: `${SHARE_SESSIONS}${responders.advise(entry, 'sticky')}`,
                causes: [source.setter.index],
                alternatives: switched
                  ? []
                  : [
                      {
                        cause: 'A proxy or cache removes the Cookie header, or the session store is not writable.',
                        check: 'It then also happens with a single backend.',
                      },
                      {
                        cause: 'The application changes the id on purpose.',
                        check: 'The session then keeps its contents.',
                      },
                    ],
              },
        );
      }
    },
};
