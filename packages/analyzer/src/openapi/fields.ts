// Named values that travel as text: a path's ids, a query's parameters and a form's fields.
import { type Schema, schemaOf } from '../shape/json-schema.ts';
import { addSample, emptyShape, type Room, type Shape } from '../shape/shape.ts';

const MAX_FIELDS = 200;
const MAX_NAME_LENGTH = 200;

/** Stands for a file in a form. */
export const FILE: unique symbol = Symbol('file');
export type Pair = readonly [name: string, value: string | typeof FILE];

interface Field {
  readonly shape: Shape;
  samples: number;
  repeats: boolean;
  isFile: boolean;
}

/** `007` and an id too long for a double are text. */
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

  add(pairs: Iterable<Pair>, room: Room): void {
    this.#samples += 1;
    const seen = new Set<string>();
    for (const [name, value] of pairs) {
      const field = this.#fields.get(name) ?? this.#open(name, room);
      if (!field) continue;
      if (seen.has(name)) field.repeats = true;
      else field.samples += 1;
      seen.add(name);
      if (value === FILE) field.isFile = true;
      else addSample(field.shape, valueOf(value), room);
    }
  }

  list(): { name: string; required: boolean; schema: Schema }[] {
    return Array.from(this.#fields, ([name, field]) => ({
      name,
      required: field.samples === this.#samples,
      schema: schemaOfField(field),
    }));
  }

  #open(name: string, room: Room): Field | undefined {
    // A bare number is there to defeat a cache, and is new each time.
    if (/^[\d.]*$/.test(name) || name.length > MAX_NAME_LENGTH || this.#fields.size >= MAX_FIELDS) return undefined;
    room.places -= 1;
    if (room.places < 0) return undefined;
    const field = { shape: emptyShape(), samples: 0, repeats: false, isFile: false };
    this.#fields.set(name, field);
    return field;
  }
}
