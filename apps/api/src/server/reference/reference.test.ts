// Files generated from the contract are committed, so that a change shows in review. Update them with `npm test --
// reference -u`.
import { readdirSync } from 'node:fs';
import { checkConfigSchema, operations } from '@harken/contract';
import { expect, test } from 'vitest';
import { openApiDocument } from '../http/openapi.ts';
import { defineTool } from '../mcp/tools.ts';
import { referenceMarkdown } from './markdown.ts';

const tools = operations.flatMap((operation) => (operation.tool ? [defineTool(operation, operation.tool)] : []));
const pretty = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

test('docs/reference.md is up to date', async () => {
  await expect(referenceMarkdown(operations)).toMatchFileSnapshot('../../../../../docs/reference.md');
});

test('the published schema of harken.config.json is up to date', async () => {
  await expect(pretty(checkConfigSchema())).toMatchFileSnapshot('../../../../../docs/harken.config.schema.json');
});

test.each(tools)('the tool $name is as committed', async (tool) => {
  await expect(pretty(tool)).toMatchFileSnapshot(`__snapshots__/tools/${tool.name}.json`);
});

test('no committed tool has disappeared', () => {
  const committed = readdirSync(new URL('__snapshots__/tools', import.meta.url));
  expect(committed.sort()).toEqual(tools.map(({ name }) => `${name}.json`).sort());
});

test('the OpenAPI document is as committed', async () => {
  const document = openApiDocument(operations, 'http://127.0.0.1:4280', 'harken_session');
  await expect(pretty(document)).toMatchFileSnapshot('__snapshots__/openapi.json');
});

test("the read tools' names, descriptions and input schemas fit in 18 KB", () => {
  const seen = tools
    .filter(({ annotations }) => annotations?.readOnlyHint)
    .map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(Buffer.byteLength(JSON.stringify(seen))).toBeLessThanOrEqual(18_000);
});

test.each(tools)('$name has schemas that picky clients accept', ({ inputSchema, outputSchema }) => {
  expect(JSON.stringify([inputSchema, outputSchema])).not.toMatch(
    /"\$schema"|"\$ref"|9007199254740991|"type":\[|(?<!"properties"):\{\}/,
  );
  expect(inputSchema).toMatchObject({ type: 'object', additionalProperties: false });
  for (const property of Object.values(inputSchema.properties ?? {})) {
    expect(property).toHaveProperty('type', expect.any(String));
    if ('type' in property && property.type === 'array') expect(property).toHaveProperty('items.type');
  }
});

test('a tool is read-only if its scope is `read`, and else only if it is reached by GET', () => {
  for (const { name, tool, access, route } of operations.filter((operation) => operation.tool)) {
    const isOfRead = 'scope' in access && access.scope === 'read';
    expect(tool?.effect === 'reads' ? isOfRead || route.method === 'GET' : !isOfRead, name).toBe(true);
  }
});
