import { counted } from '@harken/analyzer/plural';
import { type CaptureRow, deleteCapture, listCaptures } from '@harken/contract';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { queryClient, refresh } from '../../../data/client.ts';
import { useAction } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { dismissStored } from '../../../shared/uploads/upload-queue.ts';
import { Dialog, DialogActions } from '../../../ui/dialog.tsx';
import { hasStatus } from '../../../ui/errors.ts';

interface DeleteProps {
  readonly capture: CaptureRow;
  /** Whether the user is currently on this capture's page. */
  readonly isOpen: boolean;
  readonly onClose: () => void;
}

export function DeleteDialog({ capture: { id, name, entryCount, baseline }, isOpen, onClose }: DeleteProps): ReactNode {
  const project = useProject().id;
  const navigate = useNavigate();
  const remove = useAction(deleteCapture, async () => {
    dismissStored(id);
    // Drop inactive cached results, because any of them may contain requests of the deleted capture.
    queryClient.removeQueries({ type: 'inactive' });
    await (isOpen ? navigate({ to: '/projects/$project', params: { project }, replace: true }) : refresh(listCaptures));
    // Remove this capture's queries rather than refetching them, which would only return "not found".
    queryClient.removeQueries({ predicate: ({ queryHash }) => queryHash.includes(id) });
  });
  // Someone may have pinned the capture as a baseline since the page was loaded. The service then refuses the first
  // try.
  const [wasRefused, setRefused] = useState(false);
  const isBaseline = baseline === true || wasRefused;
  const onError = (error: Error): void => {
    if (!hasStatus(error, 409) || error.code !== 'pinned_baseline') return;
    setRefused(true);
    remove.reset();
  };
  return (
    <Dialog title={`Delete “${name}”?`} onClose={onClose}>
      {(close) => (
        <>
          <p>This deletes {counted(entryCount, 'request')} for everyone, and cannot be undone.</p>
          {isBaseline && (
            <p role="alert" className="notice warn">
              This capture is a pinned baseline. Its checks will fail until another capture is pinned, or the pin is
              removed.
            </p>
          )}
          <DialogActions
            label={isBaseline ? 'Delete the baseline' : 'Delete'}
            tone="danger"
            action={remove}
            onCancel={close}
            onConfirm={() => remove.mutate({ project, capture: id, confirm: isBaseline || undefined }, { onError })}
          />
        </>
      )}
    </Dialog>
  );
}
