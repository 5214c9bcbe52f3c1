import { inlineCode } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isApiCall, isNavigation, isTracking } from '../../models/entry-kinds.ts';
import { codeWantedBy, hasRefusedType, typeOf } from '../refused-type.ts';
import type { Rule } from '../rule.ts';
import { describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const BY_EXTENSION: Record<string, string> = {
  js: 'script',
  mjs: 'script',
  css: 'style',
  json: 'JSON',
  wasm: 'WebAssembly',
};
const WANTED: Record<string, string> = {
  script: 'text/javascript',
  style: 'text/css',
  JSON: 'application/json',
  WebAssembly: 'application/wasm',
};

/**
 * Returns whether the request expects JSON regardless of its Accept header. It does if a script posts JSON, or calls a
 * host or path that looks like an API.
 */
function isForData(entry: DiagnosisEntry, isKnown: boolean): boolean {
  return (
    isApiCall(entry) &&
    (isKnown ||
      /json/.test(entry.source.request.mimeType ?? '') ||
      /^api[.-]|\/(?:api|graphql|rest|rpc|v\d+)(?:\/|$)/.test(entry.host + entry.traits.path))
  );
}

function expectedOf(entry: DiagnosisEntry, isKnownForData: boolean): string | undefined {
  const wanted = codeWantedBy(entry);
  if (wanted) return wanted;
  const accept = entry.sent.get('accept') ?? '';
  if (/^application\/(?:[\w.-]+\+)?json/.test(accept) && !accept.includes('html')) return 'JSON';
  const byExtension = BY_EXTENSION[/\.(m?js|css|json|wasm)$/.exec(entry.traits.path)?.[1] ?? ''];
  return byExtension ?? (isForData(entry, isKnownForData) && !accept.includes('html') ? 'JSON' : undefined);
}

function isPage(entry: DiagnosisEntry): boolean {
  const { body } = entry;
  if (body === '') return typeOf(entry) === 'text/html' && (!entry.traits.thirdParty || hasRefusedType(entry));
  return /^\s*(?:<(?:!--[^>]*|\?xml[^>]*)>\s*)*<(?:!doctype html|html|head|body|meta|title|br)\b/i.test(
    body.slice(0, 2000),
  );
}

const fingerprintOf = ({ source, body, host }: DiagnosisEntry): string =>
  `${host} ${source.size} ${body.slice(0, 300)}`;

export const wrongContentType: Rule = {
  name: 'wrong-content-type',
  summary: 'A request for a script, style sheet or API data got the wrong type of content',
  tier: 1,
  watch({ history, report, createMap }) {
    const givesJson = createMap<true>(600_000);
    let shell: { path: string; print: string } | undefined;
    return (entry) => {
      if (
        entry.status !== 200 ||
        (entry.source.size === 0 && entry.succeeded) ||
        entry.method === 'HEAD' ||
        entry.method === 'OPTIONS'
      )
        return;
      const isHtml = isPage(entry);
      if (!isHtml && entry.mimeType.includes('json') && isApiCall(entry)) {
        if (!givesJson.get(entry.endpoint)) givesJson.set(entry.endpoint, true);
        return;
      }
      const hop = history.hopsTo(entry)[0];
      if (isHtml && isNavigation(entry) && entry.body !== '')
        shell = { path: entry.traits.path, print: fingerprintOf(entry) };
      // A single-page application's fallback route returns the same page for every unknown path.
      const isFallback =
        isHtml &&
        shell?.print === fingerprintOf(entry) &&
        shell.path !== entry.traits.path &&
        !/\/$|\.html?$/.test(entry.traits.path);
      const expected = expectedOf(entry, isFallback || (isHtml && givesJson.get(entry.endpoint) === true));
      if (!expected || isTracking(entry)) return;
      const isMarkup = isHtml || (expected !== 'JSON' && entry.mimeType === 'text/html' && /^\s*<\w/.test(entry.body));
      if (!isMarkup && !hasRefusedType(entry)) return;
      if (entry.sent.has('sec-fetch-dest') ? isNavigation(entry) : entry.sent.get('accept')?.startsWith('text/html'))
        return;
      report(`${entry.host} ${expected} ${isMarkup} ${hop !== undefined}`, [entry.index], () => ({
        evidence: [hop?.index],
        effectOf: hop && [hop.index],
        judge: (subjects) => ({
          severity: severityOf(entry),
          confidence: expected === 'JSON' ? 'medium' : 'high',
          title: `${entry.host} answered with ${isMarkup ? 'an HTML page' : inlineCode(typeOf(entry))} where ${expected === 'script' || expected === 'style' ? 'a ' : ''}${expected} was expected`,
          explanation: `Request ${entry.index} (${entry.name}) got 200 with ${isMarkup ? 'an HTML page' : inlineCode(typeOf(entry))}${hop ? `, after request ${hop.index} was redirected` : ''}, which the page cannot use.${describeOthers(subjects)}`,
          fix: isMarkup
            ? 'A fallback route or a sign-in page responded instead. Check that the path exists in this deployment, and return 404 or 401 for such paths.'
            : `Serve it as ${inlineCode(WANTED[expected] ?? '')}.`,
        }),
      }));
    };
  },
};
