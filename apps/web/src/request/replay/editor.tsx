import { downloadBody, getRequest } from '@harken/contract';
import { errorOf } from '@harken/contract/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { api } from '../../data/client.ts';
import { Field, type Fields, onFormSubmit } from '../../ui/form.tsx';
import { ErrorNotice, Loaded } from '../../ui/states.tsx';
import type { OpenEntry, Side } from '../location/open-entry.ts';
import { type Draft, type Edits, editsBetween } from './edits.ts';

/** The maximum length of an edited body that the service accepts. */
const MAX_BODY = 100_000;

async function draftOf(target: OpenEntry['target'], side: Side): Promise<Draft & { hint?: string }> {
  const detail = await api.call(getRequest, { ...target, full: true });
  const { headers, body } = detail[side];
  const response =
    body.state === 'text' && (body.length ?? 0) <= MAX_BODY
      ? await api.send(downloadBody, { ...target, side })
      : undefined;
  if (response && !response.ok) throw await errorOf(response);
  return {
    ...(side === 'request' ? { method: detail.method, url: detail.url } : { status: String(detail.status) }),
    headers: headers.flatMap(({ name, value }) => (name.startsWith(':') ? [] : `${name}: ${value}`)).join('\n'),
    body: (await response?.text()) ?? '',
    hint:
      response || body.state === 'empty'
        ? undefined
        : `The body is ${body.state === 'text' ? 'too long to edit' : body.state}. Whatever you type replaces it.`,
  };
}

function Lines({ label, name, text, hint }: { label: string; name: string; text: string; hint?: string }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        name={name}
        className="mono"
        rows={Math.min(Math.max(text.split('\n').length + 1, 3), 8)}
        spellCheck={false}
        defaultValue={text}
      />
      {hint && <small>{hint}</small>}
    </div>
  );
}

interface EditorProps {
  readonly target: OpenEntry['target'];
  readonly side: Side;
  readonly onSubmit: (edits: Edits, fields: Fields) => void;
  /** Additional fields and the form's buttons. */
  readonly children: ReactNode;
}

export function EntryEditor({ target, side, onSubmit, children }: EditorProps): ReactNode {
  // Load the request only once, because the edits are computed against the values that the user was shown.
  const query = useQuery({
    queryKey: ['draft', side, target.capture, target.index],
    queryFn: () => draftOf(target, side),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  const [problem, setProblem] = useState<Error | null>(null);
  const submit = (draft: Draft, fields: Fields): void => {
    const { text } = fields;
    const line = side === 'request' ? { method: text('method'), url: text('url') } : { status: text('status') };
    setProblem(null);
    try {
      onSubmit(editsBetween(draft, { ...line, headers: text('headers'), body: text('body') }), fields);
    } catch (error) {
      setProblem(error as Error);
    }
  };
  return (
    <Loaded query={query}>
      {(draft) => (
        <form className="form" onSubmit={onFormSubmit((fields) => submit(draft, fields))}>
          <div className="row">
            {side === 'request' ? (
              <>
                <Field label="Method" name="method" className="mono" size={8} defaultValue={draft.method} required />
                <Field label="URL" name="url" className="mono stretch" defaultValue={draft.url} required />
              </>
            ) : (
              <Field
                label="Status"
                name="status"
                type="number"
                min={200}
                max={599}
                defaultValue={draft.status}
                required
              />
            )}
          </div>
          <Lines
            label="Headers"
            name="headers"
            text={draft.headers}
            hint="A handle is replaced with its secret only in its original place. If you move a handle or change the host, no secrets are sent."
          />
          <Lines label="Body" name="body" text={draft.body} hint={draft.hint} />
          <ErrorNotice error={problem} />
          {children}
        </form>
      )}
    </Loaded>
  );
}
