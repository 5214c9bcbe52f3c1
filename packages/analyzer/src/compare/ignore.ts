// Matches the endpoints and JSON paths that a team has chosen to ignore in comparisons.
import { tester } from '../filter/pattern.ts';
import { glob, quoted } from '../filter/spellings.ts';

export interface IgnoreRules {
  /** Globs for endpoint names. The method and the host are optional. */
  readonly endpoints?: readonly string[];
  /**
   * JSON paths as a change reports them. Everything under a path is ignored too. `*` matches one key, and `..` any
   * depth.
   */
  readonly paths?: readonly string[];
}

function pathSource(path: string): string {
  const steps = (path.startsWith('$') ? path : `$.${path}`).split('..').map((part) =>
    part
      .split(/(?<!\[)\*/)
      .map(quoted)
      .join('[^.\\[]*'),
  );
  return `^${steps.join('(?:[.\\[].*)?\\.')}(?:$|[.\\[])`;
}

export function ignorer({
  endpoints = [],
  paths = [],
}: IgnoreRules = {}): Record<'endpoint' | 'path', (name: string) => boolean> {
  const [endpointTests, pathTests] = [
    endpoints.map((each) => tester(glob(each))),
    paths.map((each) => tester({ source: pathSource(each) })),
  ];
  return {
    endpoint(endpoint) {
      const spellings = [endpoint, endpoint.replace(/ [^/]*/, ' ')].flatMap((name) => [
        name,
        name.replace(/^\S+ /, ''),
      ]);
      return endpointTests.some((test) => spellings.some(test));
    },
    path: (path) => pathTests.some((test) => test(path)),
  };
}
