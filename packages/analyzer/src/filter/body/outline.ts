import { clip } from '../../base/clip.ts';
import { isObject, type Json } from '../../base/json.ts';

const MAX_PATHS = 5000;
const MAX_DEPTH = 32;
/** An object with more keys than this is treated as a map, whose keys are data and not field names. */
const MAX_FIELDS = 200;

interface Shape {
  readonly types: Set<string>;
  count: number;
  longest?: number;
  example?: string;
}

function step(key: string): string {
  return /^[a-z_]\w{0,80}$/i.test(key) ? `.${key}` : `[${JSON.stringify(clip(key, 80))}]`;
}

function describe(path: string, { types, count, longest, example }: Shape): string {
  const names = [...types].map((type) => (type === 'array' ? `array(${longest})` : type)).join('|');
  return `${path}: ${names}${count > 1 ? ` ×${count}` : ''}${example === undefined ? '' : ` = ${example}`}`;
}

/**
 * Describes a JSON document with one line per JSONPath: the types found there, how often the path occurs, and its first
 * value.
 */
export function outlineJson(document: Json): { lines: string[]; complete: boolean } {
  const shapes = new Map<string, Shape>();
  let complete = true;
  const visit = (value: Json, path: string, depth: number): void => {
    const shape = shapes.get(path) ?? { types: new Set<string>(), count: 0 };
    if (depth > MAX_DEPTH || (shape.count === 0 && shapes.size >= MAX_PATHS)) {
      complete = false;
      return;
    }
    shapes.set(path, shape);
    shape.count += 1;
    shape.types.add(Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value);
    if (Array.isArray(value)) {
      shape.longest = Math.max(shape.longest ?? 0, value.length);
      for (const item of value) visit(item, `${path}[*]`, depth + 1);
    } else if (isObject(value)) {
      const fields = Object.entries(value);
      for (const [key, field] of fields)
        visit(field ?? null, path + (fields.length > MAX_FIELDS ? '.*' : step(key)), depth + 1);
    } else if (value !== null) shape.example ??= JSON.stringify(typeof value === 'string' ? clip(value, 48) : value);
  };
  visit(document, '$', 0);
  return { lines: [...shapes].map(([path, shape]) => describe(path, shape)), complete };
}
