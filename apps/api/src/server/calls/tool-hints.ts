// Errors and notes often tell an agent which tool to call next. That means nothing to a person in the dashboard, so
// sentences that name an operation are removed from what a signed-in person gets.
import { operations } from '@harken/contract';
import type { Arguments } from '../../operation/handler.ts';

// `navigate` is left out, because it is also an ordinary word.
const NAMES = operations.map(({ name }) => name).filter((name) => name.includes('_'));
const NAMES_AN_OPERATION = new RegExp(`(?:^|\\s)(?:${NAMES.join('|')})(?:$|[\\s.,])`);

export function withoutToolHints(text: string): string {
  return text
    .split(/(?<=\.) /)
    .filter((sentence) => !NAMES_AN_OPERATION.test(sentence))
    .join(' ');
}

/** Removes the hints from an answer's `notes`, and drops a note that was nothing else. */
export function answerWithoutToolHints(output: Arguments): Arguments {
  if (!Array.isArray(output.notes)) return output;
  const notes = output.notes.map((note: unknown) => (typeof note === 'string' ? withoutToolHints(note) : note));
  return { ...output, notes: notes.filter((note) => note !== '') };
}
