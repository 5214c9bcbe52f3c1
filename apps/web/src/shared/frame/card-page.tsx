import type { ReactNode } from 'react';
import icon from '../../icon.svg';
import { useTitle } from '../../ui/title.ts';

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <img src={icon} alt="" width={18} height={18} />
      Harken
    </span>
  );
}

/** A page for someone who is not signed in, or has nowhere to go. */
export function CardPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  useTitle(title);
  return (
    <main className="card">
      <Brand />
      <h1>{title}</h1>
      {children}
    </main>
  );
}
