import type { ReactNode } from 'react';

/** A plain link, since the provider takes over the whole page. `next` is a path of the dashboard. */
export function SignOnLink({ name, next }: { name: string; next: string }): ReactNode {
  return (
    <div className="row">
      <a className="button primary" href={`sso/start?${new URLSearchParams({ next }).toString()}`}>
        Continue with {name}
      </a>
    </div>
  );
}
