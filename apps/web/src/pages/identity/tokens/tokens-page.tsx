import { listTokens } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useOperation } from '../../../data/hooks.ts';
import { useMe, useProject } from '../../../data/session.ts';
import { Empty, Loaded } from '../../../ui/states.tsx';
import { useTitle } from '../../../ui/title.ts';
import { NewToken } from './new-token.tsx';
import { ServiceAccounts } from './service-accounts.tsx';
import { TokenTable } from './token-table.tsx';

export function TokensPage(): ReactNode {
  const project = useProject();
  const tokens = useOperation(listTokens, { project: project.id });
  useTitle('Tokens');
  return (
    <div className="page narrow">
      <h1>Tokens</h1>
      <p className="muted">
        A token lets a script or a pipeline work in this project. An MCP client does not need a token. Give it{' '}
        <code>{useMe().publicUrl}/mcp</code> and allow it in the browser. It is then listed under{' '}
        <Link to="/projects/$project/settings" params={{ project: project.id }} hash="connected-clients">
          connected clients
        </Link>
        .
      </p>
      <NewToken />
      <section>
        <h2>{project.role === 'admin' ? "Everyone's tokens" : 'Your tokens'}</h2>
        <Loaded query={tokens}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty title="No tokens yet">Make one above for CI, or for a client that cannot open a browser.</Empty>
            ) : (
              <TokenTable label="Tokens" rows={items} />
            )
          }
        </Loaded>
      </section>
      {project.role === 'admin' && <ServiceAccounts />}
    </div>
  );
}
