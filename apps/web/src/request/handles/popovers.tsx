import { lazy, type ReactNode, Suspense, useCallback, useState } from 'react';
import { useCaptureLocation } from '../location/capture-location.ts';
import { type OpenHandle, OpenHandleContext } from './chip.tsx';
import type { Handles } from './facts.ts';
import type { OpenPopover } from './popover.tsx';

const HandlePopover = lazy(async () => ({ default: (await import('./popover.tsx')).HandlePopover }));

/** One popover serves every chip: those in the code view are not React's, and those in a long list come and go. */
export function HandlePopovers({
  handles,
  at: usual = null,
  children,
}: {
  handles?: Handles;
  at?: string | null;
  children: ReactNode;
}): ReactNode {
  const index = useCaptureLocation().open;
  const [opened, setOpened] = useState<OpenPopover>();
  if (opened && opened.index !== index) setOpened(undefined);
  const open = useCallback<OpenHandle>(
    (handle, chip, at) => setOpened({ handle, chip, at: at ?? usual, box: chip.getBoundingClientRect(), index }),
    [index, usual],
  );
  return (
    <OpenHandleContext value={open}>
      {children}
      <Suspense>
        {opened && (
          <HandlePopover
            key={opened.handle}
            opened={opened}
            facts={handles?.[opened.handle]}
            close={() => setOpened(undefined)}
          />
        )}
      </Suspense>
    </OpenHandleContext>
  );
}
