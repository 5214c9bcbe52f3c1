import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useCommands } from '../../shared/keyboard/commands.ts';
import type { OpenEntry } from '../location/open-entry.ts';

const ReplayDialog = lazy(async () => ({ default: (await import('./replay-dialog.tsx')).ReplayDialog }));

export function ReplayButton({ target }: Pick<OpenEntry, 'target'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useCommands([{ group: 'Request', title: 'Edit and replay', run: () => setOpen(true) }]);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Replay…
      </button>
      <Suspense>{isOpen && <ReplayDialog target={target} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
