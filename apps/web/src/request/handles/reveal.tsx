import { getCapture, revealSecret } from '@harken/contract';
import { type ReactNode, useState } from 'react';
import { api, detectSignOut } from '../../data/client.ts';
import { useOperation } from '../../data/hooks.ts';
import { useMe, useProject } from '../../data/session.ts';
import { CopyButton } from '../../ui/copy.tsx';
import { formatDateTime } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/states.tsx';
import { useCaptureLocation } from '../location/capture-location.ts';

interface Outcome {
  readonly isPending?: boolean;
  readonly value?: string;
  readonly error?: Error;
}

function Original({ handle, keptUntil }: { handle: string; keptUntil: string }): ReactNode {
  const { target } = useCaptureLocation();
  // Keep the secret in local state. A query or mutation would leave it in a cache after the popover closes.
  const [{ isPending, value, error }, setOutcome] = useState<Outcome>({});
  const isShown = value !== undefined;

  function reveal(): void {
    setOutcome({ isPending: true });
    api.call(revealSecret, { ...target, handle }).then(
      (answer) => setOutcome({ value: answer.value }),
      (failure: Error) => {
        detectSignOut(failure);
        setOutcome({ error: failure });
      },
    );
  }

  return (
    <>
      {isShown && (
        <output className="mono" aria-label="Original" tabIndex={0}>
          {value}
        </output>
      )}
      <div className="row">
        <small className="grow">
          Revealing is recorded in the audit trail.
          <br />
          Kept until {formatDateTime(keptUntil)}.
        </small>
        {isShown && <CopyButton text={value} />}
        <button
          type="button"
          aria-disabled={isPending}
          onClick={() => isPending || (isShown ? setOutcome({}) : reveal())}
        >
          {isShown ? 'Hide' : 'Reveal'}
        </button>
      </div>
      <ErrorNotice error={error ?? null} />
    </>
  );
}

export function Reveal({ handle }: { handle: string }): ReactNode {
  const { data: record } = useOperation(getCapture, useCaptureLocation().target);
  const { email } = useMe();
  const { role } = useProject();
  if (!record) return null;
  return (
    <footer>
      {!record.originalsExpireAt ? (
        <small>This capture keeps no originals, so the secret cannot be revealed.</small>
      ) : role === 'admin' || record.createdBy === email ? (
        <Original handle={handle} keptUntil={record.originalsExpireAt} />
      ) : (
        <small>Only the uploader or a project admin can reveal it.</small>
      )}
    </footer>
  );
}
