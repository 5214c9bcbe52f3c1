import { type ReactNode, Suspense, useState } from 'react';
import { useCommands } from '../../shared/keyboard/commands.ts';
import type { OpenEntry } from '../location/open-entry.ts';
import { CodeDialog } from './lazy-dialog.ts';

export function CopyAs({ target }: Pick<OpenEntry, 'target'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useCommands([{ group: 'Request', title: 'Copy as curl or code', run: () => setOpen(true) }]);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Copy as…
      </button>
      {isOpen && (
        <Suspense>
          <CodeDialog
            kind="request"
            title={`Copy request ${target.index} as`}
            request={target}
            onClose={() => setOpen(false)}
          />
        </Suspense>
      )}
    </>
  );
}
