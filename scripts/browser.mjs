import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from './run.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/**
 * Returns the path of a Chrome or Chromium for the tests. It installs one if the machine has none, and throws if it
 * cannot.
 */
export async function ensureBrowser() {
  const chosen = process.env.HARKEN_TEST_BROWSER;
  if (chosen && !works(chosen)) throw new Error(`HARKEN_TEST_BROWSER is ${chosen}, which does not run.`);
  const browser = chosen || installedBrowser() || (await playwrightBrowser()) || debianBrowser() || (await download());
  if (browser) return browser;
  throw new Error('The tests need Chrome or Chromium and could not get one. Install it, or set HARKEN_TEST_BROWSER.');
}

/**
 * Tests that the browser runs. Ubuntu's `chromium-browser` exists even if the snap that it launches is not installed.
 */
function works(path) {
  return existsSync(path) && (process.platform === 'win32' || spawnSync(path, ['--version']).status === 0);
}

function installedBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))), ...PLACES].find(works);
}

async function playwrightBrowser() {
  const { chromium } = await import('playwright-core');
  return [chromium.executablePath()].find(works);
}

function debianBrowser() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  succeeds('apt-get', ['update', '-qq'], env);
  succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], env);
  return installedBrowser();
}

function download() {
  succeeds('playwright-core', ['install', '--no-shell', 'chromium']);
  return playwrightBrowser();
}
