// Converts a form into a JSON object of its fields, as MockServer does for JSON and JSONPath matchers.
import { parametersIn } from './as-mockserver.ts';
import type { Pair } from './pairs.ts';

export function isForm(headers: readonly Pair[]): boolean {
  const type = headers.find(([name]) => name.toLowerCase() === 'content-type')?.[1] ?? '';
  return type.includes('application/x-www-form-urlencoded');
}

/** Converts a field to JSON. Text that looks like a number, boolean or null gets that type. */
function fieldAsJson(value: string): string {
  const text = value.trim();
  if (/^(?:true|false|null)$/i.test(text)) return text.toLowerCase();
  if (/^[+-]?\d{1,18}$/.test(text)) return String(BigInt(text));
  if (/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text)))
    return String(Number(text)).replace(/^-?\d+$/, '$&.0');
  return JSON.stringify(text);
}

/** Returns the form as JSON text and not as an object, so that 1 and 1.0 stay different. */
export function formAsJson(form: string): string {
  const fields = new Map<string, string[]>();
  for (const [name, value] of parametersIn(form.replaceAll(';', '&'))) {
    const values = fields.get(name) ?? [];
    values.push(fieldAsJson(value));
    fields.set(name, values);
  }
  const members = Array.from(
    fields,
    ([name, values]) => `${JSON.stringify(name)}:${values.length > 1 ? `[${values.join(',')}]` : values[0]}`,
  );
  return `{${members.join(',')}}`;
}
