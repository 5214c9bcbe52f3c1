// GET /             → 200, from the application
// GET /hello-world/ → 404, the web server's own page
// GET /about/       → 404, the web server's own page

import { inlineCode } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isDecoration, isDiscarded, isPageLoad, isStatic, isTracking, onlyReads } from '../../models/entry-kinds.ts';
import { firstDirectoryOf } from '../../models/public-address.ts';
import { authorOf, isInFront } from '../../models/responder/responders.ts';
import type { Claim, Judgement, Rule, RuleContext } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

type Context = RuleContext<'responders' | 'contrast'>;

const DOES_NOT_EXIST = { cause: 'The path really does not exist.', check: 'Request it from the backend directly.' };

function judgeFiles({ subject, entries, indexes }: Claim, { responders, contrast }: Context): Judgement | undefined {
  const answered = entries.find(({ status }) => status === 404);
  const paths = new Set(entries.map(({ traits }) => traits.path));
  const { prefix } = contrast.patternOf(subject.origin, entries);
  if (!answered || paths.size < (isDecoration(subject) ? 3 : 2)) return undefined;
  const responder = responders.of(answered);
  const extensionOf = ({ traits }: DiagnosisEntry): string | undefined => /\.\w+$/.exec(traits.path)?.[0];
  const extensions = new Set(entries.map(extensionOf));
  const isByType =
    isInFront(responder) && !contrast.successesAt(subject.origin).some((other) => extensions.has(extensionOf(other)));
  if (!prefix && !isByType) return undefined;
  const place = prefix ? `under ${inlineCode(prefix, 60)}` : `that end in ${[...extensions].slice(0, 3).join(', ')}`;
  const who = isInFront(responder)
    ? `The 404 is from ${responder.name} itself, so it looks for them in the wrong folder, or does not pass that path to the application.`
    : responder.role === 'application'
      ? 'The requests fall through to the application, which does not serve them.'
      : 'They are missing from this deployment, or their path is not mapped.';
  return {
    severity: severityOf(subject),
    confidence: prefix ? 'high' : 'medium',
    title: `None of the static files ${place} are served at ${subject.host}`,
    explanation: `All ${indexes.length} requests for them failed, such as request ${answered.index} (${answered.name}) with 404, while pages load. ${who}`,
    fix: `Map that path to the folder with the built files in the web server, and check that the deployment creates them.${responders.advise(answered, 'staticFiles')}`,
  };
}

function judgeRoutes({ subject, entries, indexes }: Claim, { responders, contrast }: Context): Judgement | undefined {
  const responder = responders.of(subject);
  const { prefix, successes } = contrast.patternOf(subject.origin, entries);
  const paths = new Set(entries.map(({ traits }) => traits.path));
  const start = `${describeRequest(subject)} got 404 from ${responder.name}`;
  const common = { severity: severityOf(subject), confidence: 'medium' } as const;
  if (/%2f/i.test(subject.traits.path) && responders.hasProxy(subject.origin))
    return {
      ...common,
      title: `The proxy at ${subject.host} mishandles an encoded slash in the path`,
      explanation: `${start}. Its path contains \`%2F\`, which a proxy refuses or decodes to \`/\`, so that the application sees another path.${describeOthers(indexes)}`,
      fix: 'Make the proxy pass the path unchanged: `AllowEncodedSlashes NoDecode` with `nocanon` in Apache, or a `proxy_pass` without a path in nginx.',
      alternatives: [DOES_NOT_EXIST],
    };
  if (!isInFront(responder)) {
    const directory = firstDirectoryOf(subject.traits.path);
    const isEntrance =
      isPageLoad(subject) &&
      subject.traits.path.replace(/\/?$/, '/') === directory &&
      responders.hasProxy(subject.origin);
    if (
      !isEntrance ||
      contrast
        .successesAt(subject.origin)
        .some(({ traits, status }) => status < 300 && traits.path.startsWith(directory))
    )
      return undefined;
    return {
      ...common,
      confidence: 'low',
      title: `The application does not know the path prefix ${inlineCode(directory, 60)} that the proxy passes on`,
      explanation: `${start}, and nothing under that prefix worked. The proxy probably forwards the sub-path unchanged, while the application expects to be at the root.${describeOthers(indexes)}`,
      fix: `Strip the prefix in the proxy, or set it as the application's base path.${responders.advise(subject, 'prefix')}`,
      alternatives: [DOES_NOT_EXIST],
    };
  }
  // One missing file on a web server is only a broken link.
  if (paths.size === 1 && /\.(?!php)\w{2,5}$/.test(subject.traits.path) && onlyReads(subject)) return undefined;
  return {
    ...common,
    confidence: paths.size > 1 && successes > 0 ? 'high' : 'medium',
    title: `${prefix ? `Requests under ${inlineCode(prefix, 60)}` : paths.size > 1 ? `Some paths at ${subject.host}` : `Requests for ${subject.endpoint}`} never reach the application`,
    explanation: `${start} itself, not from the application. ${successes === 0 ? 'No route or virtual host there matches this host and path.' : 'It looks for a file of that name or has no route for it, because no rewrite rule, fallback or proxy route passes the path on.'}${describeOthers(indexes)}`,
    fix: `Route these paths to the application: add the proxy route, the rewrite to its front controller, or for a single-page application the fallback to index.html.${responders.advise(subject, 'rewrite')}`,
    alternatives: paths.size > 1 ? [] : [DOES_NOT_EXIST],
  };
}

export const pathNotServed: Rule<'responders' | 'contrast'> = {
  name: 'path-not-served',
  summary: 'A whole folder of static files is missing, or some paths never reach the application',
  specificity: 'underlying',
  skipsSuccesses: true,
  complaints: 'found missing link',
  watch: (context) => (entry) => {
    if ((entry.status !== 404 && !isDiscarded(entry)) || isTracking(entry)) return;
    if (isStatic(entry) || isDecoration(entry))
      context.claim(`files ${entry.origin}${firstDirectoryOf(entry.traits.path) ?? ''}`, (group) =>
        judgeFiles(group, context),
      );
    else if (!entry.traits.websocket)
      context.claim(`routes ${entry.origin} ${authorOf(entry)?.name} ${entry.mimeType}`, (group) =>
        judgeRoutes(group, context),
      );
  },
};
