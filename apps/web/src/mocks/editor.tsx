import { createExpectation, getExpectation } from '@harken/contract';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client.ts';
import { useAnswer } from '../api/hooks.ts';
import { useProject } from '../shell/session.ts';
import { Decision, Dialog } from '../ui/dialog.tsx';
import { Area, Check, Field, type Fields, submitting } from '../ui/form.tsx';
import { Loaded } from '../ui/states.tsx';
import { DRAFT_FIELDS, type Draft, draftOf, expectationIn, type Stored } from './draft.ts';
import { MatcherFields, WIRE } from './matcher-fields.tsx';
import { refreshMock } from './refresh.ts';

function EditorForm({ stored, close }: { stored: Stored; close: () => void }): ReactNode {
  const project = useProject().id;
  const [draft] = useState(() => draftOf(stored));
  const [isDropped, setDropped] = useState(Boolean(draft.drop));
  const save = useMutation({
    mutationFn: async ({ text }: Fields) => {
      const edited = Object.fromEntries(DRAFT_FIELDS.map((name) => [name, text(name)])) as Draft;
      return api.call(createExpectation, { ...expectationIn(edited, stored), project });
    },
    onSuccess: () => refreshMock().then(close),
  });
  const count = { type: 'number', min: 1, placeholder: 'No limit' } as const;
  return (
    <form className="form" onSubmit={submitting(save.mutate)}>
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
        <Field label="Lasts (s)" name="life" defaultValue={draft.life} {...count} />
        <Field label="Priority" name="priority" type="number" required defaultValue={draft.priority} />
      </div>
      <Area
        label="Response headers"
        name="headers"
        rows={3}
        placeholder="content-type: application/json"
        disabled={isDropped}
        defaultValue={draft.headers}
        {...WIRE}
      />
      <Area label="Response body" name="body" rows={6} disabled={isDropped} defaultValue={draft.body} {...WIRE} />
      <Check
        label="Close the connection, and send nothing"
        name="drop"
        checked={isDropped}
        onChange={({ target }) => setDropped(target.checked)}
      />
      <Decision label="Save" tone="primary" action={save} onCancel={close} />
    </form>
  );
}

function Existing({ id, close }: { id: string; close: () => void }): ReactNode {
  return (
    <Loaded query={useAnswer(getExpectation, { project: useProject().id, id })}>
      {(stored) => <EditorForm stored={stored} close={close} />}
    </Loaded>
  );
}

/** With an id it edits that expectation, and otherwise begins a new one from the rest. */
export function Editor({ start, onClose }: { start: Stored; onClose: () => void }): ReactNode {
  return (
    <Dialog title={start.id ? 'Edit the expectation' : 'New expectation'} className="mock-dialog" onClose={onClose}>
      {(close) => (start.id ? <Existing id={start.id} close={close} /> : <EditorForm stored={start} close={close} />)}
    </Dialog>
  );
}
