import { counted } from '@harken/analyzer/plural';
import {
  acceptChanges,
  type Check,
  getCapture,
  getCheck,
  isAcceptable,
  listAcceptedChanges,
  listCaptures,
} from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction, useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { FindingText } from '../../../request/findings/finding-text.tsx';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { DialogActions, DialogButton } from '../../../ui/dialog.tsx';
import { escapeBidi, formatDateTime } from '../../../ui/format.ts';
import { Empty, Loaded, Notes } from '../../../ui/states.tsx';
import { Examples } from '../../analysis/compare/examples.tsx';

const SOURCES = {
  given: 'the capture that was given',
  pinned: 'the pinned baseline',
  'default branch': 'the newest that passed on the default branch',
};

function AcceptButton({ count, name }: { count: number; name: string }): ReactNode {
  const { target } = useCaptureLocation();
  const accept = useAction(acceptChanges, () => refresh(getCheck, getCapture, listCaptures, listAcceptedChanges));
  return (
    <DialogButton label="Accept as intended…" title={`Accept ${counted(count, 'change')}?`}>
      {(close) => (
        <>
          <p>
            The changes are accepted in your name, and will not fail future checks of {name}. Run the CI job again to
            make it pass.
          </p>
          <DialogActions
            label="Accept"
            tone="primary"
            action={accept}
            onConfirm={() => accept.mutate(target)}
            onCancel={close}
          />
        </>
      )}
    </DialogButton>
  );
}

function Report({ check }: { check: Check }): ReactNode {
  const project = useProject();
  const { verdict, baseline, items, repository, name, runUrl, hostMap = {} } = check;
  const search = {
    base: baseline?.capture,
    head: check.capture,
    hosts: Object.entries(hostMap)
      .map((pair) => pair.join('='))
      .join(', '),
  };
  const acceptable = items.filter(isAcceptable).length;
  return (
    <>
      <section className="opening" aria-label="Verdict">
        <div className="row">
          <h2 className={verdict === 'failed' ? 'grow bad' : 'grow'}>
            The check {verdict}
            {check.reportOnly && verdict === 'failed' && ', but it is set to report only'}
          </h2>
          {acceptable > 0 && project.role !== 'viewer' && <AcceptButton count={acceptable} name={name} />}
        </div>
        <p className="muted">
          {[repository, name, formatDateTime(check.checkedAt)].filter(Boolean).join(' · ')}{' '}
          {runUrl && (
            <a href={runUrl} rel="noreferrer">
              The run
            </a>
          )}
        </p>
        {baseline && (
          <p>
            <Link to="/projects/$project/compare" params={{ project: project.id }} search={search}>
              Compared
            </Link>{' '}
            with{' '}
            <Link to="/captures/$capture" params={{ capture: baseline.capture }}>
              {SOURCES[baseline.source]}
            </Link>
            {baseline.commit && (
              <>
                {' '}
                at <code>{baseline.commit.slice(0, 12)}</code>
              </>
            )}
            .
          </p>
        )}
      </section>
      {items.length === 0 ? (
        <Empty title={baseline ? 'Nothing changed' : 'Nothing was compared'}>
          If you set budgets in harken.config.json, their results appear here.
        </Empty>
      ) : (
        <table className="table changes stacked" aria-label="Results">
          <thead>
            <tr>
              <th>Result</th>
              <th>Kind</th>
              <th>Where and what</th>
              <th>Requests</th>
            </tr>
          </thead>
          <tbody>
            {items.map(({ outcome, kind, subject, detail, acceptedBy, baseEntries, headEntries }, position) => (
              <tr key={position}>
                <td>
                  <span className={outcome === 'failed' ? 'tag bad' : 'tag'}>{outcome}</span>
                </td>
                <td>{kind}</td>
                <td className="wide wrap">
                  <span className="mono">{escapeBidi(subject)}</span>
                  <p>
                    <FindingText text={detail} />{' '}
                    {acceptedBy && <span className="muted">Accepted by {acceptedBy}.</span>}
                  </p>
                </td>
                <td>
                  <Examples search={search} baseIndex={baseEntries?.[0]} headIndex={headEntries?.[0]} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Notes notes={check.notes} />
    </>
  );
}

export function CheckView(): ReactNode {
  return (
    <div className="scroll check-view">
      <Loaded query={useOperation(getCheck, useCaptureLocation().target)}>{(check) => <Report check={check} />}</Loaded>
    </div>
  );
}
