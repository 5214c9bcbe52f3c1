import { counted } from '@harken/analyzer/plural';
import { listCaptures, MAX_REPLAYED, type ReplayResult, replayRequests } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import { Fragment, type ReactNode } from 'react';
import { refresh } from '../../data/client.ts';
import { useAction } from '../../data/hooks.ts';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Checkbox, Field, type Fields } from '../../ui/form.tsx';
import { escapeBidi, formatDuration } from '../../ui/format.ts';
import { Notes } from '../../ui/states.tsx';
import { Status } from '../../ui/status.tsx';
import type { OpenEntry } from '../location/open-entry.ts';
import { Allowed } from './allowed.tsx';
import { EntryEditor } from './editor.tsx';
import { type Edits, parseIndexes } from './edits.ts';
import '../../ui/styles/live.css';

function Results({
  replayed: { capture, results = [], notes },
  onLeave,
}: {
  replayed: ReplayResult;
  onLeave: () => void;
}): ReactNode {
  return (
    <div role="status" ref={(element) => element?.scrollIntoView({ block: 'nearest' })}>
      <table className="table" aria-label="Results">
        <thead>
          <tr>
            <th>Part</th>
            <th>Recorded</th>
            <th>Now</th>
          </tr>
        </thead>
        <tbody>
          {results.map(
            ({ index, method, url, status, error, duration, differences, differenceCount, bodyCompared }) => (
              <Fragment key={index}>
                <tr className="group">
                  <th colSpan={3} className="wrap">
                    <Status status={status} error={error} />{' '}
                    <Link
                      className="mono"
                      to="/captures/$capture/requests/$index"
                      params={{ capture, index: String(index) }}
                      onClick={onLeave}
                    >
                      {method} {escapeBidi(url)}
                    </Link>{' '}
                    <span className="muted">
                      {formatDuration(duration)}, {counted(differenceCount, 'difference')}
                      {bodyCompared === false && ' in the status and headers. The bodies were not compared'}
                    </span>
                  </th>
                </tr>
                {differences.map(({ part, path = '', base, head }) => (
                  <tr key={`${part} ${path}`}>
                    <td className="wrap">
                      {part} <span className="mono">{escapeBidi(path)}</span>
                    </td>
                    <td className="mono wrap">{escapeBidi(base ?? '—')}</td>
                    <td className="mono wrap">{escapeBidi(head ?? '—')}</td>
                  </tr>
                ))}
              </Fragment>
            ),
          )}
        </tbody>
      </table>
      <Notes notes={notes} />
    </div>
  );
}

export function ReplayDialog({ target, onClose }: Pick<OpenEntry, 'target'> & { onClose: () => void }): ReactNode {
  const replay = useAction(replayRequests, () => refresh(listCaptures));
  const { index, ...capture } = target;
  const send = (edits: Edits, { text }: Fields): void =>
    replay.mutate({
      ...capture,
      ...edits,
      indexes: parseIndexes(text('indexes'), MAX_REPLAYED),
      editIndex: text('everywhere') ? undefined : index,
      origin: text('origin') || undefined,
      followRedirects: text('redirects') !== '',
    });
  return (
    <Dialog title={`Replay request ${index}`} className="roomy-dialog" onClose={onClose}>
      {(close) => (
        <Allowed action="replay">
          <EntryEditor target={target} side="request" onSubmit={send}>
            <div className="row">
              <Field
                label="Requests to send, in order"
                name="indexes"
                className="mono stretch"
                defaultValue={index}
                required
                onInput={({ currentTarget: field }) =>
                  field.setCustomValidity(
                    parseIndexes(field.value, MAX_REPLAYED)?.includes(index)
                      ? ''
                      : `Enter up to ${MAX_REPLAYED} request numbers, such as 3, 5-7. Include request ${index}.`,
                  )
                }
              />
              <Field
                label="Send them to another origin"
                name="origin"
                type="url"
                className="mono stretch"
                placeholder="https://staging.shop.test"
              />
            </div>
            <Checkbox label="Change the headers of all of them" name="everywhere" />
            <Checkbox label="Follow redirects" name="redirects" />
            <DialogActions label="Send" tone="primary" action={replay} onCancel={close} />
          </EntryEditor>
          {replay.data && <Results replayed={replay.data} onLeave={close} />}
        </Allowed>
      )}
    </Dialog>
  );
}
