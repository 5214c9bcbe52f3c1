import { inlineCode } from '../../base/format.ts';
import { plural } from '../../base/plural.ts';
import { sharedCacheHit } from '../../http/shared-cache.ts';
import type { Contrast } from '../../models/contrast/contrast.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import {
  isApiCall,
  isCached,
  isDiscarded,
  isHashedCode,
  isNavigation,
  isStatic,
  isTracking,
} from '../../models/entry-kinds.ts';
import { isRedirectedToSignIn, showsSignInForm } from '../../models/sign-in/credentials.ts';
import { codeWantedBy, hasRefusedType, typeOf } from '../refused-type.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';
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

/** Explains why a page came in place of a file or of data. `page` is the one that asked for it. */
function whyPage(
  entry: DiagnosisEntry,
  hop: DiagnosisEntry | undefined,
  page: DiagnosisEntry | undefined,
  contrast: Contrast,
): { why: string; fix: string } {
  if ((hop && isRedirectedToSignIn(hop)) || showsSignInForm(entry))
    return {
      why: 'That is the sign-in page, so the session had expired, or this path wrongly requires one.',
      fix: 'Return 401 instead of a sign-in page to scripts, and exempt public files from the sign-in.',
    };
  const folder = page?.traits.path.replace(/[^/]*$/, '') ?? '/';
  const isRelative =
    folder !== '/' &&
    entry.traits.path.startsWith(folder) &&
    page?.page?.base === undefined &&
    page?.page?.assets.some((url) => !/^(?:\w+:|\/)/.test(url) && entry.url.includes(url.replace(/^\.\//, '')));
  if (isRelative)
    return {
      why: `The page names the file by a relative URL, which resolves under ${inlineCode(folder, 60)}, where the single-page fallback route answers.`,
      fix: "Use absolute URLs for the page's files: set the build's base or public path, or add `<base href>`.",
    };
  const siblingLoaded = contrast
    .successesAt(entry.origin)
    .some((other) => other !== entry && isStatic(other) && other.mimeType !== 'text/html');
  if (
    isHashedCode(entry) &&
    (siblingLoaded || (page !== undefined && isCached(page)) || sharedCacheHit(page?.received ?? new Map()))
  )
    return {
      why: 'Its name has a content hash, so the page is from an old build: a deploy removed the file, and the fallback route answered with index.html.',
      fix: 'Keep the files of earlier releases for a while, return 404 for missing files, do not cache the HTML, and reload the page when a chunk fails to load.',
    };
  return {
    why: 'The request never reached what should answer it, and a fallback route or catch-all page responded instead.',
    fix: "Add a proxy route for this path ahead of the fallback, or correct the page's base path. Make unknown files and API paths return 404.",
  };
}

export const wrongContentType: Rule<'journey' | 'responders' | 'contrast'> = {
  name: 'wrong-content-type',
  summary: 'A request for a script, style sheet or API data got the wrong type of content',
  specificity: 'kind',
  overrides: ['network-failure', 'error-in-success'],
  needsBodies: true,
  complaints: 'script style',
  watch({ history, journey, responders, contrast, report, createMap }) {
    const givesJson = createMap<true>(600_000);
    /** The first response with a wrong type for each URL. A browser may not even record the later ones. */
    const refused = createMap<number>();
    let shell: { path: string; print: string } | undefined;
    return (entry) => {
      if (isDiscarded(entry))
        return report(`${entry.origin} discarded`, [entry.index], () => ({
          isFallback: true,
          effectOf: [refused.get(entry.url) ?? -1],
          judge: (indexes) => ({
            severity: severityOf(entry),
            confidence: 'medium',
            title: `The browser discarded the style ${plural(indexes.length, 'sheet')} from ${entry.host}`,
            explanation: `${describeRequest(entry)} was aborted while its page stayed open. A browser does that when a style sheet comes with another MIME type than text/css, and this recorder does not keep such a response.${describeOthers(indexes)}`,
            fix: `Serve it with \`Content-Type: text/css\`.${responders.advise(entry, 'mimeTypes')}`,
            alternatives: [
              {
                cause: 'The file is missing, and an error page or fallback page came in its place.',
                check: 'Open its URL in a tab.',
              },
            ],
          }),
        }));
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
      if ((!isMarkup && !hasRefusedType(entry)) || journey.failure?.invalidJson) return;
      if (entry.sent.has('sec-fetch-dest') ? isNavigation(entry) : entry.sent.get('accept')?.startsWith('text/html'))
        return;
      const wanted = expected === 'script' || expected === 'style' ? `a ${expected}` : expected;
      const page = journey.pageOf(entry);
      if (refused.get(entry.url) === undefined) refused.set(entry.url, entry.index);
      report(`${entry.host} ${expected} ${isMarkup} ${hop !== undefined}`, [entry.index], () => ({
        causes: [hop?.index],
        effectOf: hop && [hop.index],
        judge(subjects) {
          const got = isMarkup ? 'an HTML page' : inlineCode(typeOf(entry));
          const { why, fix } = isMarkup
            ? whyPage(entry, hop, page, contrast)
            : {
                why: `Browsers refuse ${wanted} with the wrong MIME type${entry.received.has('x-content-type-options') ? ', and `nosniff` forbids guessing' : ''}.`,
                fix: `Serve it as ${inlineCode(WANTED[expected] ?? '')}, by adding its extension to the server's MIME types.${responders.advise(entry, 'mimeTypes')}`,
              };
          return {
            severity: severityOf(entry),
            confidence: expected === 'JSON' ? 'medium' : 'high',
            title: `${entry.host} answered with ${got} where ${wanted} was expected`,
            explanation: `${describeRequest(entry)} got 200 with ${got}${hop ? `, after request ${hop.index} was redirected` : ''}, which the page cannot use. ${why}${describeOthers(subjects)}`,
            fix,
          };
        },
      }));
    };
  },
};
