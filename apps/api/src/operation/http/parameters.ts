// Converts URL parameters, which are all text, to the types that the operation declares. The operation's schema
// validates them afterwards.
import type { Operation } from '@harken/contract';
import { invalidArgument } from '../arguments.ts';
import type { Arguments } from '../index.ts';
import { fieldsOf, type JsonSchema } from '../json-schema.ts';

const BOOLEANS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

function fromText(name: string, text: string, type: JsonSchema['type']): unknown {
  if (type === 'number' || type === 'integer') return /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text) : text;
  if (type === 'boolean') return BOOLEANS.get(text) ?? text;
  if (type !== 'object') return text;
  try {
    return JSON.parse(text);
  } catch {
    throw invalidArgument(`\`${name}\` must be a JSON object, such as {"name":"value"}.`);
  }
}

export function queryOf(url: string): URLSearchParams {
  const start = url.indexOf('?');
  return new URLSearchParams(start < 0 ? '' : url.slice(start));
}

export function parameterReader(operation: Operation): (parameters: URLSearchParams) => Arguments {
  const types = new Map(fieldsOf(operation.input).map(({ name, schema }) => [name, schema.type]));
  return (parameters) => {
    const args = new Map<string, unknown>();
    for (const name of new Set(parameters.keys())) {
      const type = types.get(name);
      // An empty parameter counts as absent, so that a script can write `branch=$BRANCH` when the variable is unset.
      const values = parameters.getAll(name).filter((value) => value !== '');
      const [first] = values;
      if (first === undefined) continue;
      if (type !== 'array' && values.length > 1)
        throw invalidArgument(`\`${name.slice(0, 60)}\` is given more than once. Give it once.`);
      args.set(name, type === 'array' ? values : fromText(name, first, type));
    }
    return Object.fromEntries(args);
  };
}
