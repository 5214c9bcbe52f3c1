import { listTokens, revokeToken, type TokenRow } from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../api/client.ts';
import { useAction, useAnswer } from '../api/hooks.ts';
import { useProject } from '../shell/session.ts';
import { ConfirmButton } from '../ui/dialog.tsx';
import { formatMoment } from '../ui/format.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { useTitle } from '../ui/title.ts';
import { NewToken } from './new-token.tsx';
import { ServiceAccounts } from './service-accounts.tsx';

function Token({ token }: { token: TokenRow }): ReactNode {
  const project = useProject().id;
  const revoke = useAction(revokeToken, () => refresh(listTokens));
  return (
    <tr>
      <td className="wide" title={token.name}>
        {token.name}
      </td>
      <td>
        {token.scopes.map((scope) => (
          <span key={scope} className="tag">
            {scope}
          </span>
        ))}
      </td>
      <td className="muted">{token.owner}</td>
      <td className="muted" data-label="Last used:">
        {token.lastUsedAt ? formatMoment(token.lastUsedAt) : 'Never'}
      </td>
      <td className="muted" data-label="Expires:">
        {Date.parse(token.expiresAt) < Date.now() ? 'Expired' : formatMoment(token.expiresAt)}
      </td>
      <td>
        <ConfirmButton
          label="Revoke"
          title={`Revoke “${token.name}”?`}
          action={revoke}
          onConfirm={() => revoke.mutate({ project, id: token.id })}
        >
          Whatever uses this token loses its access at once.
        </ConfirmButton>
      </td>
    </tr>
  );
}

export function TokensPage(): ReactNode {
  const project = useProject();
  const tokens = useAnswer(listTokens, { project: project.id });
  useTitle('Tokens');
  return (
    <div className="page narrow">
      <h1>Tokens</h1>
      <p className="muted">
        A token lets an agent, a script or the <code>harken</code> command work in this project.
      </p>
      <NewToken />
      <section>
        <h2>{project.role === 'admin' ? "Everyone's tokens" : 'Your tokens'}</h2>
        <Loaded query={tokens}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty title="No tokens yet">Make one above to connect Claude Code, Cursor or VS Code.</Empty>
            ) : (
              <table className="table roomy stacked" aria-label="Tokens">
                <thead>
                  <tr>
                    <th>Name</th>
                    <th>Scopes</th>
                    <th>Owner</th>
                    <th>Last used</th>
                    <th>Expires</th>
                    <td />
                  </tr>
                </thead>
                <tbody>
                  {items.map((token) => (
                    <Token key={token.id} token={token} />
                  ))}
                </tbody>
              </table>
            )
          }
        </Loaded>
      </section>
      {project.role === 'admin' && <ServiceAccounts />}
    </div>
  );
}
