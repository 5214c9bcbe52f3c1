// GET /about → 200, X-Version: 2.4
// GET /about → 200, X-Version: 2.3
// GET /about → 200, X-Version: 2.4

import { inlineCode } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isCached, isStatic } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';

const VERSION_HEADERS = [
  'x-version',
  'x-app-version',
  'x-api-version',
  'x-release',
  'x-revision',
  'x-build',
  'x-build-id',
];

/** Returns what identifies the release that wrote a response, if anything does. */
function versionOf({ received, page, source }: DiagnosisEntry): string | undefined {
  const header = VERSION_HEADERS.find((name) => received.has(name));
  if (header) return `${header}: ${received.get(header)}`;
  const bundle = page?.assets.find((url) => /[.-](?=[\w-]*\d)[\w-]{8,}\.js|\.js\?v(?:er(?:sion)?)?=\d+\.\d/.test(url));
  // Two copies of one file may differ in their date, so the size must differ too.
  return (
    bundle ??
    (received.has('last-modified') && received.has('etag') && source.size ? `${source.size} bytes` : undefined)
  );
}

export const backendsDiffer: Rule = {
  name: 'backends-differ',
  summary: 'The same URL alternated between two versions, because the backends run different releases',
  specificity: 'kind',
  complaints: 'sometimes random stale version reload refresh flip',
  watch({ createMap, claim }) {
    const versions = createMap<{ version: string; index: number }[]>(600_000);
    return (entry) => {
      if (
        entry.status !== 200 ||
        entry.method !== 'GET' ||
        entry.traits.thirdParty ||
        isStatic(entry) ||
        isCached(entry)
      )
        return;
      const version = versionOf(entry);
      if (version === undefined) return;
      const earlier = versions.get(entry.target) ?? [];
      const [previous, before] = [earlier.at(-1), earlier.at(-2)];
      if (previous?.version === version) return;
      versions.set(entry.target, [...earlier.slice(-1), { version, index: entry.index }]);
      // One change is a deploy. A change back needs a second server.
      if (!previous || before?.version !== version) return;
      claim(entry.origin, ({ indexes }) => ({
        severity: 'warning',
        confidence: 'medium',
        title: `The backends at ${entry.host} run different versions`,
        explanation: `${describeRequest(entry)} got the same version as request ${before.index} (${inlineCode(version, 60)}), but request ${previous.index} in between got another (${inlineCode(previous.version, 60)}). The load balancer alternates between servers with different releases or files.${describeOthers(indexes)}`,
        fix: 'Finish or roll back the deploy, so that every backend has the same release, or take the odd one out of the pool.',
        causes: [previous.index],
      }));
    };
  },
};
