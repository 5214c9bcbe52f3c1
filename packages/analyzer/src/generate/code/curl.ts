// Generates a curl command for any POSIX shell. httpsnippet's version is not used, because it makes curl read a file
// when a body starts with `@`, and lets curl expand brackets in the URL.
import { INVISIBLE, program } from './literals.ts';
import { CodeError, escapesNeededBy, hasHeader, type OutgoingRequest, placeholdersOf } from './outgoing-request.ts';
import { isPlaceholder, type Placeholder, type Template, textOfTemplate } from './template.ts';

/**
 * A longer body is piped in through `printf`. Linux rejects an argument over 128 KiB, but `printf` is a shell builtin
 * and has no such limit.
 */
const MAX_ARGUMENT = 30_000;

const filter = (name: string, escapes: string, format: string): string =>
  `${name}_escape() { od -An -v -tu1 | LC_ALL=C awk '{ for (i = 1; i <= NF; i++) { c = sprintf("%c", $i); printf "%s", (${escapes} ? sprintf("${format}", $i) : c) } }'; }`;

const FILTERS = {
  url: filter('url', 'c !~ /[A-Za-z0-9._~-]/', '%%%02X'),
  bare: filter('bare', 'c !~ "[A-Za-z0-9._~+/=-]"', '%%%02X'),
  json: filter('json', '$i < 32 || $i == 34 || $i == 92', '\\\\u%04x'),
  xml: filter('xml', '$i < 32 || $i == 39 || c ~ /[<>&"]/', '&#%d;'),
  cookie: "cookie_escape() { sed 's/;/%3B/g'; }",
};
const PRINTF: Record<string, string> = { '%': '%%', '\\': '\\\\', '\n': '\\n', '\r': '\\r', '\t': '\\t' };

export const shellQuoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function expansion({ variable, encodings }: Placeholder): string {
  const filters = encodings.map((encoding) => ` | ${encoding}_escape`).join('');
  return filters ? `"$(printf %s "$${variable}"${filters})"` : `"$${variable}"`;
}

/**
 * Returns a command that prints exactly these bytes. Control characters are escaped, so the command is safe to paste
 * into a terminal.
 */
function printf(template: Template, isBinary = false): string {
  // A leading dash is escaped too, because `printf` would read it as an option.
  const unsafe = isBinary ? /^-|[%\\]|[^ -~]/g : new RegExp(`^-|[%\\\\]|${INVISIBLE.source}`, 'gu');
  const octal = (character: string): string =>
    Array.from(
      Buffer.from(character, isBinary ? 'latin1' : 'utf8'),
      (byte) => `\\${byte.toString(8).padStart(3, '0')}`,
    ).join('');
  const format = template.map((part) =>
    isPlaceholder(part) ? '%s' : part.replace(unsafe, (character) => PRINTF[character] ?? octal(character)),
  );
  return ['printf', shellQuoted(format.join('')), ...template.filter(isPlaceholder).map(expansion)].join(' ');
}

function word(template: Template): string {
  const parts = template.map((part) => (isPlaceholder(part) ? expansion(part) : shellQuoted(part)));
  // Join adjacent texts into one quoted string.
  return parts.reduce((all, part, position) =>
    typeof template[position] === 'string' && typeof template[position - 1] === 'string'
      ? all.slice(0, -1) + part.slice(1)
      : all + part,
  );
}

function header(name: string, value: Template): string {
  // curl sends an empty header for `Name;`. With `Name:` it would remove the header.
  if (value.length === 0) return word([`${name};`]);
  const line = [`${name}: `, ...value];
  return INVISIBLE.test(textOfTemplate(value)) ? `"$(${printf(line)})"` : word(line);
}

export function curl(request: OutgoingRequest): string {
  const { method, url, path, headers, body } = request;
  if (method === 'HEAD' && body) throw new CodeError('curl cannot send a body with HEAD. Use the target python.');
  const text = textOfTemplate(body?.content ?? []);
  const isPiped = body && (body.isBinary || text.length > MAX_ARGUMENT || INVISIBLE.test(text.replaceAll('\n', '')));
  const variables = new Set(placeholdersOf(request).map(({ variable }) => `"\${${variable}:?}"`));
  const options = [
    `curl ${word(url)}`,
    method === 'HEAD' ? '--head' : method !== (body ? 'POST' : 'GET') && `-X ${method}`,
    /[[\]{}]/.test(textOfTemplate(url)) && '--globoff',
    /\/\.\.?(?:[/?]|$)/.test(textOfTemplate(path)) && '--path-as-is',
    ...headers.map(({ name, value }) => `-H ${header(name, value)}`),
    body && !hasHeader(request, 'content-type') && "-H 'Content-Type:'",
    !body && /^(?:POST|PUT|PATCH)$/.test(method) && "-H 'Content-Length: 0'",
    body && (isPiped ? '--data-binary @-' : `--data-raw ${word(body.content)}`),
    '--compressed',
  ];
  return program(escapesNeededBy(request, FILTERS), [
    // Check the variables first. An unset variable inside `$(...)` would stop only that subshell, and curl would send
    // the request without it.
    variables.size > 0 && `: ${[...variables].join(' ')} &&`,
    isPiped && `${printf(body.content, body.isBinary)} |`,
    options.filter(Boolean).join(' \\\n  '),
  ]);
}
