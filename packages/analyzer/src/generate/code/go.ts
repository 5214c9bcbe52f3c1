// Generates a Go program. httpsnippet's version is not used, because it keeps only one value of a repeated header,
// ignores errors and cannot send binary data.
import { encoded, joined, literal, program } from './literals.ts';
import { escapesNeededBy, type OutgoingRequest, placeholdersOf } from './outgoing-request.ts';
import type { Placeholder, Template } from './template.ts';

const ENV = `func env(name string) string {
	value := os.Getenv(name)
	if value == "" {
		log.Fatal("Set ", name)
	}
	return value
}`;

const escaper = (name: string, ...lines: string[]): string =>
  `func ${name}Escape(text string) string {\n\t${lines.join('\n\t')}\n}`;

const ESCAPES = {
  url: {
    uses: ['net/url', 'strings'],
    code: escaper('url', 'return strings.ReplaceAll(url.QueryEscape(text), "+", "%20")'),
  },
  bare: {
    uses: ['net/url', 'strings'],
    code: escaper(
      'bare',
      'return strings.NewReplacer("+", "%20", "%2B", "+", "%2F", "/", "%3D", "=").Replace(url.QueryEscape(text))',
    ),
  },
  json: {
    uses: ['encoding/json'],
    code: escaper('json', 'quoted, _ := json.Marshal(text)', 'return string(quoted[1 : len(quoted)-1])'),
  },
  xml: { uses: ['html'], code: escaper('xml', 'return html.EscapeString(text)') },
  cookie: { uses: ['strings'], code: escaper('cookie', 'return strings.ReplaceAll(text, ";", "%3B")') },
};
const CHECK = '\tif err != nil {\n\t\tlog.Fatal(err)\n\t}';

const read = (placeholder: Placeholder): string =>
  encoded(placeholder, `env("${placeholder.variable}")`, (name) => `${name}Escape`);
const text = (template: Template, isBytes = false): string =>
  joined(template, (part) => literal(part, '"', isBytes), read);

export function go(request: OutgoingRequest): string {
  const { method, url, headers, body } = request;
  const escapes = escapesNeededBy(request, ESCAPES);
  const packages = ['fmt', 'io', 'log', 'net/http', ...escapes.flatMap(({ uses }) => uses)];
  const hasPlaceholders = placeholdersOf(request).length > 0;
  if (hasPlaceholders) packages.push('os');
  if (body) packages.push('strings');
  return program(
    ['package main'],
    ['import (', ...[...new Set(packages)].sort().map((name) => `\t"${name}"`), ')'],
    [
      'func main() {',
      body && `\tbody := strings.NewReader(${text(body.content, body.isBinary)})`,
      `\trequest, err := http.NewRequest("${method}", ${text(url)}, ${body ? 'body' : 'nil'})`,
      CHECK,
      ...headers.map(({ name, value }) =>
        name.toLowerCase() === 'host'
          ? `\trequest.Host = ${text(value)}`
          : `\trequest.Header.Add("${name}", ${text(value)})`,
      ),
      '\tclient := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}',
      '\tresponse, err := client.Do(request)',
      CHECK,
      '\tdefer response.Body.Close()',
      '\tanswer, err := io.ReadAll(response.Body)',
      CHECK,
      '\tfmt.Println(response.StatusCode, string(answer))',
      '}',
    ],
    [hasPlaceholders && ENV],
    ...escapes.map(({ code }) => [code]),
  );
}
