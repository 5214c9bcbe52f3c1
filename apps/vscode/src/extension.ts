import { EventEmitter, type ExtensionContext, type Uri, window } from 'vscode';
import { registerAccount } from './account/commands.ts';
import { registerCaptureCommands } from './captures/commands.ts';
import { registerUpload } from './captures/upload.ts';
import { CaptureDocuments } from './documents/captures.ts';
import { Reports } from './documents/reports.ts';
import { registerLinks } from './links/register.ts';
import { registerMcp } from './mcp.ts';
import { registerRecording } from './recording/commands.ts';
import { Services } from './service/services.ts';
import { CaptureView } from './tree/view.ts';

export function activate(context: ExtensionContext): void {
  const services = new Services(context.secrets);
  const documents = new CaptureDocuments(services);
  const reports = new Reports(services);
  const view = new CaptureView(services);
  // An extension may register only one URI handler, so it is shared by sign-in and links.
  const uris = new EventEmitter<Uri>();
  context.subscriptions.push(
    services,
    documents,
    reports,
    view,
    uris,
    registerMcp(services),
    registerAccount(services, uris.event),
    registerLinks(services, documents, uris.event),
    registerCaptureCommands(services, documents, reports),
    registerUpload(services, reports, () => view.refresh()),
    registerRecording(services, context, reports, () => view.refresh()),
    window.registerUriHandler({ handleUri: (uri) => uris.fire(uri) }),
  );
}
