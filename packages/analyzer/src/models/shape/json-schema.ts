import type { ObjectShape, Shape } from './shape.ts';

export interface Schema {
  type?: string | string[];
  format?: string;
  contentMediaType?: string;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | false;
}

function objectSchema({ count, keys, values }: ObjectShape): Schema {
  const entries = Object.entries(keys);
  const required = entries.filter(([, shape]) => shape.count === count).map(([key]) => key);
  return {
    ...(entries.length > 0 && {
      properties: Object.fromEntries(entries.map(([key, shape]) => [key, schemaOf(shape)])),
    }),
    ...(required.length > 0 && { required }),
    ...(values && { additionalProperties: schemaOf(values) }),
  };
}

/** Returns a JSON Schema (2020-12) that every sample of the shape satisfies. */
export function schemaOf(shape: Shape): Schema {
  const types = [
    shape.object && 'object',
    shape.array && 'array',
    shape.string && 'string',
    shape.number ? 'number' : shape.integer && 'integer',
    shape.boolean && 'boolean',
    shape.null && 'null',
  ].filter((type) => typeof type === 'string');
  if (shape.unknown || types.length === 0) return {};
  return {
    type: types.length === 1 ? types[0] : types,
    ...(shape.string?.format && { format: shape.string.format }),
    ...(shape.array && { items: schemaOf(shape.array.items) }),
    ...(shape.object && objectSchema(shape.object)),
  };
}
