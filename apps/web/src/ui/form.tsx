import { type ComponentProps, type ReactNode, type SyntheticEvent, useId } from 'react';
import { SaveError, type SaveErrorProps } from './conflict.tsx';
import type { Draft, TextFormat } from './draft.ts';

export interface Fields {
  readonly text: (name: string) => string;
  readonly all: (name: string) => string[];
  readonly reset: () => void;
}

export function fieldsOf(form: HTMLFormElement): Fields {
  const data = new FormData(form);
  const all = (name: string): string[] => data.getAll(name).filter((value) => typeof value === 'string');
  return { all, text: (name) => all(name)[0] ?? '', reset: () => form.reset() };
}

export function onFormSubmit(use: (fields: Fields) => unknown): (event: SyntheticEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    use(fieldsOf(event.currentTarget));
  };
}

/** Parses names that are separated by commas or line breaks, and removes duplicates. */
export function parseNames(text: string): string[] {
  return [...new Set(text.split(/[,\n]/).map((name) => name.trim()))].filter(Boolean);
}

export const NAMES: TextFormat<string[]> = { show: (names) => names.join(', '), read: parseNames };
export const TEXT: TextFormat<string> = { show: (text) => text, read: (text) => text };

interface FormProps {
  readonly action: SaveErrorProps['action'] & { readonly isPending: boolean; readonly isSuccess: boolean };
  readonly draft?: Pick<Draft<object>, 'isChanged' | 'dropConflicts'>;
  readonly submit: string;
  /** The text to show next to the button after a successful submit. */
  readonly done?: string;
  readonly inline?: boolean;
  readonly onSubmit: (fields: Fields) => void;
  readonly children?: ReactNode;
}

export function Form({ action, draft, submit, done, inline, onSubmit, children }: FormProps): ReactNode {
  return (
    <form
      className={inline ? 'form inline' : 'form'}
      onSubmit={onFormSubmit((fields) => action.isPending || onSubmit(fields))}
    >
      {children}
      <div className="row">
        <button type="submit" className="primary" aria-disabled={action.isPending}>
          {submit}
        </button>
        {done && (
          <span role="status" className="muted">
            {action.isSuccess && !draft?.isChanged && done}
          </span>
        )}
      </div>
      <SaveError action={action} draft={draft} />
    </form>
  );
}

export function Field({
  label,
  hint,
  ...input
}: { label: string; hint?: string } & ComponentProps<'input'>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function TextArea({ label, ...area }: { label: string } & ComponentProps<'textarea'>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea id={id} {...area} />
    </div>
  );
}

export function Select({ label, ...select }: { label: string } & ComponentProps<'select'>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} {...select} />
    </div>
  );
}

export function Checkbox({
  label,
  hint,
  ...input
}: { label: string; hint?: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" {...input} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
