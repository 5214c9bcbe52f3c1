import { evaluateJs, listBrowsers, MOVES, navigate } from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { Form, onFormSubmit, TextArea } from '../../../ui/form.tsx';
import { escapeBidi } from '../../../ui/format.ts';
import { ErrorNotice, Notes } from '../../../ui/states.tsx';
import type { ConnectedTab } from './browser-page.tsx';

const LABELS = { reload: 'Reload', back: 'Back', forward: 'Forward' };

export function NavigationBar({ target: { id: target, url } }: { target: ConnectedTab }): ReactNode {
  const project = useProject().id;
  const move = useAction(navigate, () => refresh(listBrowsers));
  return (
    <div className="form">
      <form
        className="row"
        onSubmit={onFormSubmit(({ text }) => move.isPending || move.mutate({ project, target, url: text('url') }))}
      >
        {MOVES.map((action) => (
          <button
            key={action}
            type="button"
            aria-disabled={move.isPending}
            onClick={() => move.isPending || move.mutate({ project, target, action })}
          >
            {LABELS[action]}
          </button>
        ))}
        <input
          key={url}
          className="grow mono"
          type="url"
          name="url"
          aria-label="The tab's address"
          defaultValue={url}
          required
        />
        <button type="submit" aria-disabled={move.isPending}>
          Go
        </button>
      </form>
      <ErrorNotice error={move.error} />
      <Notes notes={move.data?.notes} />
    </div>
  );
}

export function Script({ target: { id: target, allowsScripts } }: { target: ConnectedTab }): ReactNode {
  const project = useProject().id;
  const run = useAction(evaluateJs);
  const { data } = run;
  return (
    <div className="form target-pane">
      {!allowsScripts && <p className="note">Scripts are off for this tab. Allow them in the extension's popup.</p>}
      <Form
        action={run}
        submit="Run"
        onSubmit={({ text }) => run.mutate({ project, target, expression: text('expression') })}
      >
        <TextArea
          label="Expression"
          name="expression"
          className="mono"
          rows={3}
          placeholder="document.title"
          required
        />
      </Form>
      {data && <pre role="status">{escapeBidi(data.start ?? JSON.stringify(data.value, null, 2) ?? data.type)}</pre>}
      <Notes notes={data?.notes} />
    </div>
  );
}
