import { diagnoseCapture, getLinkTemplates, type LinkTemplates, setLinkTemplates } from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction, useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { type TextFormat, useDraft } from '../../../ui/draft.ts';
import { Field, Form } from '../../../ui/form.tsx';
import { Loaded } from '../../../ui/states.tsx';

const TEMPLATE: TextFormat<string | null> = { show: (value) => value ?? '', read: (text) => text.trim() || null };

function TemplatesForm({ templates }: { templates: LinkTemplates }): ReactNode {
  const { id: project, role } = useProject();
  const draft = useDraft(templates);
  const save = useAction(setLinkTemplates, () => refresh(getLinkTemplates, diagnoseCapture).then(draft.clear));
  // The service ignores an argument that is null, and removes a template that is empty.
  const changes = Object.fromEntries(Object.entries(draft.changes).map(([name, template]) => [name, template ?? '']));
  const submit = (): void => save.mutate({ project, ...changes, expected: draft.expected });
  return (
    <fieldset disabled={role !== 'admin'}>
      <Form action={save} draft={draft} submit="Save links" done="Saved." onSubmit={submit}>
        <Field
          label="Link to logs"
          className="mono"
          placeholder="https://logs.example.test/search?q={requestId}"
          hint="It must contain {requestId}."
          {...draft.text('logs', TEMPLATE)}
        />
        <Field
          label="Link to a trace"
          className="mono"
          placeholder="https://jaeger.example.test/trace/{traceId}"
          hint="It must contain {traceId}."
          {...draft.text('trace', TEMPLATE)}
        />
      </Form>
    </fieldset>
  );
}

export function LinkSettings(): ReactNode {
  return (
    <section>
      <h2>Links to logs and traces</h2>
      <p className="muted">
        A finding uses these templates to open your own tools. Both can also contain <code>{'{time}'}</code>, which is
        the request's ISO time, and <code>{'{from}'}</code> and <code>{'{to}'}</code>, which are five minutes before and
        after it in epoch milliseconds.
      </p>
      <Loaded query={useOperation(getLinkTemplates, { project: useProject().id })}>
        {(templates) => <TemplatesForm templates={templates} />}
      </Loaded>
    </section>
  );
}
