// Runs code-server on loopback with the built VSIX installed. It gets its own home directory, workspace and settings.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const VSIX = fileURLToPath(new URL('../../dist/harken.vsix', import.meta.url));

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.reduceMotion': 'on',
  'window.autoDetectColorScheme': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'json.schemaDownload.enable': false,
  'remote.autoForwardPorts': false,
  'security.workspace.trust.startupPrompt': 'never',
  'workbench.editor.useModal': 'off',
  'editor.minimap.enabled': false,
  'editor.cursorBlinking': 'solid',
  'git.enabled': false,
  'terminal.integrated.gpuAcceleration': 'off',
};

export interface Setup {
  /** The contents of the workspace's files, by path. */
  readonly files: Record<string, string>;
  /** The user-level settings. */
  readonly settings: object;
}

export interface CodeServer {
  /** This URL opens the workspace, which is not yet trusted. */
  readonly url: string;
  readonly home: string;
  readonly folder: string;
  readonly stop: () => Promise<void>;
}

async function write(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

export async function startCodeServer({ files, settings }: Setup): Promise<CodeServer> {
  const bin = process.env.HARKEN_TEST_CODE_SERVER;
  if (!bin) throw new Error('Run `npm run test:integration`, which installs code-server.');
  const home = await mkdtemp(join(tmpdir(), 'harken-code-'));
  const folder = join(home, 'shop');
  for (const [path, text] of Object.entries(files)) await write(join(folder, path), text);
  await write(join(home, 'data/User/settings.json'), JSON.stringify({ ...QUIET, ...settings }));

  // code-server runs only on its own Node. An empty gallery keeps it off the internet. A proxy URI would make it
  // rewrite every loopback link and drop the path.
  const env = {
    HOME: home,
    PATH: [bin, process.env.PATH].join(delimiter),
    EXTENSIONS_GALLERY: '{}',
    VSCODE_PROXY_URI: '',
  };
  const command = join(bin, 'code-server');
  const places = ['--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions')];
  await promisify(execFile)(command, [...places, '--install-extension', VSIX], { env });

  const flags = [
    '--auth=none',
    '--bind-addr=127.0.0.1:0',
    '--disable-telemetry',
    '--disable-update-check',
    '--disable-proxy',
  ];
  // Start a process group, because the command is a shell script that does not forward signals.
  const child = spawn(command, [...places, ...flags], { env, detached: true });
  const closed = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const stop = async (): Promise<void> => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGTERM');
    await closed;
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  };
  for await (const line of createInterface(child.stdout)) {
    const address = /listening on (http:\S+)/.exec(line)?.[1];
    if (!address) continue;
    setImmediate(() => child.stdout.resume());
    return { url: `${address}?folder=${encodeURIComponent(folder)}`, home, folder, stop };
  }
  await stop();
  throw new Error(`code-server ended before it was ready:\n${log}`);
}
