// GET / → 200 "Welcome to nginx!"

import { inlineCode } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isPageLoad, isTracking } from '../../models/entry-kinds.ts';
import { PRODUCTS } from '../../models/responder/registry.ts';
import { typeOf } from '../refused-type.ts';
import type { Judgement, Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';

type Wording = Pick<Judgement, 'severity' | 'title' | 'explanation' | 'fix'>;

function faultOf(entry: DiagnosisEntry): Wording | undefined {
  const { page, body, host, traits, received } = entry;
  const type = typeOf(entry);
  const server = page && PRODUCTS.find(({ welcome }) => welcome?.test(page.title || page.heading));
  if (server)
    return {
      severity: 'error',
      title: `${host} shows the default page of ${server.name}, not the application`,
      explanation:
        'got the page that a new installation serves. No virtual host matches the Host header that arrives there, so the request never reaches the application.',
      fix: 'Enable the site, add this host name to it, and make any proxy in front pass the Host header unchanged.',
    };
  if (
    /^\s*<\?php\s/.test(body) ||
    (traits.path.endsWith('.php') && /octet-stream|x-httpd-php/.test(type) && !received.has('content-disposition'))
  )
    return {
      severity: 'error',
      title: `${host} serves a PHP script as a file instead of running it`,
      explanation: `got its source code as ${inlineCode(type)}, because no handler passes it to PHP.`,
      fix: 'Configure the web server to pass .php files to PHP-FPM or its PHP module. Replace any secret that the source contains.',
    };
  const isPagePath =
    /\/$|\.html?$|\/[^./]+$/.test(traits.path) && !/\/raw\//.test(traits.path) && !received.has('content-disposition');
  if (
    isPagePath &&
    (type === 'text/plain'
      ? /^\s*<!doctype html/i.test(body)
      : type === 'application/octet-stream' && /\/$|\.html?$/.test(traits.path))
  )
    return {
      severity: 'error',
      title: `${host} serves a page with the wrong MIME type, ${inlineCode(type)}`,
      explanation: 'is an HTML page, but with that Content-Type the browser shows its source or downloads it.',
      fix: "Serve it as `text/html`, by correcting the server's MIME types.",
    };
  const declared = /charset="?([\w-]+)/i.exec(received.get('content-type') ?? '')?.[1]?.toLowerCase();
  return page?.charset === 'utf-8' && declared !== undefined && !/^utf-?8$/.test(declared) && /\P{ASCII}/u.test(body)
    ? {
        severity: 'warning',
        title: `${host} declares the wrong charset, ${inlineCode(declared)}`,
        explanation:
          'is written in UTF-8, but its Content-Type header names another charset and takes priority. Accented and non-Latin characters are garbled.',
        fix: 'Send `charset=utf-8`, or remove the default charset from the web server or proxy.',
      }
    : undefined;
}

export const wrongPage: Rule = {
  name: 'wrong-page',
  summary: "A page load got a server's default page, unexecuted source code, or the wrong type or charset",
  specificity: 'cause',
  overrides: ['harmless'],
  complaints: 'welcome source code download garbled character accent strange',
  watch:
    ({ claim }) =>
    (entry) => {
      const fault = entry.status === 200 && isPageLoad(entry) && !isTracking(entry) ? faultOf(entry) : undefined;
      if (!fault) return;
      claim(fault.title, ({ subject, indexes }) => ({
        ...fault,
        confidence: 'medium',
        explanation: `${describeRequest(subject)} ${fault.explanation}${describeOthers(indexes)}`,
      }));
    },
};
