import { z } from 'zod';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

type Subschema = JsonSchema | boolean;

const EVERY_TYPE = ['object', 'array', 'string', 'number', 'boolean', 'null'] as const;

const isUnconstrained = (schema: Subschema | undefined): boolean =>
  typeof schema === 'object' && Object.keys(schema).every((keyword) => keyword === 'description');

/** Removes keywords that tell a language model nothing, because every byte of a tool's definition uses its context. */
function dropNoise(schema: JsonSchema): void {
  delete schema.$schema;
  if (schema.type === 'integer') {
    if ((schema.maximum ?? 0) >= 2 ** 31 - 1) delete schema.maximum;
    if ((schema.minimum ?? 0) <= -(2 ** 31)) delete schema.minimum;
  }
  if (schema.format !== undefined) delete schema.pattern;
  if (JSON.stringify(schema.propertyNames) === '{"type":"string"}') delete schema.propertyNames;
}

/**
 * Rewrites a schema so that it has exactly one `type`, or an `anyOf`. Some MCP clients refuse a list of types or a
 * missing type.
 */
function spellOutTypes(schema: JsonSchema): void {
  if (isUnconstrained(schema.additionalProperties)) schema.additionalProperties = true;
  const types = isUnconstrained(schema) ? EVERY_TYPE : schema.type;
  if (typeof types !== 'object') return;
  schema.anyOf = types.map((type) => ({ type }));
  delete schema.type;
}

function tidy(schema: Subschema | undefined): void {
  if (typeof schema !== 'object') return;
  dropNoise(schema);
  spellOutTypes(schema);
  const { properties = {}, additionalProperties, items, anyOf, oneOf } = schema;
  for (const child of [Object.values(properties), additionalProperties, items, anyOf, oneOf].flat()) tidy(child);
}

/** Converts a zod schema to JSON Schema 2020-12, in a compact form that all MCP clients accept. */
export function toJsonSchema(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const json: JsonSchema = { ...z.toJSONSchema(schema, { io }) };
  tidy(json);
  return json;
}

export interface Field {
  readonly name: string;
  readonly required: boolean;
  readonly schema: JsonSchema;
}

export function fieldsOf(input: z.ZodObject): Field[] {
  const { properties = {}, required = [] } = toJsonSchema(input, 'input');
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    required: required.includes(name),
    schema: typeof schema === 'object' ? schema : {},
  }));
}
