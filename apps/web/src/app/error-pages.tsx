import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { CardPage } from '../shared/frame/card-page.tsx';

export function MissingPage(): ReactNode {
  return (
    <CardPage title="No such page">
      <p>
        Check the address, or <Link to="/">go to your captures</Link>.
      </p>
    </CardPage>
  );
}

export function CrashPage({ error }: { error: unknown }): ReactNode {
  return (
    <CardPage title="This page failed">
      <p className="notice bad" role="alert">
        {error instanceof Error ? error.message : 'The cause is unknown.'}
      </p>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </CardPage>
  );
}
