// Generates code for the remaining targets with httpsnippet.
//
// httpsnippet rewrites queries and forms, and does not escape `$` or `#{` in strings that interpolate. So we give it
// markers in place of the captured text. Afterwards we replace each marker with its text, escaped for the string
// literal around it.
import { HTTPSnippet, type TargetId } from 'httpsnippet';
import { shellQuoted } from './curl.ts';
import { CodeError, joinRepeatedHeaders, type OutgoingRequest } from './outgoing-request.ts';
import { textOfTemplate } from './template.ts';

const MARKER = /harken(\d+)marker/g;
const HIDDEN_TYPE = 'harken-content-type';
const PLAIN_NAME = /^[a-z][a-z\d_-]*$/i;
/** Matches the characters that have no escape which works in every language. */
const UNESCAPABLE = /[^\P{Cc}\t\n\r]|[\p{Zl}\p{Zp}]/u;
const CONTROLS: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't' };
/** For each language, matches what starts an interpolation inside double quotes. For C, it matches a trigraph. */
const INTERPOLATION: Record<string, RegExp> = {
  kotlin: /\$/g,
  php: /\$/g,
  ruby: /#(?=[{$@])/g,
  crystal: /#(?=\{)/g,
  c: /(?<=\?)\?/g,
  objc: /(?<=\?)\?/g,
};

const escapeWith = (lead: string, text: string, unsafe: RegExp): string =>
  text.replace(unsafe, (character) => lead + (CONTROLS[character] ?? character));

/** Escapes text for a string literal. `quote` is the quote character that is open at that position. */
function escaped(text: string, language: string, quote: string | undefined): string {
  if (language === 'http') return text;
  if (language === 'shell' && quote !== '"') return quote ? shellQuoted(text).slice(1, -1) : shellQuoted(text);
  if (quote === undefined || language === 'shell') throw new Error(`httpsnippet's ${language} has an unknown literal.`);
  // PowerShell treats typographic quotes as ordinary quotes.
  if (language === 'powershell')
    return quote === "'"
      ? text.replace(/['\u2018-\u201b]/g, '$&$&')
      : escapeWith('`', text, /[`$"\u201c-\u201e\n\r\t]/g);
  if (quote === "'")
    return escapeWith('\\', text, language === 'php' || language === 'ruby' ? /['\\]/g : /['\\\n\r\t]/g);
  const plain = escapeWith('\\', text, /["\\\n\r\t]/g);
  return INTERPOLATION[language] ? plain.replace(INTERPOLATION[language], '\\$&') : plain;
}

function openQuote(line: string): string | undefined {
  return /["']/.exec(line.replace(/"[^"]*"|'[^']*'/g, ''))?.[0];
}

export function librarySnippet(request: OutgoingRequest, target: string): string {
  const [language = '', client] = target.split('-');
  const refusal = (what: string): CodeError =>
    new CodeError(`The target ${target} cannot send ${what}. Use curl, fetch, python or go.`);
  const { method, scheme, host, body } = request;
  if (!/^[A-Z]+$/.test(method)) throw refusal(`the method ${method}`);
  if (request.hasUser) throw refusal('a URL with a user name');
  if (request.headers.some(({ name }) => !PLAIN_NAME.test(name))) throw refusal("this request's header names");

  const texts: string[] = [];
  const mark = (text: string): string => `harken${texts.push(text) - 1}marker`;
  // Add a space after the colon for HTTPie, which reads `Name:@path` as a file and `Name:=1` as JSON.
  const gap = client === 'httpie' ? ' ' : '';
  const headers = joinRepeatedHeaders(request.headers).map(({ name, value }) => ({
    name,
    value: mark(gap + textOfTemplate(value)),
  }));
  const url = `${scheme}://${host}/${mark(textOfTemplate(request.path).slice(1))}`;
  const content = body && textOfTemplate(body.content);
  const text = content && mark(content);
  if (body?.isBinary || texts.some((each) => UNESCAPABLE.test(each))) throw refusal('binary data');
  if (/harken\d+marker/i.test([host, ...headers.map(({ name }) => name)].join())) throw refusal('this request');
  if (language === 'http' && content) headers.push({ name: 'Content-Length', value: `${Buffer.byteLength(content)}` });
  // This is a marker and not the real type, because httpsnippet would parse and rewrite a body whose type it knows.
  const mimeType =
    headers.find(({ name }) => name.toLowerCase() === 'content-type')?.value ?? 'application/octet-stream';

  // Hide the Content-Type header from the Clojure generator, which would remove it and not send it in any other way.
  for (const header of language === 'clojure' ? headers : [])
    header.name = header.name.replace(/^content-type$/i, HIDDEN_TYPE);

  const har = {
    method,
    url,
    headers,
    httpVersion: 'HTTP/1.1',
    cookies: [],
    queryString: [],
    headersSize: 0,
    bodySize: 0,
  };
  const write = (type: string): string =>
    String(new HTTPSnippet({ ...har, postData: { mimeType: type, text } }).convert(language as TargetId, client, {}));
  const isWhole = (code: string): boolean => new Set(code.match(MARKER)).size === texts.length;
  // Some generators omit a body of an unknown type, so try text/plain too. The header still carries the real type.
  const code = [mimeType, 'text/plain'].map(write).find(isWhole);
  if (code === undefined) throw refusal(`all of this ${method} request`);
  return `${code
    .replace(HIDDEN_TYPE, 'content-type')
    .replace(/^echo (?=harken)/, 'printf %s ')
    .replace(MARKER, (_, position: string, at: number, whole: string) =>
      escaped(texts[Number(position)] ?? '', language, openQuote(whole.slice(whole.lastIndexOf('\n', at) + 1, at))),
    )}${language === 'http' ? '' : '\n'}`;
}
