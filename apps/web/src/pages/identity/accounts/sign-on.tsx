import type { ReactNode } from 'react';

/** A plain link, because the whole page navigates to the provider. `next` is the dashboard path to return to. */
export function SignOnLink({ name, next }: { name: string; next: string }): ReactNode {
  return (
    <div className="row">
      <a className="button primary" href={`sso/start?${new URLSearchParams({ next }).toString()}`}>
        Continue with {name}
      </a>
    </div>
  );
}
