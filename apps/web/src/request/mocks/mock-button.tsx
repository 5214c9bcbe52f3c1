import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useCommands } from '../../shared/keyboard/commands.ts';

export const MockDialog = lazy(async () => ({ default: (await import('./mock-dialog.tsx')).MockDialog }));

export function MockButton({ target: { capture, index } }: { target: { capture: string; index: number } }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useCommands([{ group: 'Request', title: 'Mock this request', run: () => setOpen(true) }]);
  return (
    <>
      <button type="button" className="optional" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Mock…
      </button>
      <Suspense>
        {isOpen && <MockDialog capture={{ id: capture }} index={index} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
