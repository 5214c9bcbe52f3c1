// GET /groups, Cookie: session=a → 200
// GET /users,  Cookie: session=a → 403, from the application

import { inlineCode } from '../../base/format.ts';
import { hasSafeMethod, isApiCall, isPageLoad, isPreflight, isRateLimited } from '../../models/entry-kinds.ts';
import { isInFront } from '../../models/responder/responders.ts';
import { headerCredentials } from '../../models/sign-in/credentials.ts';
import type { Rule } from '../rule.ts';
import { describeFailure, describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

export const permissionDenied: Rule<'journey' | 'responders' | 'contrast'> = {
  name: 'permission-denied',
  summary: 'A signed-in user or a valid token lacked the permission for a request',
  specificity: 'kind',
  skipsSuccesses: true,
  complaints: 'permission access',
  watch:
    ({ history, journey, responders, contrast, claim }) =>
    (entry) => {
      const { failure } = journey;
      const isStated = failure?.meaning === 'permission';
      const isRefusal =
        entry.status === 403 || (isStated && (failure.kind === 'error page' || failure.kind === 'error message'));
      if (
        !failure ||
        !isRefusal ||
        (failure.meaning && !isStated) ||
        isPreflight(entry) ||
        entry.traits.websocket ||
        isRateLimited(entry)
      )
        return;
      const [credential] = [...headerCredentials(entry), ...history.cookies.sentWith(entry)];
      if (!credential) return;
      claim(`${entry.origin} ${credential.handle}`, ({ subject, entries, indexes }) => {
        if (isInFront(responders.of(subject))) return undefined;
        const accepted = contrast
          .successesAt(subject.origin)
          .filter(
            (other) =>
              (isApiCall(other) || isPageLoad(other)) &&
              [...other.sent.values()].some((value) => value.includes(credential.handle)),
          );
        const worked = accepted.find(({ start }) => start > subject.start) ?? accepted.at(-1);
        if (!worked && !isStated) return undefined;
        // If every write is refused, a check of the Origin or the CSRF token fits as well as a read-only account.
        const mayBeCsrf =
          !isStated &&
          entries.every((each) => !hasSafeMethod(each)) &&
          accepted.every(hasSafeMethod) &&
          credential.name !== 'authorization';
        return {
          severity: severityOf(subject, history.wereRetriedSuccessfully(indexes)),
          confidence: mayBeCsrf ? 'low' : isStated || (worked && worked.start > subject.start) ? 'high' : 'medium',
          title: `The account lacks the permission for ${subject.endpoint}`,
          explanation: `${describeFailure(journey.failureOf(subject) ?? failure)} from the application.${worked ? ` The same ${inlineCode(credential.name, 40)} worked in request ${worked.index}, so the user is signed in, but is not allowed to do this.` : ''}${describeOthers(indexes)}`,
          fix: 'Grant this account or token the role, permission or scope that the action needs, or hide the action from those who lack it.',
          alternatives: mayBeCsrf
            ? [
                {
                  cause: "The application's CSRF or Origin check fails, because a proxy changes the Host or scheme.",
                  check: 'It then fails for an administrator too.',
                },
              ]
            : [],
        };
      });
    },
};
