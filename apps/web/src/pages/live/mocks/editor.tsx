import { createExpectation, getExpectation } from '@harken/contract';
import { CallError } from '@harken/contract/client';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../../data/client.ts';
import { useProject } from '../../../data/session.ts';
import { refreshMock } from '../../../request/mocks/refresh.ts';
import { Dialog, DialogActions } from '../../../ui/dialog.tsx';
import { Checkbox, Field, type Fields, onFormSubmit, TextArea } from '../../../ui/form.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { DRAFT_FIELDS, type Draft, draftOf, mergeEdits, parseExpectation, type StoredExpectation } from './draft.ts';
import { CODE_INPUT, MatcherFields } from './matcher-fields.tsx';

interface Start {
  /** The stored values at the time that editing began. */
  readonly opened: Draft;
  /** The initial values of the fields. */
  readonly draft: Draft;
}

interface FormProps extends Start {
  readonly stored: StoredExpectation;
  readonly restart: (start: Start) => void;
  readonly close: () => void;
}

function EditorForm({ stored, opened, draft, restart, close }: FormProps): ReactNode {
  const project = useProject().id;
  const [isDropped, setDropped] = useState(Boolean(draft.drop));
  const [mergedWithTheirs, setMergedWithTheirs] = useState<Start>();
  const save = useMutation({
    mutationFn: async ({ text }: Fields) => {
      const edited = Object.fromEntries(DRAFT_FIELDS.map((name) => [name, text(name)])) as Draft;
      if (!stored.id) return api.call(createExpectation, { ...parseExpectation(edited, stored), project });
      // MockServer can only replace an entire expectation, so merge the edits into its latest version.
      const current = await api.call(getExpectation, { project, id: stored.id });
      const merged = mergeEdits(opened, edited, draftOf(current));
      if (!merged.hasConflict)
        return api.call(createExpectation, { ...parseExpectation(merged.draft, current), project });
      setMergedWithTheirs({ opened: draftOf(current), draft: merged.draft });
      throw new CallError(409, 'edit_conflict', 'Someone changed this expectation after you opened it.');
    },
    onSuccess: () => refreshMock().then(close),
  });
  const count = { type: 'number', min: 1, placeholder: 'No limit' } as const;
  return (
    <form className="form" onSubmit={onFormSubmit(save.mutate)}>
      <MatcherFields draft={draft} />
      <div className="fields mock-numbers">
        <Field
          label="Status"
          name="status"
          type="number"
          min={200}
          max={999}
          required
          disabled={isDropped}
          defaultValue={draft.status}
        />
        <Field label="Delay (ms)" name="delay" type="number" min={0} defaultValue={draft.delay} />
        <Field label="Times" name="times" defaultValue={draft.times} {...count} />
        <Field label="Lasts (s)" name="life" data-argument="timeToLive" defaultValue={draft.life} {...count} />
        <Field label="Priority" name="priority" type="number" required defaultValue={draft.priority} />
      </div>
      <TextArea
        label="Response headers"
        name="headers"
        rows={3}
        placeholder="content-type: application/json"
        disabled={isDropped}
        defaultValue={draft.headers}
        {...CODE_INPUT}
      />
      <TextArea
        label="Response body"
        name="body"
        rows={6}
        disabled={isDropped}
        defaultValue={draft.body}
        {...CODE_INPUT}
      />
      <Checkbox
        label="Close the connection, and send nothing"
        name="drop"
        checked={isDropped}
        onChange={({ target }) => setDropped(target.checked)}
      />
      <DialogActions
        label="Save"
        tone="primary"
        action={save}
        draft={mergedWithTheirs && { dropConflicts: () => restart(mergedWithTheirs) }}
        onCancel={close}
      />
    </form>
  );
}

function Editing({ stored, close }: { stored: StoredExpectation; close: () => void }): ReactNode {
  const [{ round, ...start }, setStart] = useState(() => ({
    round: 0,
    opened: draftOf(stored),
    draft: draftOf(stored),
  }));
  const restart = (next: Start): void => setStart({ ...next, round: round + 1 });
  return <EditorForm key={round} {...start} stored={stored} restart={restart} close={close} />;
}

function Existing({ id, close }: { id: string; close: () => void }): ReactNode {
  const input = { project: useProject().id, id };
  const query = useQuery({
    queryKey: [getExpectation.name, input],
    queryFn: ({ signal }) => api.call(getExpectation, input, { signal }),
    // Do not cache the result, or a reopened form would show the values from before the last save.
    gcTime: 0,
    staleTime: Infinity,
  });
  return <Loaded query={query}>{(stored) => <Editing stored={stored} close={close} />}</Loaded>;
}

/** Edits the stored expectation if `start` has an id. Otherwise creates a new one, prefilled from `start`. */
export function Editor({ start, onClose }: { start: StoredExpectation; onClose: () => void }): ReactNode {
  return (
    <Dialog title={start.id ? 'Edit the expectation' : 'New expectation'} className="mock-dialog" onClose={onClose}>
      {(close) => (start.id ? <Existing id={start.id} close={close} /> : <Editing stored={start} close={close} />)}
    </Dialog>
  );
}
