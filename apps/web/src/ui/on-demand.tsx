import { type ComponentProps, type ReactNode, Suspense, useState } from 'react';

/**
 * Stands in for the button of a menu or popover until it is pressed, since placing those takes much code. `children` is
 * the real one: lazy, with the same button, and open from the start.
 */
export function OnDemand({ button, children }: { button: ComponentProps<'button'>; children: ReactNode }): ReactNode {
  const [isWanted, setWanted] = useState(false);
  const placeholder = (
    <button type="button" aria-haspopup aria-expanded={false} {...button} onClick={() => setWanted(true)} />
  );
  return isWanted ? <Suspense fallback={placeholder}>{children}</Suspense> : placeholder;
}
