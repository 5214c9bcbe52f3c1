// Generates types for an endpoint's bodies, from the same schemas as its OpenAPI description.
import { InputData, JSONSchemaInput, type Options, quicktype } from 'quicktype-core';
import { counted } from '../../base/plural.ts';
import { type Schema, schemaOf } from '../../models/shape/json-schema.ts';
import { makeMap, type Shape } from '../../models/shape/shape.ts';
import { Pydantic } from './pydantic.ts';
import type { Code } from './snippet.ts';
import type { TypeTarget } from './targets.ts';

interface Language {
  readonly options: () => Partial<Options>;
  /** Matches the JSON keys that the language can express. */
  readonly keys: RegExp;
  /**
   * In some languages quicktype declares no top-level list or map. We wrap one in a class with a `root` field, and this
   * function removes the wrapper from the code.
   */
  readonly unwrap?: (code: string, name: string) => string;
}

/** Matches every key except `__proto__`, which would change the prototype of one of quicktype's own objects. */
const ANY_KEY = /^(?!__proto__$)/;

const LANGUAGES: Record<TypeTarget, Language> = {
  typescript: {
    options: () => ({ lang: 'typescript', rendererOptions: { 'just-types': true } }),
    keys: ANY_KEY,
    unwrap: (code, name) =>
      code.replace(new RegExp(`^export interface ${name} \\{\\n +root: (.*)\\n\\}`, 'm'), `export type ${name} = $1`),
  },
  zod: {
    options: () => ({ lang: 'typescript-zod' }),
    keys: ANY_KEY,
    unwrap: (code, name) =>
      code.replace(
        new RegExp(`^(export const ${name}Schema = )z.object\\(\\{\\n +"root": (.*),\\n\\}\\)`, 'm'),
        '$1$2',
      ),
  },
  pydantic: {
    options: () => ({ lang: new Pydantic(), rendererOptions: { 'just-types': true, 'pydantic-base-model': true } }),
    keys: ANY_KEY,
    unwrap: (code, name) =>
      code
        .replace(new RegExp(`^class ${name}\\(BaseModel\\)`, 'm'), `class ${name}(RootModel)`)
        .replace(/^from pydantic import BaseModel(?!, RootModel)/m, '$&, RootModel'),
  },
  'go-types': {
    options: () => ({ lang: 'go', rendererOptions: { 'just-types-and-package': true } }),
    // Allow only what encoding/json accepts in a struct tag. quicktype does not escape backticks, so a key could
    // otherwise inject code.
    keys: /^(?!__proto__$|-$)[\p{L}\p{Nd}!#$%&()*+./:;<=>?@[\]^_{|}~ -]+$/u,
  },
};

/**
 * Turns each object that has both named keys and id keys into a map, because these languages have no type for the mix.
 * Changes the shape in place.
 */
function withPlainMaps(shape: Shape): Shape {
  const { array, object } = shape;
  if (array) withPlainMaps(array.items);
  if (object?.values) makeMap(object);
  for (const inner of object?.values ? [object.values] : Object.values(object?.keys ?? {})) withPlainMaps(inner);
  return shape;
}

/**
 * Adapts a schema for quicktype. It forbids additional properties, or quicktype would make each object a map. It drops
 * formats, because `JSON.parse` returns a string and not a `Date`.
 */
function forQuicktype(schema: Schema, canName: (key: string) => boolean): Schema {
  const { type, items, properties, required, additionalProperties } = schema;
  const inner = (part: Schema): Schema => forQuicktype(part, canName);
  const named = Object.entries(properties ?? {}).filter(([key]) => canName(key));
  return {
    type,
    items: items && inner(items),
    properties: properties && Object.fromEntries(named.map(([key, part]) => [key, inner(part)])),
    required: required?.filter(canName),
    additionalProperties: additionalProperties ? inner(additionalProperties) : properties && false,
  };
}

/** Generates type declarations. `shapes` is keyed by the name of the type, such as `ResponseBody`. */
export async function typesOf(shapes: ReadonlyMap<string, Shape>, target: TypeTarget): Promise<Code> {
  const { options, keys, unwrap } = LANGUAGES[target];
  const unnamed = new Set<string>();
  const canName = (key: string): boolean => keys.test(key) || !unnamed.add(key);
  const input = new JSONSchemaInput(undefined);
  const wrapped: string[] = [];
  for (const [name, shape] of shapes) {
    const plain = withPlainMaps(structuredClone(shape));
    // Drop null for Go, which can parse null into any type. quicktype would declare nothing for a nullable type.
    if (target === 'go-types') plain.null = undefined;
    let schema = forQuicktype(schemaOf(plain), canName);
    if (unwrap && (schema.type !== 'object' || schema.additionalProperties !== false)) {
      wrapped.push(name);
      schema = { type: 'object', properties: { root: schema }, required: ['root'], additionalProperties: false };
    }
    await input.addSource({ name, schema: JSON.stringify(schema) });
  }
  const inputData = new InputData();
  inputData.addInput(input);
  const { lines } = await quicktype({ ...options(), inputData, combineClasses: false });
  const code = wrapped.reduce((text, name) => unwrap?.(text, name) ?? text, lines.join('\n'));
  return {
    code: `${code.trim()}\n`,
    variables: [],
    notes:
      unnamed.size > 0 ? [`The types leave out ${counted(unnamed.size, 'key')} that ${target} cannot express.`] : [],
  };
}
