// Generates Python code. httpsnippet's version is not used, because it keeps only one value of a repeated header, and
// its http.client code sends a text body as Latin-1.
import { encoded, isAscii, joined, program, quoted } from './literals.ts';
import {
  CodeError,
  escapesNeededBy,
  hasHeader,
  joinRepeatedHeaders,
  type OutgoingRequest,
  placeholdersOf,
} from './outgoing-request.ts';
import type { Placeholder, Template } from './template.ts';

const ESCAPES = {
  url: { module: 'urllib.parse', code: "def url_escape(text): return urllib.parse.quote(text, safe='')" },
  bare: { module: 'urllib.parse', code: "def bare_escape(text): return urllib.parse.quote(text, safe='+/=')" },
  json: { module: 'json', code: 'def json_escape(text): return json.dumps(text, ensure_ascii=False)[1:-1]' },
  xml: { module: 'html', code: 'def xml_escape(text): return html.escape(text)' },
  cookie: { module: 'os', code: "def cookie_escape(text): return text.replace(';', '%3B')" },
};

const read = (placeholder: Placeholder): string =>
  encoded(placeholder, `os.environ['${placeholder.variable}']`, (name) => `${name}_escape`);
const text = (template: Template): string => joined(template, quoted, read);
const utf8 = (template: Template): string => `${template.length > 1 ? `(${text(template)})` : text(template)}.encode()`;
const headerValue = (value: Template): string => (isAscii(value) ? text(value) : utf8(value));

function script(request: OutgoingRequest, client: string, lines: (string | false | undefined)[]): string {
  const { body } = request;
  const escapes = escapesNeededBy(request, ESCAPES);
  const modules = [
    client,
    ...(placeholdersOf(request).length > 0 ? ['os'] : []),
    ...escapes.map(({ module }) => module),
  ];
  const bytes = (content: Template): string =>
    joined(
      content,
      (part) => `b${quoted(part, true)}`,
      (placeholder) => `${read(placeholder)}.encode()`,
    );
  return program(
    [...new Set(modules)].sort().map((module) => `import ${module}`),
    escapes.map(({ code }) => code),
    [body && `body = ${body.isBinary ? bytes(body.content) : utf8(body.content)}`],
    lines,
  );
}

/**
 * Generates code for the standard library, which sends the URL and repeated headers exactly as given. The requests
 * package does not.
 */
export function python(request: OutgoingRequest): string {
  const { method, scheme, host, path, headers, body } = request;
  if (request.hasUser)
    throw new CodeError('http.client cannot send a URL with a user name. Use the target python-requests.');
  const hasLength = body || /^(?:POST|PUT|PATCH)$/.test(method);
  return script(request, 'http.client', [
    `connection = http.client.${scheme.toUpperCase()}Connection(${quoted(host)})`,
    `connection.putrequest(${quoted(method)}, ${text(path)}${hasHeader(request, 'host') ? ', skip_host=True' : ''})`,
    ...headers.map(({ name, value }) => `connection.putheader(${quoted(name)}, ${headerValue(value)})`),
    hasLength && `connection.putheader('Content-Length', ${body ? 'len(body)' : 0})`,
    `connection.endheaders(${body ? 'body' : ''})`,
    'response = connection.getresponse()',
    "print(response.status, response.read().decode(errors='replace'))",
  ]);
}

export function pythonRequests(request: OutgoingRequest): string {
  const headers = joinRepeatedHeaders(request.headers).map(
    ({ name, value }) => `        ${quoted(name)}: ${headerValue(value)},`,
  );
  return script(request, 'requests', [
    'response = requests.request(',
    `    ${quoted(request.method)},`,
    `    ${text(request.url)},`,
    headers.length > 0 && `    headers={\n${headers.join('\n')}\n    },`,
    request.body && '    data=body,',
    '    allow_redirects=False,',
    ')',
    'print(response.status_code, response.text)',
  ]);
}
