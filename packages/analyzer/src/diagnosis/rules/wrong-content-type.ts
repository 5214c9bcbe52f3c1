import { code } from '../../base/format.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { isApiCall, isNavigation, isTracking } from '../../models/entry-kinds.ts';
import { codeWantedBy, hasRefusedType, typeOf } from '../refused-type.ts';
import type { Rule } from '../rule.ts';
import { likewise } from '../sentences.ts';
import { gravityOf } from '../severity.ts';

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
function isForData(call: Call, isKnown: boolean): boolean {
  return (
    isApiCall(call) &&
    (isKnown ||
      /json/.test(call.entry.request.mimeType ?? '') ||
      /^api[.-]|\/(?:api|graphql|rest|rpc|v\d+)(?:\/|$)/.test(call.host + call.traits.path))
  );
}

function expectedOf(call: Call, isKnownForData: boolean): string | undefined {
  const wanted = codeWantedBy(call);
  if (wanted) return wanted;
  const accept = call.sent.get('accept') ?? '';
  if (/^application\/(?:[\w.-]+\+)?json/.test(accept) && !accept.includes('html')) return 'JSON';
  const byExtension = BY_EXTENSION[/\.(m?js|css|json|wasm)$/.exec(call.traits.path)?.[1] ?? ''];
  return byExtension ?? (isForData(call, isKnownForData) && !accept.includes('html') ? 'JSON' : undefined);
}

function isPage(call: Call): boolean {
  const { body } = call;
  if (body === '') return typeOf(call) === 'text/html' && (!call.traits.thirdParty || hasRefusedType(call));
  return /^\s*(?:<(?:!--[^>]*|\?xml[^>]*)>\s*)*<(?:!doctype html|html|head|body|meta|title|br)\b/i.test(
    body.slice(0, 2000),
  );
}

const printOf = ({ entry, body, host }: Call): string => `${host} ${entry.size} ${body.slice(0, 300)}`;

export const wrongContentType: Rule = {
  name: 'wrong-content-type',
  summary: 'A request for a script, style sheet or API data got the wrong type of content',
  tier: 1,
  watch({ history, report, remember }) {
    const givesJson = remember<true>(600_000);
    let shell: { path: string; print: string } | undefined;
    return (call) => {
      if (
        call.status !== 200 ||
        (call.entry.size === 0 && call.succeeded) ||
        call.method === 'HEAD' ||
        call.method === 'OPTIONS'
      )
        return;
      const isHtml = isPage(call);
      if (!isHtml && call.mimeType.includes('json') && isApiCall(call)) {
        if (!givesJson.get(call.endpoint)) givesJson.set(call.endpoint, true);
        return;
      }
      const hop = history.hopsTo(call)[0];
      if (isHtml && isNavigation(call) && call.body !== '') shell = { path: call.traits.path, print: printOf(call) };
      // A single-page application's fallback route returns the same page for every unknown path.
      const isFallback =
        isHtml &&
        shell?.print === printOf(call) &&
        shell.path !== call.traits.path &&
        !/\/$|\.html?$/.test(call.traits.path);
      const expected = expectedOf(call, isFallback || (isHtml && givesJson.get(call.endpoint) === true));
      if (!expected || isTracking(call)) return;
      const isMarkup = isHtml || (expected !== 'JSON' && call.mimeType === 'text/html' && /^\s*<\w/.test(call.body));
      if (!isMarkup && !hasRefusedType(call)) return;
      if (call.sent.has('sec-fetch-dest') ? isNavigation(call) : call.sent.get('accept')?.startsWith('text/html'))
        return;
      report(`${call.host} ${expected} ${isMarkup} ${hop !== undefined}`, [call.index], () => ({
        evidence: [hop?.index],
        effectOf: hop && [hop.index],
        judge: (subjects) => ({
          severity: gravityOf(call),
          confidence: expected === 'JSON' ? 'medium' : 'high',
          title: `${call.host} answered with ${isMarkup ? 'an HTML page' : code(typeOf(call))} where ${expected === 'script' || expected === 'style' ? 'a ' : ''}${expected} was expected`,
          explanation: `Request ${call.index} (${call.name}) got 200 with ${isMarkup ? 'an HTML page' : code(typeOf(call))}${hop ? `, after request ${hop.index} was redirected` : ''}, which the page cannot use.${likewise(subjects)}`,
          fix: isMarkup
            ? 'A fallback route or a sign-in page responded instead. Check that the path exists in this deployment, and return 404 or 401 for such paths.'
            : `Serve it as ${code(WANTED[expected] ?? '')}.`,
        }),
      }));
    };
  },
};
