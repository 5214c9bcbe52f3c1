// Parses numeric filter values, such as `>=400`, `5xx`, `100ms..2s` and `1.5MiB`.
import { parseInstant } from '../base/dates.ts';
import { allOf, type Comparison, type Condition, type NumberField } from './condition.ts';
import { FilterError } from './filter-error.ts';

export interface Scale {
  readonly units: Readonly<Record<string, number>>;
  readonly examples: string;
}

export const PLAIN: Scale = { units: { '': 1 }, examples: '404, 5xx or >=400' };
export const INDEX: Scale = { units: { '': 1 }, examples: '12, 12,28 or 10..20' };
export const DURATION: Scale = {
  units: { '': 1, ms: 1, s: 1000, m: 60_000, min: 60_000 },
  examples: '>500ms, <=2s or 1s..5s',
};
/** The units of size. As in Chrome's DevTools, k means 1,000. */
export const SIZE: Scale = {
  units: { '': 1, b: 1, k: 1e3, kb: 1e3, m: 1e6, mb: 1e6, g: 1e9, gb: 1e9, kib: 2 ** 10, mib: 2 ** 20, gib: 2 ** 30 },
  examples: '>100k, <=2MiB or 1k..10k',
};

const COMPARISONS: readonly Comparison[] = ['<=', '>=', '<', '>', '='];

export function amountOf(text: string, { units, examples }: Scale): number {
  const [, digits, unit = ''] = /^(\d{1,15}(?:\.\d{1,15})?|\.\d{1,15})([a-z]*)$/.exec(text.toLowerCase()) ?? [];
  const factor = Object.hasOwn(units, unit) ? units[unit] : undefined;
  if (digits === undefined || factor === undefined)
    throw new FilterError(`"${text}" is not a valid amount. Write it like ${examples}.`);
  return Math.round(Number(digits) * factor * 1e6) / 1e6;
}

export function compare(field: NumberField, comparison: Comparison, value: number): Condition {
  return { type: 'number', field, comparison, value };
}

export function amountCondition(field: NumberField, text: string, scale: Scale): Condition {
  if (text.toLowerCase() === 'unknown' && field !== 'status') return { type: 'unknown', field };
  const [low = '', high, ...more] = text.split('..');
  if (high !== undefined && more.length === 0) {
    return allOf(compare(field, '>=', amountOf(low, scale)), compare(field, '<=', amountOf(high, scale)));
  }
  const comparison = COMPARISONS.find((sign) => text.startsWith(sign));
  return compare(field, comparison ?? '=', amountOf(text.slice(comparison?.length ?? 0), scale));
}

export function statusCondition(text: string): Condition {
  const [, known, open] = /^(?=.{3}$)(\d{1,2})(x{1,2})$/i.exec(text) ?? [];
  if (!known || !open) return amountCondition('status', text, PLAIN);
  const width = 10 ** open.length;
  return allOf(compare('status', '>=', Number(known) * width), compare('status', '<', (Number(known) + 1) * width));
}

export function instantOf(text: string): number {
  const instant = parseInstant(/^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T00:00Z` : text);
  if (!instant)
    throw new FilterError(`"${text}" is not a valid time. Write it like 2026-01-05 or 2026-01-05T09:30:00Z.`);
  return instant.time;
}
