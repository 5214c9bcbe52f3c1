// Generates a `fetch` call for Node, Deno and Bun, which have environment variables and may set the Cookie header.
// httpsnippet's version is not used, because it rewrites the query and JSON bodies.
import { encoded, isAscii, joined, program, quoted } from './literals.ts';
import {
  CodeError,
  escapesNeededBy,
  hasHeader,
  joinRepeatedHeaders,
  type OutgoingRequest,
  placeholdersOf,
} from './outgoing-request.ts';
import { isPlaceholder, type Placeholder, type Template } from './template.ts';

const ENV =
  "const env = (name) => {\n  if (!process.env[name]) throw new Error('Set ' + name);\n  return process.env[name];\n};";
const ESCAPES = {
  url: "const urlEscape = (text) => encodeURIComponent(text).replace(/[!'()*]/g, (c) => '%' + c.charCodeAt(0).toString(16).toUpperCase());",
  bare: 'const bareEscape = (text) => text.replace(/[^+/=]+/g, encodeURIComponent);',
  json: 'const jsonEscape = (text) => JSON.stringify(text).slice(1, -1);',
  xml: `const xmlEscape = (text) => text.replace(/[<>&"'\\t\\n\\r]/g, (c) => '&#' + c.charCodeAt(0) + ';');`,
  cookie: "const cookieEscape = (text) => text.replaceAll(';', '%3B');",
};

const read = (placeholder: Placeholder): string =>
  encoded(placeholder, `env('${placeholder.variable}')`, (name) => `${name}Escape`);
const text = (template: Template): string => joined(template, quoted, read);
/** `fetch` expects a header value with one character for each byte. */
const asBytes = (expression: string): string => `Buffer.from(${expression}).toString('latin1')`;

function bodyOf(request: OutgoingRequest, { content, isBinary }: NonNullable<OutgoingRequest['body']>): string {
  // Without a Content-Type, send a Buffer. For a string, `fetch` would add a Content-Type itself.
  if (!isBinary) return hasHeader(request, 'content-type') ? text(content) : `Buffer.from(${text(content)})`;
  return `Buffer.from(${joined(
    content,
    (bytes) => quoted(bytes, true),
    (placeholder) => asBytes(read(placeholder)),
  )}, 'latin1')`;
}

/**
 * Returns whether `fetch` would change the URL. It parses URLs as a browser does, so it escapes some characters and
 * resolves `..`.
 */
export function isRewrittenByFetch({ path }: OutgoingRequest): boolean {
  const url = `http://host${path.map((part) => (isPlaceholder(part) ? 'x' : part)).join('')}`;
  return new URL(url).href !== url;
}

export function fetchCall(request: OutgoingRequest): string {
  const { method, url, body } = request;
  const obstacle =
    (body && /^(?:GET|HEAD)$/i.test(method) && `a body with ${method}`) ||
    (/^(?:CONNECT|TRACE|TRACK)$/i.test(method) && method) ||
    (request.hasUser && 'a URL with a user name') ||
    (hasHeader(request, 'host') && "a Host header that is not the URL's");
  if (obstacle) throw new CodeError(`fetch cannot send ${obstacle}. Use the target curl.`);
  // Write the headers as pairs, because an object would lose a header named `__proto__`.
  const headers = joinRepeatedHeaders(request.headers).map(
    ({ name, value }) => `    [${quoted(name)}, ${isAscii(value) ? text(value) : asBytes(text(value))}],`,
  );
  return program(
    [placeholdersOf(request).length > 0 && ENV, ...escapesNeededBy(request, ESCAPES)],
    [
      `const response = await fetch(${text(url)}, {`,
      `  method: ${quoted(method)},`,
      headers.length > 0 && `  headers: [\n${headers.join('\n')}\n  ],`,
      body && `  body: ${bodyOf(request, body)},`,
      "  redirect: 'manual',",
      '});',
      'console.log(response.status, await response.text());',
    ],
  );
}
