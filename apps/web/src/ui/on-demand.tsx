import { type ComponentProps, type ReactNode, Suspense, useState } from 'react';

/**
 * Shows a placeholder button until it is first pressed, so that the large positioning code for menus and popovers loads
 * on demand. `children` is the real, lazily loaded component. It must render the same button and start open.
 */
export function OnDemand({ button, children }: { button: ComponentProps<'button'>; children: ReactNode }): ReactNode {
  const [isWanted, setWanted] = useState(false);
  const placeholder = (
    <button type="button" aria-haspopup aria-expanded={false} {...button} onClick={() => setWanted(true)} />
  );
  return isWanted ? <Suspense fallback={placeholder}>{children}</Suspense> : placeholder;
}
