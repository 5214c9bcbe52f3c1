// Starts or joins the private service for one folder. The service runs as long as any process is attached to it.
import { homedir } from 'node:os';
import { createInterface } from 'node:readline';
import spawn from 'cross-spawn';
import { z } from 'zod';

const announcement = z.object({ url: z.url(), token: z.string() });
export type Credential = z.output<typeof announcement>;

export interface Attachment {
  readonly ready: Promise<Credential>;
  readonly ended: Promise<void>;
  readonly detach: () => void;
}

const LOG_KEPT = 600;

/** Without `--private`, an earlier `harken login` would cause the folder's files to be sent to a team's service. */
export const privateArguments = (folder: string): string[] => ['mcp', '--dir', folder, '--private'];

function announced(line: string): Credential | undefined {
  try {
    return announcement.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export function attach(program: string, folder: string): Attachment {
  // Run from the home folder. In the workspace, a version manager's file or a stray node.exe could decide which program
  // runs.
  const child = spawn(program, [...privateArguments(folder), '--attach'], { cwd: homedir(), windowsHide: true });
  let log = '';
  const note = (text: string): void => {
    log = (log + text).slice(-LOG_KEPT);
  };
  child.stderr?.setEncoding('utf8').on('data', note);
  child.stdin?.on('error', (error) => note(error.message));
  child.on('error', (error) => note(error.message));
  const ended = new Promise<void>((resolve) => child.on('close', () => resolve()));
  const ready = new Promise<Credential>((resolve, reject) => {
    if (child.stdout) {
      createInterface(child.stdout).on('line', (line) => {
        const credential = announced(line);
        if (credential) resolve(credential);
      });
    }
    void ended.then(() => {
      const said = log.trim() || 'It printed no error message.';
      reject(new Error(`${program} did not start the private service. Check that it is up to date. ${said}`));
    });
  });
  return { ready, ended, detach: () => child.stdin?.end() };
}
