import { listAcceptedChanges, listBaselines, unpinBaseline, withdrawAcceptedChange } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { type OutputOf, useAction, useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { FindingText } from '../../../request/findings/finding-text.tsx';
import { ConfirmButton } from '../../../ui/dialog.tsx';
import { escapeBidi, formatDateTime } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/states.tsx';
import { refreshBaselines } from './baseline-dialog.tsx';

type Pin = OutputOf<typeof listBaselines>['items'][number];
type Acceptance = OutputOf<typeof listAcceptedChanges>['items'][number];

const checkNameOf = ({ repository, name }: Pin | Acceptance): string => [repository, name].filter(Boolean).join(' · ');

function Pinned({ pin }: { pin: Pin }): ReactNode {
  const { id: project, role } = useProject();
  const unpin = useAction(unpinBaseline, refreshBaselines);
  return (
    <tr>
      <td className="wide wrap">
        {pin.deleted ? (
          checkNameOf(pin)
        ) : (
          <Link to="/captures/$capture" params={{ capture: pin.capture }}>
            {checkNameOf(pin)}
          </Link>
        )}{' '}
        <span className="muted">
          pinned by {pin.by}, {formatDateTime(pin.createdAt)}
        </span>
        {pin.deleted && (
          <p className="bad">Its capture was deleted. Its checks fail until you pin another capture, or unpin it.</p>
        )}
      </td>
      <td>
        {role !== 'viewer' && (
          <ConfirmButton
            label="Unpin"
            title={`Unpin the baseline of ${pin.name}?`}
            action={unpin}
            onConfirm={() => unpin.mutate({ project, capture: pin.capture })}
          >
            Its checks will compare with the newest capture that passed on the default branch.
          </ConfirmButton>
        )}
      </td>
    </tr>
  );
}

function AcceptedChange({ change }: { change: Acceptance }): ReactNode {
  const { id: project, role } = useProject();
  const withdraw = useAction(withdrawAcceptedChange, () => refresh(listAcceptedChanges));
  return (
    <tr>
      <td className="wide wrap">
        <span className="mono">{escapeBidi(change.endpoint)}</span> <FindingText text={change.detail} />
        <p className="muted">
          {checkNameOf(change)}, accepted by {change.by}, {formatDateTime(change.createdAt)}
        </p>
      </td>
      <td>
        {role !== 'viewer' && (
          <ConfirmButton
            label="Withdraw"
            title="Withdraw this acceptance?"
            action={withdraw}
            onConfirm={() => withdraw.mutate({ project, id: change.id })}
          >
            This change will be able to fail future checks again.
          </ConfirmButton>
        )}
      </td>
    </tr>
  );
}

function Rows({ label, empty, children }: { label: string; empty: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return <p className="muted">{empty}</p>;
  return (
    <table className="table roomy" aria-label={label}>
      <tbody>{children}</tbody>
    </table>
  );
}

export function CheckSettings(): ReactNode {
  const project = useProject().id;
  return (
    <section>
      <h2>Baselines and accepted changes</h2>
      <Loaded query={useOperation(listBaselines, { project })}>
        {({ items }) => (
          <Rows
            label="Pinned baselines"
            empty="No baseline is pinned, so each check compares with the newest capture that passed on its default branch. To pin a baseline, use the capture's menu."
          >
            {items.map((pin) => (
              <Pinned key={checkNameOf(pin)} pin={pin} />
            ))}
          </Rows>
        )}
      </Loaded>
      <Loaded query={useOperation(listAcceptedChanges, { project })}>
        {({ items }) => (
          <Rows
            label="Accepted changes"
            empty="No change has been accepted. You can accept changes on the page of a failed check."
          >
            {items.map((change) => (
              <AcceptedChange key={change.id} change={change} />
            ))}
          </Rows>
        )}
      </Loaded>
    </section>
  );
}
