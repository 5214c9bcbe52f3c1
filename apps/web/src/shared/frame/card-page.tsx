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

/** A centred page without the top bar, used for signing in, consent and errors. */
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
