// POST /api/teams  → 301 /api/teams/
// GET  /api/teams/ → 200, and nothing was created

import { inlineCode } from '../../base/format.ts';
import { addressOf, withoutQuery } from '../../http/address.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isTracking } from '../../models/entry-kinds.ts';
import { turnsIntoGet } from '../../models/journey/hidden-failures.ts';
import { mismatchOf } from '../../models/public-address.ts';
import { addressFix } from '../address-advice.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';

function differenceOf(write: DiagnosisEntry, location: string): string {
  const { scheme, host, path } = addressOf(location);
  if (scheme !== write.traits.scheme) return `only to change the scheme to ${scheme}`;
  if (host !== write.host) return `to the host ${host}`;
  return path === `${write.traits.path}/`
    ? 'only to add a trailing slash'
    : write.traits.path === `${path}/`
      ? 'only to remove a trailing slash'
      : 'to another path';
}

export const postBecameGet: Rule<'contrast' | 'responders'> = {
  name: 'post-became-get',
  summary: 'A redirect turned a POST into a GET, and its body was lost',
  specificity: 'underlying',
  skipsSuccesses: true,
  overrides: ['wrong-public-address'],
  complaints: 'save appear lost',
  watch:
    ({ contrast, responders, claim }) =>
    (entry) => {
      if (!turnsIntoGet(entry) || isTracking(entry)) return;
      claim(entry.endpoint, ({ subject, entries, indexes }) => {
        const location = subject.location() ?? '';
        const [next] = contrast.sample.followersOf(subject);
        if (next?.method !== 'GET') return undefined;
        const wrong = mismatchOf(subject.url, location);
        return {
          severity: 'error',
          confidence: subject.status === 301 ? 'high' : 'medium',
          title: `A ${subject.status} redirect turned ${subject.endpoint} into a GET`,
          explanation: `${describeRequest(subject)} was redirected ${differenceOf(subject, location)}. On a ${subject.status}, a client repeats a POST as a GET and drops its body, so request ${next.index} got ${next.status} and the change was ${subject.status === 301 ? '' : 'probably '}never made.${describeOthers(indexes)}`,
          fix: wrong
            ? addressFix(wrong, subject, responders)
            : `Send the POST directly to ${inlineCode(withoutQuery(location), 120)}, or redirect with 308, which keeps the method and body. If the application wrote the first URL, correct its base URL.`,
          alternatives:
            subject.status === 301
              ? []
              : [
                  {
                    cause: 'The application made the change, and then redirected on purpose.',
                    check: 'Look for the change.',
                  },
                ],
          effects: entries.flatMap((each) => contrast.sample.followersOf(each)).map(({ index }) => index),
        };
      });
    },
};
