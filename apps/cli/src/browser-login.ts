import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import type { Scope } from '@harken/contract';
import { requestApproval } from '@harken/contract/approval';
import open from 'open';
import { messageOf, printNote } from './terminal.ts';

const TIMEOUT_MINUTES = 15;

/** Runs the OAuth flow in the person's browser, and returns the token once they have approved it. */
export async function askInBrowser(baseUrl: string, scopes: readonly Scope[], opens: boolean): Promise<string> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const redirectUri = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`;
    const approval = await requestApproval({ baseUrl, clientName: `harken on ${hostname()}`, redirectUri, scopes });
    printNote(
      `Open this address in a browser on this computer and allow access. If there is no browser, use --paste.\n${approval.url}`,
    );
    // Ignore a failure to open the browser, because the address was printed too.
    if (opens)
      open(approval.url).then(
        (child) => child.on('error', () => undefined),
        () => undefined,
      );
    return await new Promise<string>((resolve, reject) => {
      const late = new Error(`Nobody answered within ${TIMEOUT_MINUTES} minutes. Run it again.`);
      setTimeout(() => reject(late), TIMEOUT_MINUTES * 60_000).unref();
      server.on('request', (request, response) => {
        const query = new URLSearchParams(request.url?.split('?')[1]);
        response.setHeader('content-type', 'text/plain; charset=utf-8');
        if (!approval.isAnswer(query))
          return void response.writeHead(404).end('This is not the answer that harken is waiting for.');
        approval.finish(query).then(
          (token) => response.end('harken is logged in. You can close this page.', () => resolve(token)),
          (error: unknown) => response.end(messageOf(error), () => reject(error)),
        );
      });
    });
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
