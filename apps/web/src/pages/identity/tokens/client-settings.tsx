import { type ReactNode, useState } from 'react';
import { useMe } from '../../../data/session.ts';
import { Snippet } from '../../../ui/copy.tsx';
import { Tabs } from '../../../ui/tabs.tsx';

interface Client {
  readonly value: string;
  readonly label: string;
  readonly where: string;
  readonly settings: (url: string, headers?: { Authorization: string }) => string;
}

const json = (value: object): string => JSON.stringify(value, null, 2);

// These instructions use each client's user settings rather than workspace settings, which are often committed to a
// repository.
const CLIENTS = [
  {
    value: 'claude',
    label: 'Claude Code',
    where: 'Run this in a terminal.',
    settings: (url, headers) =>
      `claude mcp add --transport http --scope user harken ${url}${headers ? ` --header "Authorization: ${headers.Authorization}"` : ''}`,
  },
  {
    value: 'cursor',
    label: 'Cursor',
    where: 'Add this to ~/.cursor/mcp.json.',
    settings: (url, headers) => json({ mcpServers: { harken: { url, headers } } }),
  },
  {
    value: 'code',
    label: 'VS Code',
    where: 'Run “MCP: Open User Configuration” from the command palette, and add this.',
    settings: (url, headers) => json({ servers: { harken: { type: 'http', url, headers } } }),
  },
] as const satisfies Client[];

/** Shows how to configure each MCP client. Without a token, the client asks for the user's consent in the browser. */
export function ClientSettings({ token }: { token?: string }): ReactNode {
  const url = `${useMe().publicUrl}/mcp`;
  const [chosen, setChosen] = useState('claude');
  const client = CLIENTS.find(({ value }) => value === chosen) ?? CLIENTS[0];
  return (
    <Tabs<string> label="MCP client" tabs={CLIENTS} value={client.value} onChange={setChosen}>
      <p className="muted">{client.where}</p>
      <Snippet
        label={`Settings for ${client.label}`}
        text={client.settings(url, token === undefined ? undefined : { Authorization: `Bearer ${token}` })}
      />
    </Tabs>
  );
}
