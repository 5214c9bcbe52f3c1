// The commands on a capture or a request. They use the selected tree node, or else ask the user to pick a capture.
import { counted } from '@harken/analyzer/plural';
import { listCaptures } from '@harken/contract';
import { Disposable, env, window } from 'vscode';
import type { CaptureDocuments } from '../documents/captures.ts';
import type { Reports } from '../documents/reports.ts';
import { command, openInBrowser } from '../notifications.ts';
import type { Connection, Services } from '../service/services.ts';
import { withoutIcons } from '../text.ts';
import type { CaptureNode, RequestNode } from '../tree/nodes.ts';

type SelectedNode = CaptureNode | RequestNode;

async function target(services: Services, row: SelectedNode | undefined): Promise<[Connection, string] | undefined> {
  if (row) return [await services.connect(row.source), row.capture.id];
  const connection = await services.choose();
  if (!connection) return undefined;
  const { items } = await connection.client.call(listCaptures, { limit: 100 });
  if (items.length === 0) throw new Error('There are no captures yet. Upload a HAR file, or start a recording.');
  const choices = items.map(({ id, name, entryCount, createdAt }) => ({
    id,
    label: withoutIcons(name),
    description: `${counted(entryCount, 'request')}, ${new Date(createdAt).toLocaleString()}`,
  }));
  const chosen = await window.showQuickPick(choices, { title: 'Which capture?' });
  return chosen && [connection, chosen.id];
}

const linkTo = (row: SelectedNode): string =>
  row.capture.url + (row.kind === 'request' ? `/requests/${row.request.index}` : '');

export function registerCaptureCommands(services: Services, documents: CaptureDocuments, reports: Reports): Disposable {
  return Disposable.from(
    command('openCapture', async (row?: SelectedNode) => {
      const found = await target(services, row);
      if (found) await documents.open(...found, row?.kind === 'request' ? row.request.index : undefined);
    }),
    command('openReport', async (row?: SelectedNode) => {
      const found = await target(services, row);
      if (found) await reports.open(...found);
    }),
    command('openDashboard', (row: SelectedNode) => openInBrowser(linkTo(row))),
    command('copyLink', (row: SelectedNode) => env.clipboard.writeText(linkTo(row))),
  );
}
