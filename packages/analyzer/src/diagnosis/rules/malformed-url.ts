// GET /api/users/undefined → 404

import { inlineCode } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isDiscarded } from '../../models/entry-kinds.ts';
import type { Judgement, Rule } from '../rule.ts';
import { describeOthers, describeOutcome, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

type Wording = Pick<Judgement, 'title' | 'explanation' | 'fix'>;

function faultIn({ traits: { path } }: DiagnosisEntry): Wording | undefined {
  const unset =
    /\/(undefined|null|NaN|(?:\[|%5B)object(?:%20| )Object(?:\]|%5D)|\$?(?:\{|%7B)[^/]*(?:\}|%7D)|%[A-Z_]{6,}%)(?:\/|$)/.exec(
      path,
    )?.[1];
  if (unset)
    return {
      title: 'The page built a URL from a value that was not set',
      explanation: `Its path contains ${inlineCode(unset, 40)}, where a script or a build should have put a real value.`,
      fix: 'Make the request only once that value is known. If it is a base URL, set its environment variable when the page is built.',
    };
  const doubled = /^(\/[^/]+(?:\/[^/]+)?)\1(?:\/|$)/.exec(path)?.[1];
  if (doubled)
    return {
      title: `The path prefix ${inlineCode(doubled, 40)} is added twice`,
      explanation:
        'Both the base URL and something else add it: the application, the client or a proxy that rewrites URLs.',
      fix: "Add the sub-path in one place only: the application's base URL, or the proxy.",
    };
  return path.includes('//') && !path.includes('://')
    ? {
        title: 'A URL has a double slash',
        explanation:
          'A base URL that ends in a slash was joined to a path that begins with one, and the server has no such route.',
        fix: 'Remove the trailing slash from the configured base URL.',
      }
    : undefined;
}

export const malformedUrl: Rule = {
  name: 'malformed-url',
  summary: 'A URL had an unset value, a doubled prefix or a double slash',
  specificity: 'underlying',
  skipsSuccesses: true,
  overrides: ['path-not-served', 'lost-path-prefix', 'stale-page'],
  complaints: 'link found',
  watch:
    ({ claim }) =>
    (entry) => {
      const fault = [400, 404, 405, 422].includes(entry.status) || isDiscarded(entry) ? faultIn(entry) : undefined;
      if (!fault) return;
      claim(`${entry.origin} ${fault.title}`, ({ subject, indexes }) => ({
        ...fault,
        severity: severityOf(subject),
        confidence: 'medium',
        explanation: `${describeRequest(subject)} ${describeOutcome(subject)}. ${fault.explanation}${describeOthers(indexes)}`,
      }));
    },
};
