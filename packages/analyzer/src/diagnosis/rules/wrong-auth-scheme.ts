// GET /orders, Authorization: Bearer … → 401, WWW-Authenticate: Token

import { inlineCode } from '../../base/format.ts';
import { isInFront } from '../../models/responder/responders.ts';
import { headerCredentials, isRefused, isSignIn } from '../../models/sign-in/credentials.ts';
import type { Judgement, Rule } from '../rule.ts';
import { capitalised, describeOthers, describeOutcome, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const NOT_RECEIVED =
  /not provided|(?:missing|no) (?:\w+ )?(?:authori[sz]ation|credentials|token|api.?key)|(?:authori[sz]ation|token|api.?key)(?: header)? (?:is |was )?(?:missing|required|not found)/i;

const schemeOf = (authorization: string): string => /^([A-Za-z][\w-]*) +\S/.exec(authorization)?.[1] ?? '';

function challengesIn(header: string): string[] {
  return Array.from(
    header.replace(/"[^"]*"/g, '').matchAll(/(?:^|,)\s*([A-Za-z][\w-]*)(?=\s+[\w-]+\s*=|\s*(?:,|$))/g),
    ([, name = '']) => name,
  );
}

export const wrongAuthScheme: Rule<'responders' | 'contrast'> = {
  name: 'wrong-auth-scheme',
  summary: 'A request used another authentication scheme than the server wants, or its credential never arrived',
  specificity: 'cause',
  skipsSuccesses: true,
  overrides: ['credentials-missing', 'session-lost'],
  complaints: 'login token key popup prompt',
  watch:
    ({ history, responders, contrast, claim }) =>
    (entry) => {
      if (!isRefused(entry) || isSignIn(entry)) return;
      const authorization = entry.sent.get('authorization');
      const wanted = challengesIn(entry.received.get('www-authenticate') ?? '');
      const [credential] = headerCredentials(entry);
      const isInteractive =
        wanted.length > 0 && wanted.every((name) => /^(?:basic|digest|negotiate|ntlm)$/i.test(name));
      if (!credential && !(isInteractive && authorization === undefined)) return;
      claim(
        `${entry.origin} ${schemeOf(authorization ?? '')} ${wanted.join()}`,
        ({ subject, entries, indexes }): Judgement | undefined => {
          const responder = responders.of(subject);
          const used = schemeOf(authorization ?? '');
          const worked = contrast.successesAt(subject.origin).filter(({ sent }) => sent.has('authorization'));
          const working = worked.map(({ sent }) => schemeOf(sent.get('authorization') ?? ''));
          const expected = wanted.length > 0 ? wanted : working.slice(0, 1).filter(Boolean);
          const isUsed = (name: string): boolean => name.toLowerCase() === used.toLowerCase();
          const start = `${describeRequest(subject)} ${authorization === undefined ? '' : `sent ${used ? inlineCode(`Authorization: ${used} …`) : 'Authorization with no scheme'}, and `}${describeOutcome(subject)}`;
          const severity = severityOf(subject, history.wereRetriedSuccessfully(indexes));
          const byProxy = isInFront(responder) && isInteractive;
          if (!credential)
            return history.mayBeSanitized
              ? undefined
              : {
                  severity,
                  confidence: 'medium',
                  title: `${capitalised(byProxy ? responder.name : subject.host)} asks for ${wanted.join(' or ')} authentication, which the client did not answer`,
                  explanation: `${start}, with a ${wanted.join(' or ')} challenge in WWW-Authenticate${byProxy ? " from the proxy's own password protection" : ''}. No request answered it.${describeOthers(indexes)}`,
                  fix: `Use ${wanted[0]} authentication for this request${byProxy ? ", or exempt this path from the proxy's protection" : ''}.`,
                };
          if (
            authorization !== undefined &&
            expected.length > 0 &&
            !expected.some(isUsed) &&
            (byProxy || !working.some(isUsed))
          )
            return {
              severity,
              confidence: 'high',
              title: `The wrong authentication scheme was sent to ${subject.host}: it wants ${expected.join(' or ')}`,
              explanation: `${start}. ${wanted.length > 0 ? `WWW-Authenticate asks for ${inlineCode(wanted.join(', '))}` : `Request ${worked[0]?.index} worked with ${inlineCode(expected.join())}`}.${byProxy ? ` That challenge is from ${responder.name}, whose own password protection needs the same Authorization header as the application's token.` : ''}${describeOthers(indexes)}`,
              fix: byProxy
                ? "Exempt the API from the proxy's Basic authentication, or send the application's token in another header."
                : `Send the credential as ${inlineCode(`Authorization: ${expected[0]} …`)}.`,
            };
          // A public endpoint accepts any request, so only a success at an endpoint that also refused proves anything.
          const refused = new Set(entries.map(({ endpoint }) => endpoint));
          if (contrast.successesAt(subject.origin).some(({ endpoint }) => refused.has(endpoint))) return undefined;
          // A server that got a bearer token and refuses it says why, in the `error` of its challenge (RFC 6750).
          const challenge = subject.received.get('www-authenticate') ?? '';
          const sawNoToken = /^bearer/i.test(challenge)
            ? !challenge.includes('error=')
            : history.tokens.lastAcceptanceOf(credential.handle) === undefined;
          const isFresh = history.tokens.issueOf(credential.handle) !== undefined;
          if (
            !NOT_RECEIVED.test(subject.message ?? '') &&
            !(isFresh && sawNoToken && subject.status === 401 && responders.hasProxy(subject.origin))
          )
            return undefined;
          const name = inlineCode(credential.name);
          return {
            severity,
            confidence: 'medium',
            title: `The application at ${subject.host} does not get the ${name} header that was sent`,
            explanation: `${start}, although it had ${name}${isFresh ? ' with a token that the server had just issued' : ''}. A proxy or web server probably strips the header${credential.name.includes('_') ? ', as nginx and others do with any name that contains an underscore' : ''}.${describeOthers(indexes)}`,
            fix: `Make every proxy forward ${name} to the application${credential.name.includes('_') ? ', or use hyphens in its name' : ''}.${responders.advise(subject, 'authorization')}`,
            alternatives: [
              {
                cause: 'The application expects another header name or scheme.',
                check: 'Send the same request to the backend directly.',
              },
            ],
          };
        },
      );
    },
};
