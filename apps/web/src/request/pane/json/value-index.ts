// Indexes the position of each value in JSON text. The tree displays the original text, because parsing it into objects
// would round long numbers, reorder numeric keys and drop repeated keys.
import { JSON_GUARD } from '@harken/analyzer/syntax';
import { visit } from 'jsonc-parser';

/**
 * The index has four numbers per value, in text order: the offsets of its key, start and end, and `after`, which is the
 * number of the first value that is not nested in it.
 */
export const VALUE_FIELD = { key: 0, start: 1, end: 2, after: 3, size: 4 } as const;

const MAX_DEPTH = 500;

class NotJson extends Error {}

/** Builds the index. Returns undefined if the text is not one complete JSON value, or is nested too deeply. */
export function indexValues(text: string): Int32Array<ArrayBuffer> | undefined {
  let valueIndex = new Int32Array(1024);
  let count = 0;
  let key: number | undefined;
  const open: number[] = [];

  function add(start: number, length: number): void {
    if ((count + 1) * VALUE_FIELD.size > valueIndex.length) {
      const larger = new Int32Array(valueIndex.length * 2);
      larger.set(valueIndex);
      valueIndex = larger;
    }
    valueIndex.set([key ?? start, start, start + length, count + 1], count * VALUE_FIELD.size);
    key = undefined;
    count += 1;
  }
  function begin(start: number): void {
    if (open.push(count) > MAX_DEPTH) throw new NotJson();
    add(start, 0);
  }
  function end(offset: number): void {
    valueIndex.set([offset + 1, count], (open.pop() ?? 0) * VALUE_FIELD.size + VALUE_FIELD.end);
  }

  try {
    visit(
      text.replace(JSON_GUARD, (guard) => ' '.repeat(guard.length)),
      {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(_name, offset) {
          key = offset;
        },
        onLiteralValue: (_value, offset, length) => add(offset, length),
        onError() {
          throw new NotJson();
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof NotJson) return undefined;
    throw error;
  }
  return valueIndex.subarray(0, count * VALUE_FIELD.size);
}
