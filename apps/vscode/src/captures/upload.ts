import { openAsBlob } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import { counted } from '@harken/analyzer/plural';
import { type CaptureRow, listCaptures, uploadCapture } from '@harken/contract';
import { type Disposable, Uri, window, workspace } from 'vscode';
import type { Reports } from '../documents/reports.ts';
import { type Actions, cancellable, command, notify, reportErrors } from '../notifications.ts';
import type { Connection, Services } from '../service/services.ts';

const MAX_NAME = 200;

/**
 * Returns the files to upload. The explorer passes the clicked file and the selection, an editor passes its file, and
 * the command palette passes nothing.
 */
async function chooseFiles(clicked: unknown, selected: unknown): Promise<Uri[]> {
  const several = Array.isArray(selected) ? selected.filter((each) => each instanceof Uri) : [];
  // The selection may include other files besides the capture that was clicked.
  if (several.length > 1)
    return several.filter(({ path }) => /\.(?:har|zip|saz|flows|mitm)$|net[_-]?(?:log|export)[^/]*\.json$/i.test(path));
  if (clicked instanceof Uri) return [clicked];
  const filters = { Captures: ['har', 'json', 'gz', 'zip', 'saz', 'flows', 'mitm'] };
  return (await window.showOpenDialog({ canSelectMany: true, openLabel: 'Upload', filters })) ?? [];
}

async function contentsOf(file: Uri): Promise<Blob> {
  // Call `stat` first, because VS Code's error names the file and the cause, while the error from `openAsBlob` names
  // neither.
  await workspace.fs.stat(file);
  return file.scheme === 'file' ? openAsBlob(file.fsPath) : new Blob([await workspace.fs.readFile(file)]);
}

/**
 * Finds the capture for a file that a private service has already imported from its folder. Such captures are named by
 * relative path.
 */
async function findImportedCapture({ source, url, client }: Connection, file: Uri): Promise<CaptureRow | undefined> {
  if (source === url || file.scheme !== 'file') return undefined;
  const path = relative(source, file.fsPath).replaceAll(sep, '/').slice(-MAX_NAME);
  return (await client.call(listCaptures, { search: path })).items.find(({ name }) => name === path);
}

async function upload(connection: Connection, file: Uri, reports: Reports): Promise<void> {
  const report = (id: string): Actions => ({ 'Open Report': () => reports.open(connection, id) });
  const known = await findImportedCapture(connection, file);
  if (known)
    return notify('info', `${known.name} is already a capture. It is updated when the file changes.`, report(known.id));
  const name = posix.basename(file.path).slice(0, MAX_NAME);
  const { id, entryCount, warnings, test, captures } = await cancellable(`Uploading ${name}`, async (signal) => {
    // The service names a capture after its file or its test, and reads a trace's retry from the name of its folder.
    const body = new FormData();
    body.set('file', await contentsOf(file), `${posix.basename(posix.dirname(file.path))}/${name}`);
    return connection.client.call(uploadCapture, {}, { body, signal });
  });
  const size = captures ? counted(captures.length, 'trace') : counted(entryCount, 'request');
  const failure =
    test?.outcome === 'failed'
      ? [`The report says why ${captures ? 'the first failed test' : 'the test'} failed.`]
      : [];
  const message = [`Uploaded ${name}: ${size}.`, ...failure, ...warnings].join(' ');
  notify(warnings.length > 0 ? 'warning' : 'info', message, report(id));
}

export function registerUpload(services: Services, reports: Reports, onUploaded: () => void): Disposable {
  return command('upload', async (clicked?: unknown, selected?: unknown) => {
    const files = await chooseFiles(clicked, selected);
    const connection = files[0] && (await services.choose(files[0]));
    if (!connection) return;
    for (const file of files) {
      // Report errors per file, so that one invalid file does not stop the other uploads.
      await reportErrors(() => upload(connection, file, reports));
      onUploaded();
    }
  });
}
