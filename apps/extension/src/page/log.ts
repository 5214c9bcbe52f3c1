// Formats the arguments of a console call in the same way as a browser's console.
import type { Level } from '@harken/contract';
import type { SerializedValue } from './describe.ts';

const LEVELS: Record<string, Level> = {
  debug: 'debug',
  verbose: 'debug',
  info: 'info',
  warn: 'warning',
  warning: 'warning',
  error: 'error',
  assert: 'error',
};

export const levelOf = (method: string): Level => LEVELS[method] ?? 'log';

/**
 * Returns a value's display text. Errors and elements are serialized as JSON strings, whose quotes are removed here.
 */
function shown({ type, text, isCut }: SerializedValue): string {
  return type !== 'string' && text.startsWith('"') && !isCut ? String(JSON.parse(text)) : text;
}

export function logText([first, ...rest]: SerializedValue[]): string {
  if (!first) return '';
  const fill = (mark: string): string => {
    if (mark === '%%') return '%';
    const argument = rest.shift();
    if (!argument) return mark;
    return mark === '%c' ? '' : shown(argument);
  };
  const start = first.type === 'string' && rest.length > 0 ? first.text.replace(/%[sdifoOc%]/g, fill) : shown(first);
  return [start, ...rest.map(shown)].join(' ');
}
