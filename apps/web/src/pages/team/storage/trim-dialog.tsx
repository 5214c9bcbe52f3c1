import { counted } from '@harken/analyzer/plural';
import { type CaptureRow, deleteRequests } from '@harken/contract';
import type { Arguments } from '@harken/contract/client';
import { useSearch } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { Dialog, DialogActions } from '../../../ui/dialog.tsx';
import { withoutApiAdvice } from '../../../ui/errors.ts';
import { Checkbox, Field, type Fields, onFormSubmit, parseNames } from '../../../ui/form.tsx';
import { parseLocalTime } from '../../../ui/local-time.ts';
import { KIB, parseSize } from '../../../ui/size-units.ts';
import { clearCacheAfterDeletion, describeFreed } from './freed.ts';

function choiceIn({ text }: Fields): Omit<Arguments<typeof deleteRequests.input>, 'capture'> {
  const list = (name: string): string[] | undefined => (text(name).trim() ? parseNames(text(name)) : undefined);
  return {
    filter: text('filter').trim() || undefined,
    except: text('except').trim() || undefined,
    after: parseLocalTime(text('after')),
    before: parseLocalTime(text('before')),
    bodiesOnly: text('bodies') !== '',
    minSize: parseSize(text('size'), KIB),
    mimeTypes: list('types'),
    exceptMimeTypes: list('kept'),
  };
}

/** Deletes only what it has just counted. After any edit, the user must count again. */
function TrimForm({ capture, close }: { capture: string; close: () => void }): ReactNode {
  const project = useProject().id;
  const { filter } = useSearch({ strict: false });
  const [bodiesOnly, setBodiesOnly] = useState(false);
  const count = useAction(deleteRequests);
  const remove = useAction(deleteRequests, () => clearCacheAfterDeletion().then(close));
  const preview = count.data && describeFreed(count.data);
  const submit = onFormSubmit((fields) =>
    (preview ? remove : count).mutate({
      ...choiceIn(fields),
      project,
      capture,
      dryRun: !preview,
      confirm: count.data?.notes !== undefined,
    }),
  );
  const wire = { className: 'mono', spellCheck: false } as const;
  return (
    <form className="form" onSubmit={submit} onChange={count.reset}>
      <Field
        label="Filter"
        name="filter"
        placeholder="domain:ads.example OR mime-type:image"
        defaultValue={filter}
        {...wire}
      />
      <Field label="Except" name="except" placeholder="is:failed" {...wire} />
      <Field label="From" name="after" type="datetime-local" step={1} />
      <Field label="Until" name="before" type="datetime-local" step={1} />
      <Checkbox
        label="Only their bodies and messages"
        name="bodies"
        checked={bodiesOnly}
        onChange={({ target }) => setBodiesOnly(target.checked)}
      />
      {bodiesOnly && (
        <>
          <Field label="At least (KiB)" name="size" data-argument="minSize" type="number" min={0} step="any" />
          <Field
            label="Only these types"
            name="types"
            data-argument="mimeTypes"
            placeholder="image/*, font/*"
            {...wire}
          />
          <Field
            label="Not these types"
            name="kept"
            data-argument="exceptMimeTypes"
            placeholder="application/json"
            {...wire}
          />
        </>
      )}
      {count.data && (
        <p role="status" className="notice warn">
          {preview
            ? `This deletes ${preview} for everyone, and cannot be undone. The capture keeps ${counted(count.data.remainingRequests, 'request')}.`
            : 'Nothing matches.'}
        </p>
      )}
      {count.data?.notes?.map((note) => (
        <p key={note} role="alert" className="notice warn">
          {withoutApiAdvice(note)}
        </p>
      ))}
      <DialogActions
        label={preview ? 'Delete' : 'Count'}
        tone={preview ? 'danger' : 'primary'}
        action={preview ? remove : count}
        onCancel={close}
      />
    </form>
  );
}

export function TrimDialog({ capture, onClose }: { capture: CaptureRow; onClose: () => void }): ReactNode {
  return (
    <Dialog title={`Delete part of “${capture.name}”`} onClose={onClose}>
      {(close) => <TrimForm capture={capture.id} close={close} />}
    </Dialog>
  );
}
