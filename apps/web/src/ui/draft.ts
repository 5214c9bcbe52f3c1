// Tracks a form's unsaved edits to stored values, which another form or another person may change at the same time.
import { type ChangeEvent, useState } from 'react';

interface Edit {
  /** The stored value at the time that the user began to edit it. */
  readonly was: unknown;
  readonly value: unknown;
  /** The text exactly as the user typed it. */
  readonly text?: string;
}

/** Converts between a value and its text in an input. */
export interface TextFormat<Value> {
  readonly show: (value: Value) => string;
  readonly read: (text: string) => Value;
}

type OnChange = (event: ChangeEvent<HTMLInputElement>) => void;
type KeysOf<Values, Value> = { [Name in keyof Values]: Values[Name] extends Value ? Name : never }[keyof Values];

export interface Draft<Values> {
  /** The values to show. A field that has not been edited shows the latest stored value. */
  readonly values: Values;
  /** The values of only the fields that the user changed. */
  readonly changes: Partial<Values>;
  /** The previous values of the changed fields, which the service uses to detect a conflict. */
  readonly expected: Partial<Values>;
  readonly isChanged: boolean;
  readonly set: <Name extends keyof Values>(name: Name, value: Values[Name]) => void;
  readonly text: <Name extends keyof Values>(
    name: Name,
    notation: TextFormat<Values[Name]>,
  ) => { name: string; value: string; onChange: OnChange };
  readonly check: (name: KeysOf<Values, boolean>) => { checked: boolean; onChange: OnChange };
  readonly clear: () => void;
  /** Discards the edits to fields that someone else has changed, and keeps the other edits. */
  readonly dropConflicts: () => void;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function useDraft<Values extends object>(stored: Values): Draft<Values> {
  const [edits, setEdits] = useState<ReadonlyMap<keyof Values, Edit>>(new Map());
  const changed = [...edits].filter(([, { was, value }]) => !isSame(was, value));
  const pick = (side: 'was' | 'value'): Partial<Values> =>
    Object.fromEntries(changed.map(([name, edit]) => [name, edit[side]])) as Partial<Values>;
  const values = { ...stored, ...pick('value') };
  const isEdited = (name: keyof Values): boolean => changed.some(([each]) => each === name);
  const edit = (name: keyof Values, value: unknown, text?: string): void =>
    setEdits(new Map(edits).set(name, { was: isEdited(name) ? edits.get(name)?.was : stored[name], value, text }));
  const typedIn = (name: keyof Values): string | undefined =>
    isSame(edits.get(name)?.value, values[name]) ? edits.get(name)?.text : undefined;
  return {
    values,
    changes: pick('value'),
    expected: pick('was'),
    isChanged: changed.length > 0,
    set: edit,
    text: (name, { show, read }) => ({
      name: String(name),
      value: typedIn(name) ?? show(values[name]),
      // If the text is back to its original, use the stored value. Parsing the text would split a list item that
      // contains a comma.
      onChange: ({ target: { value: text } }) =>
        edit(name, text === show(stored[name]) ? stored[name] : read(text), text),
    }),
    check: (name) => ({ checked: values[name] === true, onChange: ({ target }) => edit(name, target.checked) }),
    clear: () => setEdits(new Map()),
    dropConflicts: () => setEdits(new Map(changed.filter(([name, { was }]) => isSame(was, stored[name])))),
  };
}
