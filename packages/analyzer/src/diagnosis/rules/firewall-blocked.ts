// POST /comments "nice post"          → 200
// POST /comments "use <script> tags"  → 403, a bare page that the application did not write

import { inlineCode } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isPageLoad } from '../../models/entry-kinds.ts';
import type { Models } from '../../models/models.ts';
import { blockPageKind, isChallenge } from '../../models/responder/block-pages.ts';
import { authorOf, isInFront } from '../../models/responder/responders.ts';
import type { Claim, Judgement, Rule } from '../rule.ts';
import { describeOthers, describeRequest, quote } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const BLOCKING_STATUSES = new Set([400, 403, 405, 406, 418, 429, 501, 503]);
/** Matches the kinds of text that a firewall's rules take for an attack. */
const LIKE_AN_ATTACK =
  /<\/?(?:script|iframe|object|embed|svg)\b|\bon(?:error|load|click)\s*=|javascript:|<\?php|\bunion\s+(?:all\s+)?select\b|\bselect\b.{1,80}\bfrom\b|\b(?:drop|truncate|alter)\s+table\b|\b(?:insert\s+into|delete\s+from)\b|'\s*or\s+['\d]|\b(?:sleep|exec|eval|system)\(|\.\.\/|\/etc\/(?:passwd|shadow)|\/bin\/(?:ba)?sh|\$\{jndi|[;|`]\s*(?:cat|rm|wget|curl)\s/i;

/** Returns the part of a request that a firewall may have taken for an attack. */
function suspiciousTextIn({ url, payload }: DiagnosisEntry): string | undefined {
  const written = `${url.replace(/^[^?]*/, '')} ${payload}`;
  const decoded = new URLSearchParams(`text=${written.replaceAll('&', ' ')}`).get('text') ?? '';
  return LIKE_AN_ATTACK.exec(decoded)?.[0];
}

function judgeChallenge(
  { subject, indexes }: Claim,
  { responders, contrast }: Pick<Models, 'responders' | 'contrast'>,
): Judgement {
  const isPassed = contrast
    .successesAt(subject.origin)
    .some((other) => other.endpoint === subject.endpoint && other.start > subject.start && !isChallenge(other));
  return {
    severity: isPassed && isPageLoad(subject) ? 'info' : severityOf(subject, isPassed),
    confidence: 'high',
    title: `A firewall's bot challenge answered in place of ${subject.host}`,
    explanation: `${describeRequest(subject)} got ${subject.status} with a challenge page from ${responders.of(subject).name}, and never reached the application. ${isPassed ? 'A later attempt passed.' : isPageLoad(subject) ? 'The browser did not get past it.' : 'Only a page load can solve a challenge, so a call from a script or program fails.'}${describeOthers(indexes)}`,
    fix: `Exempt these paths or this client from the bot protection in the firewall (WAF).${responders.advise(subject, 'exclusion')}`,
  };
}

export const firewallBlocked: Rule<'responders' | 'contrast'> = {
  name: 'firewall-blocked',
  summary: 'A web application firewall blocked a request, or answered it with a bot challenge',
  specificity: 'stated',
  skipsSuccesses: true,
  overrides: ['harmless'],
  complaints: 'blocked forbidden save captcha',
  watch:
    ({ responders, contrast, claim }) =>
    (entry) => {
      if (!BLOCKING_STATUSES.has(entry.status) && !(entry.status < 300 && entry.page?.isShort)) return;
      const isNamed = authorOf(entry)?.role === 'firewall' || blockPageKind(entry) === 'firewall';
      if (isNamed && isChallenge(entry))
        return claim(`${entry.host} challenge`, (group) => judgeChallenge(group, { responders, contrast }));
      const suspicious = isNamed || [403, 406, 418, 501].includes(entry.status) ? suspiciousTextIn(entry) : undefined;
      if (!isNamed && !suspicious) return;
      claim(`${entry.host} ${isNamed}`, ({ subject, indexes }) => {
        const responder = responders.of(subject);
        if (!isNamed && responder.role === 'application') return undefined;
        const nearest = contrast.nearestSuccess(subject);
        const worked = nearest?.endpoint === subject.endpoint ? nearest : undefined;
        return {
          severity: severityOf(subject),
          confidence: isNamed || (worked && isInFront(responder)) ? 'high' : 'medium',
          title: `A web application firewall (WAF) blocked ${subject.endpoint}`,
          explanation: `${describeRequest(subject)} got ${subject.status} from ${responder.name}, not from the application${isNamed && subject.message ? ` (${quote(subject.message)})` : ''}.${suspicious ? ` The request contains ${inlineCode(suspicious, 50)}, which security rules take for an attack.` : ''}${worked ? ` Request ${worked.index} to the same endpoint passed with other content.` : ''}${describeOthers(indexes)}`,
          fix: `Find the rule that fired in the firewall's log (ModSecurity, a cloud WAF or a proxy's deny rule), and add an exclusion for this path or field.${responders.advise(subject, 'exclusion')}`,
        };
      });
    },
};
