import { existsSync } from 'node:fs';
import path from 'node:path';

const NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge'];

function findChrome(): string {
  const { CHROME_PATH, PATH = '', PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  const found =
    CHROME_PATH ||
    [
      ...NAMES.flatMap((name) => PATH.split(path.delimiter).map((folder) => path.join(folder, name))),
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => path.join(folder, 'Google/Chrome/Application/chrome.exe')),
    ].find((file) => path.isAbsolute(file) && existsSync(file));
  if (!found) throw new Error('Chrome was not found. Set CHROME_PATH to it, or to Chromium or Edge.');
  return found;
}

/**
 * Builds the command that starts Chrome. A flag makes this one profile trust the proxy's key, so no certificate is
 * installed on the machine.
 */
export function browserCommand(profile: string, port: number, keyHash: string, more: readonly string[]): string[] {
  return [
    findChrome(),
    `--user-data-dir=${profile}`,
    `--proxy-server=http://127.0.0.1:${port}`,
    '--proxy-bypass-list=<-loopback>',
    `--ignore-certificate-errors-spki-list=${keyHash}`,
    '--no-first-run',
    '--no-default-browser-check',
    // Without these flags, Chrome's own calls to Google would be most of a short recording.
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    ...(more.length > 0 ? more : ['about:blank']),
  ];
}
