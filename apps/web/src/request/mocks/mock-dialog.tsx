import { counted } from '@harken/analyzer/plural';
import { mockFromCapture } from '@harken/contract';
import { Link, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useAction } from '../../data/hooks.ts';
import { useProject } from '../../data/session.ts';
import { Snippet } from '../../ui/copy.tsx';
import { CloseButton, Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Checkbox, Field, onFormSubmit } from '../../ui/form.tsx';
import { Notes } from '../../ui/states.tsx';
import { refreshMock } from './refresh.ts';

interface MockProps {
  readonly capture: { readonly id: string };
  /** If this is set, only the request with this index is mocked. */
  readonly index?: number;
  readonly onClose: () => void;
}

export function MockDialog({ capture, index, onClose }: MockProps): ReactNode {
  const project = useProject().id;
  const { filter } = useSearch({ strict: false });
  const mock = useAction(mockFromCapture, refreshMock);
  const submit = onFormSubmit(({ text }) =>
    mock.mutate({
      project,
      capture: capture.id,
      indexes: index === undefined ? undefined : [index],
      filter: text('filter').trim() || undefined,
      keepDelays: text('delays') !== '',
      linksTo: text('links') || undefined,
      origin: text('origin') || undefined,
    }),
  );
  return (
    <Dialog title={index === undefined ? 'Mock this capture' : `Mock request ${index}`} onClose={onClose}>
      {(close) =>
        mock.data ? (
          <>
            <p role="status">
              The mock now answers {counted(mock.data.mockedRequests, 'request')} as recorded.{' '}
              <Link to="/projects/$project/mocks" params={{ project }}>
                See the expectations
              </Link>
            </p>
            <Snippet label="Base URL" text={mock.data.baseUrl} />
            <Notes notes={mock.data.notes} />
            <CloseButton onClick={close} />
          </>
        ) : (
          <form className="form" onSubmit={submit}>
            <p className="muted">
              The project's mock will respond as the server did, with secrets replaced by handles.
            </p>
            {index === undefined && (
              <Field
                label="Filter"
                name="filter"
                className="mono"
                spellCheck={false}
                placeholder="All requests"
                defaultValue={filter}
              />
            )}
            <Checkbox label="Keep the recorded delays" name="delays" />
            <details>
              <summary>For a page in a browser</summary>
              <div className="form">
                <Field
                  label="Point links at"
                  hint="Mocked origins in response bodies are replaced with this URL."
                  name="links"
                  data-argument="linksTo"
                  type="url"
                  placeholder="http://127.0.0.1:4283"
                />
                <Field
                  label="The page's origin"
                  hint="This is needed only for an external MockServer, to allow calls with cookies."
                  name="origin"
                  type="url"
                />
              </div>
            </details>
            <DialogActions label="Mock" tone="primary" action={mock} onCancel={close} />
          </form>
        )
      }
    </Dialog>
  );
}
