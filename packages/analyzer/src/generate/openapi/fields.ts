// Infers schemas for named values that are sent as text: path ids, query parameters and form fields.
import { type Schema, schemaOf } from '../../models/shape/json-schema.ts';
import { addSample, emptyShape, type Shape, type ShapeBudget } from '../../models/shape/shape.ts';

const MAX_FIELDS = 200;
const MAX_NAME_LENGTH = 200;

/** Represents an uploaded file in a form. */
export const FILE: unique symbol = Symbol('file');
export type Pair = readonly [name: string, value: string | typeof FILE];

interface Field {
  readonly shape: Shape;
  samples: number;
  repeats: boolean;
  isFile: boolean;
}

/** Converts a text to a sample value of its likely type. `007` and ids that are too long for a double stay strings. */
function valueOf(text: string): string | number | boolean {
  if (text === 'true' || text === 'false') return text === 'true';
  if (!/^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/.test(text)) return text;
  return text.includes('.') ? 0.5 : 0;
}

function schemaOfField({ shape, repeats, isFile }: Field): Schema {
  const seen = schemaOf(shape);
  const value = Array.isArray(seen.type) ? { type: 'string' } : seen;
  const one = isFile ? { contentMediaType: 'application/octet-stream' } : value;
  return repeats ? { type: 'array', items: one } : one;
}

export class Fields {
  #samples = 0;
  readonly #fields = new Map<string, Field>();

  add(pairs: Iterable<Pair>, budget: ShapeBudget): void {
    this.#samples += 1;
    const seen = new Set<string>();
    for (const [name, value] of pairs) {
      const field = this.#fields.get(name) ?? this.#open(name, budget);
      if (!field) continue;
      if (seen.has(name)) field.repeats = true;
      else field.samples += 1;
      seen.add(name);
      if (value === FILE) field.isFile = true;
      else addSample(field.shape, valueOf(value), budget);
    }
  }

  list(): { name: string; required: boolean; schema: Schema }[] {
    return Array.from(this.#fields, ([name, field]) => ({
      name,
      required: field.samples === this.#samples,
      schema: schemaOfField(field),
    }));
  }

  #open(name: string, budget: ShapeBudget): Field | undefined {
    // Skip a name that is only a number. It is a cache-buster, and differs in each request.
    if (/^[\d.]*$/.test(name) || name.length > MAX_NAME_LENGTH || this.#fields.size >= MAX_FIELDS) return undefined;
    budget.places -= 1;
    if (budget.places < 0) return undefined;
    const field = { shape: emptyShape(), samples: 0, repeats: false, isFile: false };
    this.#fields.set(name, field);
    return field;
  }
}
