// Shows a capture's report in the Markdown preview. The service has already escaped the captured text in the report.
import { getCapture, getReport } from '@harken/contract';
import { commands, Disposable, EventEmitter, type Uri, workspace } from 'vscode';
import { cancellable } from '../notifications.ts';
import type { Connection, Services } from '../service/services.ts';
import { fileStem } from '../text.ts';
import { disableAutoLinks } from './auto-links.ts';
import { documentUri, parseDocumentUri } from './uri.ts';

const SCHEME = 'harken-report';

export class Reports implements Disposable {
  private readonly changes = new EventEmitter<Uri>();
  private readonly listeners: Disposable;
  private latest?: { readonly key: string; readonly markdown: string };

  constructor(services: Services) {
    const provider = workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: this.changes.event,
      provideTextDocumentContent: async (uri) => {
        if (this.latest?.key === uri.toString()) return disableAutoLinks(this.latest.markdown);
        const { source, capture } = parseDocumentUri(uri);
        const { client } = await services.connect(source);
        return disableAutoLinks((await client.call(getReport, { capture })).markdown);
      },
    });
    this.listeners = Disposable.from(provider, this.changes);
  }

  /** Fetches the report before opening the preview, because the preview would show any error as "file not found". */
  async open({ source, client }: Connection, capture: string): Promise<void> {
    const [{ name }, { markdown }] = await cancellable('Writing the report', (signal) =>
      Promise.all([client.call(getCapture, { capture }, { signal }), client.call(getReport, { capture }, { signal })]),
    );
    const uri = documentUri(SCHEME, `${fileStem(name)}.md`, { source, capture });
    this.latest = { key: uri.toString(), markdown };
    this.changes.fire(uri);
    await commands.executeCommand('markdown.showPreview', uri);
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
