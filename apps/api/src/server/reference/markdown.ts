import { FILTER_KEYS } from '@harken/analyzer';
import { isFixedByLink, type Operation, takesProject } from '@harken/contract';
import { describeAccess } from '../../operation/describe.ts';
import { type Field, fieldsOf, type JsonSchema, toJsonSchema } from '../../operation/json-schema.ts';
import { describeSettings } from '../../platform/settings/settings.ts';

const code = (text: string): string => `\`${text}\``;

/**
 * Escapes a description for Markdown. Descriptions are also read by language models, so outside their code spans they
 * are plain text.
 */
function prose(text: string): string {
  return text.replaceAll(/`[^`]*`|[*<]/g, (found) => (found.length === 1 ? `\\${found}` : found));
}

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n');
}

function typeOf(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.map((value) => code(String(value))).join(', ');
  const { items } = schema;
  if (typeof items === 'object' && !Array.isArray(items)) return `list of ${typeOf(items)}`;
  const type = schema.format ?? String(schema.type);
  if (schema.minimum === undefined) return type;
  return `${type}, ${schema.maximum === undefined ? `from ${schema.minimum}` : `${schema.minimum} to ${schema.maximum}`}`;
}

function argumentRow({ name, required, schema }: Field): string[] {
  return [code(name) + (required ? ' (required)' : ''), typeOf(schema), prose(schema.description ?? '')];
}

function answerOf({ route, output }: Operation): string {
  if (route.status === 204) return '204, with no body';
  if (route.file === 'download') return '200, with the file as an attachment';
  const fields = Object.keys(toJsonSchema(output, 'output').properties ?? {});
  return `${route.status ?? 200}, with ${fields.map(code).join(', ')}`;
}

const routeOf = ({ route }: Operation): string => code(`${route.method} ${route.path}`);

function section(operation: Operation): string {
  const fields = isFixedByLink(operation) ? [] : fieldsOf(operation.input);
  const facts = [
    `- Route: ${routeOf(operation)}${takesProject(operation) ? ', within a project' : ''}`,
    `- Who: ${describeAccess(operation.access)}`,
    `- Answer: ${answerOf(operation)}`,
  ];
  const parts = [`### ${operation.name}`, prose(operation.description), facts.join('\n')];
  if (fields.length > 0) parts.push(table(['Argument', 'Type', 'Meaning'], fields.map(argumentRow)));
  return parts.join('\n\n');
}

const CONVENTIONS = [
  '- Each `:name` in a route is an argument. The others go in the query for GET, DELETE and uploads, else in a JSON body.',
  '- In a query, repeat a parameter for a list and write an object as JSON. An empty parameter, or a JSON null, is absent.',
  '- An unknown argument is an error. `filename` is accepted for `capture`.',
  "- An operation within a project also takes `project`, an id or name. A token needs none, nor does a person who is in one project or gives a capture's id.",
  '- An error is `{"error": {"code", "message"}}`. A 429 or 503 says when to come back in `Retry-After`.',
  '- `/api/v1/openapi.json` holds the full schemas. It, `/healthz` and `/readyz` need no credential.',
  "- MCP is stateless Streamable HTTP at `/mcp`, with `Authorization: Bearer <token>`. It lists the tools of the token's scopes; `/mcp?toolsets=read,write` narrows them.",
];

export function referenceMarkdown(operations: readonly Operation[]): string {
  const overview = operations.map((operation) => [
    `[${code(operation.name)}](#${operation.name})`,
    routeOf(operation),
    operation.tool && 'scope' in operation.access ? code(operation.access.scope) : '',
  ]);
  const parts = [
    '# Reference',
    'Generated from `packages/contract`, `apps/api/src/platform/settings/settings.ts` and the filter keys. After changing them, run `npm test -- reference -u`.',
    '## Settings',
    'These are environment variables; an empty one is unset. The client commands read `HARKEN_URL` and `HARKEN_TOKEN`.',
    table(
      ['Setting', 'Meaning'],
      describeSettings().map(({ name, description }) => [code(name), description]),
    ),
    '## Filter keys',
    '[Filters](filters.md) explains the syntax.',
    table(
      ['Example', 'Matches'],
      FILTER_KEYS.map(({ name, example, matches }) => [code(`${name}:${example}`), matches]),
    ),
    '## Calling an operation',
    CONVENTIONS.join('\n'),
    '## Operations',
    table(['Operation', 'Route', 'MCP tool, with scope'], overview),
    ...operations.map(section),
  ];
  return `${parts.join('\n\n')}\n`;
}
