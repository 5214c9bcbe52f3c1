// Shows a redacted capture as a read-only virtual document. It is never written to disk, so it works in any kind of
// workspace.
import { getCapture, navigateToRequest } from '@harken/contract';
import { Disposable, Range, TextEditorRevealType, type Uri, window, workspace } from 'vscode';
import { cancellable, notify } from '../notifications.ts';
import type { Connection, Services } from '../service/services.ts';
import { fileStem } from '../text.ts';
import { ENTRY_COLUMN, type Layout } from './layout.ts';
import { describePart, loadPart, partsAround } from './parts.ts';
import { documentUri, parseDocumentUri } from './uri.ts';

const SCHEME = 'harken-capture';
const TOO_LARGE = 'This request is too large for the editor, even without its bodies. Open it in the dashboard.';

export class CaptureDocuments implements Disposable {
  /** Each open document's text and the line numbers of its entries, which must come from the same download. */
  private readonly layouts = new Map<string, Layout | undefined>();
  private readonly listeners: Disposable;

  constructor(private readonly services: Services) {
    this.listeners = Disposable.from(
      workspace.registerTextDocumentContentProvider(SCHEME, {
        provideTextDocumentContent: async (uri) => (await this.layout(uri))?.text ?? TOO_LARGE,
      }),
      workspace.onDidCloseTextDocument(({ uri }) => this.layouts.delete(uri.toString())),
    );
  }

  /** Opens a capture. If `index` is given, the cursor is placed on that entry. */
  async open(connection: Connection, capture: string, index?: number): Promise<void> {
    const { uri, layout, shown } = await cancellable('Opening the capture', (signal) =>
      this.find(connection, capture, index, signal),
    );
    const line = index === undefined ? 0 : layout.lines.get(index);
    if (line === undefined) throw new Error(`Request ${index} was deleted just now. Choose another.`);
    const column = index === undefined ? 0 : ENTRY_COLUMN;
    const selection = new Range(line, column, line, column);
    const editor = await window.showTextDocument(uri, { selection });
    editor.revealRange(selection, TextEditorRevealType.AtTop);
    if (shown)
      notify(
        'info',
        `The capture is too large to show in full, so this document has only ${shown}. Open the dashboard to see all of it.`,
      );
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async find(
    { source, client }: Connection,
    capture: string,
    index: number | undefined,
    signal: AbortSignal,
  ): Promise<{ uri: Uri; layout: Layout; shown?: string }> {
    // This call validates the index. Its error message says which requests exist.
    if (index !== undefined) await client.call(navigateToRequest, { capture, index }, { signal });
    const { name, revision, entryCount } = await client.call(getCapture, { capture }, { signal });
    for (const part of partsAround(index ?? 0, entryCount)) {
      const shown = describePart(part);
      // The URI includes the revision, so that a recording that has grown opens as a new document rather than a stale
      // one.
      const uri = documentUri(SCHEME, `${fileStem(name)} (${shown ?? 'redacted'}).har`, {
        source,
        capture,
        revision,
        ...part,
      });
      const layout = await this.layout(uri, signal);
      if (layout) return { uri, layout, shown };
    }
    throw new Error(TOO_LARGE);
  }

  private async layout(uri: Uri, signal?: AbortSignal): Promise<Layout | undefined> {
    const key = uri.toString();
    if (!this.layouts.has(key)) {
      const { source, capture, ...part } = parseDocumentUri(uri);
      const loaded = await loadPart((await this.services.connect(source)).client, capture, part, signal);
      // If two downloads ran at once, keep the first result, because the document may already show it.
      if (!this.layouts.has(key)) this.layouts.set(key, loaded);
    }
    return this.layouts.get(key);
  }
}
