// MockServer shows a form to a JSON or JSONPath matcher as an object of its fields.
import { parametersIn } from './as-mockserver.ts';
import type { Pair } from './pairs.ts';

export function isForm(headers: readonly Pair[]): boolean {
  const type = headers.find(([name]) => name.toLowerCase() === 'content-type')?.[1] ?? '';
  return type.includes('application/x-www-form-urlencoded');
}

/** A field that reads as a number or a keyword becomes one. */
function fieldAsJson(value: string): string {
  const text = value.trim();
  if (/^(?:true|false|null)$/i.test(text)) return text.toLowerCase();
  if (/^[+-]?\d{1,18}$/.test(text)) return String(BigInt(text));
  if (/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text)))
    return String(Number(text)).replace(/^-?\d+$/, '$&.0');
  return JSON.stringify(text);
}

/** As text, in which 1 and 1.0 stay apart. */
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
