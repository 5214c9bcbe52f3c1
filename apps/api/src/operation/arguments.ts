import { type Operation, takesProject } from '@harken/contract';
import { closest, distance } from 'fastest-levenshtein';
import type { z } from 'zod';
import { ApiError } from '../platform/api-error.ts';
import type { Arguments } from './handler.ts';
import { plainMessage } from './validation-messages.ts';

export const invalidArgument = (message: string): ApiError => new ApiError(400, 'invalid_argument', message);

export function isRecord(value: unknown): value is Arguments {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

type OperationInput = Pick<Operation, 'name' | 'input'>;

/**
 * Normalizes a call's arguments. It drops nulls, which language models send for "not given", and accepts `filename` as
 * another name for `capture`.
 */
export function plainArguments(operation: OperationInput, given: Arguments): Arguments {
  const args = new Map(Object.entries(given).filter(([, value]) => value !== null && value !== undefined));
  if (args.has('filename') && 'capture' in operation.input.shape) {
    if (args.has('capture') && args.get('capture') !== args.get('filename')) {
      throw invalidArgument('`filename` is another name for `capture`, and they differ. Pass only `capture`.');
    }
    args.set('capture', args.get('filename')).delete('filename');
  }
  return Object.fromEntries(args);
}

/** Normalizes a call's arguments, and separates `project` from the others. */
export function cleanArguments(operation: Operation, given: Arguments): { args: Arguments; project?: string } {
  const plain = plainArguments(operation, given);
  if (!takesProject(operation)) return { args: plain };
  const { project, ...args } = plain;
  if (project !== undefined && (typeof project !== 'string' || holdsNul(project))) {
    throw invalidArgument("`project` must be a project's id or name.");
  }
  return { args, project };
}

function holdsNul(value: unknown, depth = 0): boolean {
  if (typeof value === 'string') return value.includes('\0');
  // No operation's input is nested this deeply, so validation will refuse such a value anyway.
  if (typeof value !== 'object' || value === null || depth > 8) return false;
  if (Array.isArray(value)) return value.some((item) => holdsNul(item, depth + 1));
  return Object.entries(value).some(([name, item]) => name.includes('\0') || holdsNul(item, depth + 1));
}

/** Refuses arguments that contain a NUL character, because Postgres cannot store one in text. */
export function refuseNul(args: Arguments): void {
  const name = Object.keys(args).find((key) => holdsNul(args[key]));
  if (name !== undefined) throw invalidArgument(`\`${name.slice(0, 60)}\` contains a NUL character. Remove it.`);
}

function describeUnknown(operation: OperationInput, given: string): string {
  const name = given.slice(0, 60);
  const known = Object.keys(operation.input.shape);
  if (known.length === 0) return `Unknown argument \`${name}\`: ${operation.name} takes none.`;
  const plain = name.toLowerCase().replaceAll(/[_-]/g, '');
  // Compare with the start of each known name, so that the typo `staus` suggests `statusCode`.
  const gap = (candidate: string): number => distance(plain, candidate.toLowerCase().slice(0, plain.length + 1));
  const least = Math.min(...known.map(gap));
  const nearest = closest(
    name,
    known.filter((candidate) => gap(candidate) === least),
  );
  const suggestion = least <= plain.length / 2 ? ` Did you mean \`${nearest}\`?` : '';
  return `Unknown argument \`${name}\`.${suggestion} ${operation.name} takes: ${known.join(', ')}.`;
}

function describeIssue(operation: OperationInput, args: Arguments, issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return describeUnknown(operation, issue.keys[0] ?? '');
  const name = issue.path.join('.').slice(0, 100);
  if (issue.path.length === 1 && !Object.hasOwn(args, name)) return `\`${name}\` is required.`;
  return issue.message.startsWith('must ') ? `\`${name}\` ${issue.message}.` : `\`${name}\`: ${issue.message}.`;
}

export function parseArguments(operation: OperationInput, args: Arguments): Arguments {
  const parsed = operation.input.safeParse(args, { error: plainMessage });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 5).map((issue) => describeIssue(operation, args, issue));
  throw invalidArgument(problems.join(' '));
}
