// Types for an endpoint's bodies, from the same schemas as its OpenAPI description.
import { InputData, JSONSchemaInput, type Options, quicktype } from 'quicktype-core';
import { type Schema, schemaOf } from '../shape/json-schema.ts';
import { makeMap, type Shape } from '../shape/shape.ts';
import { Pydantic } from './pydantic.ts';
import type { Code } from './snippet.ts';
import type { TypeTarget } from './targets.ts';

interface Language {
  readonly options: () => Partial<Options>;
  /** The keys that it can name. */
  readonly keys: RegExp;
  /** quicktype declares no top-level list or map here, so one is given as a class's `root`, and this unwraps it. */
  readonly unwrap?: (code: string, name: string) => string;
}

/** quicktype would set the prototype of one of its own objects. */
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
    // What encoding/json accepts in a tag. quicktype lets a backtick end the tag, and the rest would be code.
    keys: /^(?!__proto__$|-$)[\p{L}\p{Nd}!#$%&()*+./:;<=>?@[\]^_{|}~ -]+$/u,
  },
};

/** These languages have no type for an object with both named keys and ids, so it becomes a map. Changes the shape. */
function withPlainMaps(shape: Shape): Shape {
  const { array, object } = shape;
  if (array) withPlainMaps(array.items);
  if (object?.values) makeMap(object);
  for (const inner of object?.values ? [object.values] : Object.values(object?.keys ?? {})) withPlainMaps(inner);
  return shape;
}

/** Closes each object, or quicktype makes it a map. Formats go: a `Date` is not what `JSON.parse` gives. */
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

/** `shapes` are by the name of the type, such as `ResponseBody`. */
export async function typesOf(shapes: ReadonlyMap<string, Shape>, target: TypeTarget): Promise<Code> {
  const { options, keys, unwrap } = LANGUAGES[target];
  const unnamed = new Set<string>();
  const canName = (key: string): boolean => keys.test(key) || !unnamed.add(key);
  const input = new JSONSchemaInput(undefined);
  const wrapped: string[] = [];
  for (const [name, shape] of shapes) {
    const plain = withPlainMaps(structuredClone(shape));
    // Go reads null into any type, and quicktype declares nothing for a nullable one.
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
    notes: unnamed.size > 0 ? [`The types leave out the keys that ${target} cannot name: ${unnamed.size} in all.`] : [],
  };
}
