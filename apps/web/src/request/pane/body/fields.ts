// Lays out a form's fields as text, so that they can be searched.
import type { FormField } from '@harken/analyzer/forms';
import type { Span } from '../text/find.ts';

export interface FieldList {
  /** The searchable text, which has each field's name, file name and value on separate lines. */
  readonly text: string;
  readonly rows: { readonly field: FormField; readonly name: Span; readonly fileName: Span; readonly value: Span }[];
}

export function listFields(fields: readonly FormField[]): FieldList {
  let text = '';
  const add = (piece = ''): Span => {
    text += `${piece}\n`;
    return [text.length - piece.length - 1, text.length - 1];
  };
  const rows = fields.map((field) => ({
    field,
    name: add(field.name),
    fileName: add(field.fileName),
    value: add(field.value),
  }));
  return { text, rows };
}
