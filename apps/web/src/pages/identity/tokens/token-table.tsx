import { listConnectedClients, listTokens, revokeToken, type TokenRow } from '@harken/contract';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction } from '../../../data/hooks.ts';

import { useProject } from '../../../data/session.ts';
import { ConfirmButton } from '../../../ui/dialog.tsx';
import { formatDateTime } from '../../../ui/format.ts';

type ListedToken = TokenRow & { readonly redirectUri?: string };

function Token({ token }: { token: ListedToken }): ReactNode {
  const project = useProject().id;
  const revoke = useAction(revokeToken, () => refresh(listTokens, listConnectedClients));
  return (
    <tr>
      <td className="wide" title={token.name}>
        {token.name}
        {token.redirectUri && (
          <div className="muted" title={token.redirectUri}>
            {new URL(token.redirectUri).host || token.redirectUri}
          </div>
        )}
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
        {token.lastUsedAt ? formatDateTime(token.lastUsedAt) : 'Never'}
      </td>
      <td className="muted" data-label="Expires:">
        {Date.parse(token.expiresAt) < Date.now() ? 'Expired' : formatDateTime(token.expiresAt)}
      </td>
      <td>
        <ConfirmButton
          label="Revoke"
          title={`Revoke “${token.name}”?`}
          action={revoke}
          onConfirm={() => revoke.mutate({ project, id: token.id })}
        >
          {token.redirectUri ? 'This client' : 'Whatever uses this token'} loses its access at once.
        </ConfirmButton>
      </td>
    </tr>
  );
}

export function TokenTable({ label, rows }: { label: string; rows: readonly ListedToken[] }): ReactNode {
  return (
    <table className="table roomy stacked" aria-label={label}>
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
        {rows.map((token) => (
          <Token key={token.id} token={token} />
        ))}
      </tbody>
    </table>
  );
}
