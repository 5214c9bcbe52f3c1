import { homedir } from 'node:os';
import { join } from 'node:path';
import { getProxy, startRecording, stopRecording } from '@harken/contract';
import { commands, Disposable, type ExtensionContext, env, ProgressLocation, Uri, window, workspace } from 'vscode';
import type { Reports } from '../documents/reports.ts';
import { command, notify, reportErrors } from '../notifications.ts';
import type { Services } from '../service/services.ts';
import { Recorder, type Recording, totalsOf } from './recorder.ts';

const MENU = [
  { label: '$(copy) Copy the Proxy URL', run: 'harken.copyProxyUrl' },
  { label: '$(shield) Save the CA Certificate', run: 'harken.saveCertificate' },
  { label: '$(debug-stop) Stop Recording', run: 'harken.stopRecording' },
];

function running({ current }: Recorder): Recording {
  if (!current) throw new Error('This window is not recording. Run "Harken: Start Recording" first.');
  return current;
}

async function start(services: Services, recorder: Recorder): Promise<void> {
  if (recorder.current) throw new Error('This window is already recording. Stop that recording first.');
  const connection = await services.choose();
  if (!connection) return;
  const name = await window.showInputBox({ title: 'Name the recording', prompt: 'Leave it empty for a default name.' });
  if (name === undefined) return;
  const { capture, proxyUrl } = await connection.client.call(startRecording, { name: name.trim() || undefined });
  if (!proxyUrl)
    throw new Error(
      'The service did not return a proxy URL. Stop the recording in the dashboard, and use `harken record`.',
    );
  await recorder.follow({ source: connection.source, capture, proxyUrl });
  notify('info', 'Recording. Send traffic through the proxy, from a client that trusts the CA certificate.', {
    'Copy Proxy URL': () => copyProxyUrl(recorder),
    'Save Certificate': () => saveCertificate(services, recorder),
  });
}

async function stop(services: Services, recorder: Recorder): Promise<void> {
  const recording = running(recorder);
  const { client } = await services.connect(recording.source);
  const status = await window.withProgress({ location: ProgressLocation.Window, title: 'Stopping the recording' }, () =>
    client.call(stopRecording, { capture: recording.capture }),
  );
  await recorder.end(recording, status);
}

async function copyProxyUrl(recorder: Recorder): Promise<void> {
  await env.clipboard.writeText(running(recorder).proxyUrl);
  window.setStatusBarMessage("Copied the proxy URL, with this recording's password", 4000);
}

async function saveCertificate(services: Services, { current }: Recorder): Promise<void> {
  const connection = await (current ? services.connect(current.source) : services.choose());
  if (!connection) return;
  const { caCertificate } = await connection.client.call(getProxy, {});
  const file = await window.showSaveDialog({ defaultUri: Uri.file(join(homedir(), 'harken-ca.pem')) });
  if (!file) return;
  await workspace.fs.writeFile(file, Buffer.from(caCertificate));
  notify('info', `Saved ${file.fsPath}. Give it to curl as --cacert, or to Node as NODE_EXTRA_CA_CERTS.`);
}

export function registerRecording(
  services: Services,
  context: ExtensionContext,
  reports: Reports,
  onChange: () => void,
): Disposable {
  const recorder = new Recorder(services, context, ({ source, capture }, status) => {
    onChange();
    notify('info', [`Recorded ${status.name}: ${totalsOf(status)}.`, ...status.warnings].join(' '), {
      'Open Report': async () => reports.open(await services.connect(source), capture),
    });
  });
  void reportErrors(() => recorder.resume());
  return Disposable.from(
    recorder,
    command('startRecording', () => start(services, recorder).then(onChange)),
    command('stopRecording', () => stop(services, recorder)),
    command('copyProxyUrl', () => copyProxyUrl(recorder)),
    command('saveCertificate', () => saveCertificate(services, recorder)),
    command('recordingMenu', async () => {
      const chosen = await window.showQuickPick(MENU, { title: 'Harken is recording' });
      if (chosen) await commands.executeCommand(chosen.run);
    }),
  );
}
