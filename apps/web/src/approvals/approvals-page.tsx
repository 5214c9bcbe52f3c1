import { type Approval, decideApproval, listApprovals } from '@harken/contract';
import { Link, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { refresh } from '../api/client.ts';
import { useAction } from '../api/hooks.ts';
import { usePolled } from '../api/polled.ts';
import { useProject } from '../shell/session.ts';
import { formatMoment, visible } from '../ui/format.ts';
import { Empty, Loaded, Problem } from '../ui/states.tsx';
import { useTitle } from '../ui/title.ts';
import '../record/record.css';

function Asked({ approval, isLinked }: { approval: Approval; isLinked: boolean }): ReactNode {
  const { id, capture, action, state, askedBy, lines, outcome, result, createdAt, expiresAt } = approval;
  const project = useProject().id;
  const decide = useAction(decideApproval, () => refresh(listApprovals));
  const choice = (approve: boolean): object => ({
    'aria-disabled': decide.isPending,
    onClick: () => decide.isPending || decide.mutate({ project, id, approve }),
  });
  return (
    <article className="approval" aria-current={isLinked}>
      <div className="row">
        <h2 className="grow">{action === 'replay' ? 'A replay' : 'An edit at a breakpoint'}</h2>
        <span className={state === 'waiting' ? 'tag warn' : state === 'failed' ? 'tag bad' : 'tag'}>{state}</span>
      </div>
      <p className="muted">
        Asked by {askedBy}, {formatMoment(createdAt)}, for{' '}
        <Link to="/captures/$capture" params={{ capture }}>
          this capture
        </Link>
        .
      </p>
      <ul className="mono">
        {lines.map((line, at) => (
          <li key={`${at} ${line}`}>{visible(line)}</li>
        ))}
      </ul>
      {state === 'waiting' ? (
        <div className="row">
          <button type="button" className="primary" {...choice(true)}>
            Approve
          </button>
          <button type="button" {...choice(false)}>
            Deny
          </button>
          <span className="muted">Until {formatMoment(expiresAt)}</span>
        </div>
      ) : (
        <p role="status">
          {outcome}{' '}
          {result && (
            <Link to="/captures/$capture" params={{ capture: result }} search={{ view: 'requests' }}>
              See the result
            </Link>
          )}
        </p>
      )}
      <Problem error={decide.error} />
    </article>
  );
}

export function ApprovalsPage(): ReactNode {
  const linked = useLocation().hash;
  const approvals = usePolled(listApprovals, { project: useProject().id }, 3000);
  useTitle('Approvals');
  return (
    <div className="page narrow">
      <h1>Approvals</h1>
      <Loaded query={approvals}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title="Nothing is waiting">
              An agent's bulk or unsafe replay, or its edit at a breakpoint, appears here for you to approve.
            </Empty>
          ) : (
            // By age alone, so that a decision does not move another call's button under the pointer.
            items
              .toSorted(
                (a, b) => Number(b.id === linked) - Number(a.id === linked) || b.createdAt.localeCompare(a.createdAt),
              )
              .map((approval) => <Asked key={approval.id} approval={approval} isLinked={approval.id === linked} />)
          )
        }
      </Loaded>
    </div>
  );
}
