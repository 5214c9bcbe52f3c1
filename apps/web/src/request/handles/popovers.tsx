import { lazy, type ReactNode, Suspense, useCallback, useState } from 'react';
import { useCaptureLocation } from '../location/capture-location.ts';
import { type OpenHandle, OpenHandleContext } from './chip.tsx';
import type { Handles } from './facts.ts';
import type { OpenPopover } from './popover.tsx';

const HandlePopover = lazy(async () => ({ default: (await import('./popover.tsx')).HandlePopover }));

/**
 * Provides one shared popover for all chips. Chips cannot own their popovers, because those in the code view are not
 * React elements and those in a virtual list are unmounted on scrolling.
 */
export function HandlePopovers({
  handles,
  at: defaultTime = null,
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
    (handle, chip, at) => setOpened({ handle, chip, at: at ?? defaultTime, box: chip.getBoundingClientRect(), index }),
    [index, defaultTime],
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
