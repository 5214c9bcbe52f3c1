// Tracks this window's single recording, and shows its request count in the status bar.
import { counted } from '@harken/analyzer/plural';
import { getRecordingStatus, type RecordingStatus } from '@harken/contract';
import { CallError } from '@harken/contract/client';
import { commands, type Disposable, type ExtensionContext, StatusBarAlignment, ThemeColor, window } from 'vscode';
import { z } from 'zod';
import { describeError, notify } from '../notifications.ts';
import type { Services } from '../service/services.ts';
import { userSetting } from '../service/settings.ts';
import { withoutIcons } from '../text.ts';

const recording = z.object({ source: z.string(), capture: z.string(), proxyUrl: z.string() });
export type Recording = z.output<typeof recording>;

const POLL_MS = 1000;
const TIMEOUT_MS = 10_000;
const STATE_KEY = 'recording';
/** The recording is saved in secret storage, because its proxy URL contains a password. */
const secretKey = (capture: string): string => `recording:${capture}`;

export const totalsOf = ({ totalRequests, failedRequests }: RecordingStatus): string =>
  counted(totalRequests, 'request') + (failedRequests > 0 ? `, ${failedRequests.toLocaleString('en')} failed` : '');

export class Recorder implements Disposable {
  current?: Recording;
  private readonly item = window.createStatusBarItem('recording', StatusBarAlignment.Left);
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly services: Services,
    private readonly context: ExtensionContext,
    private readonly onEnded: (recording: Recording, status: RecordingStatus) => void,
  ) {
    this.item.name = 'Harken Recording';
    this.item.command = 'harken.recordingMenu';
  }

  /**
   * Resumes tracking after a window reload. A private service's recording is not resumed, because polling would start
   * that service.
   */
  async resume(): Promise<void> {
    const capture = this.context.workspaceState.get<string>(STATE_KEY);
    const stored = capture && (await this.context.secrets.get(secretKey(capture)));
    if (!stored || !userSetting('url') || this.current) return;
    await this.follow(recording.parse(JSON.parse(stored)));
  }

  async follow(started: Recording): Promise<void> {
    this.current = started;
    this.show('$(record) Recording', 'Harken is recording');
    await commands.executeCommand('setContext', 'harken.isRecording', true);
    await this.context.secrets.store(secretKey(started.capture), JSON.stringify(started));
    await this.context.workspaceState.update(STATE_KEY, started.capture);
    void this.poll(started);
  }

  /** Stops tracking a recording. `onEnded` is called only if a final status is given. */
  async end(ended: Recording, status?: RecordingStatus): Promise<void> {
    if (this.current !== ended) return;
    this.current = undefined;
    clearTimeout(this.timer);
    this.item.hide();
    if (status) this.onEnded(ended, status);
    await commands.executeCommand('setContext', 'harken.isRecording', false);
    await this.context.workspaceState.update(STATE_KEY, undefined);
    await this.context.secrets.delete(secretKey(ended.capture));
  }

  dispose(): void {
    this.current = undefined;
    clearTimeout(this.timer);
    this.item.dispose();
  }

  private show(text: string, tooltip: string, isWarning = false): void {
    if (!this.current) return;
    this.item.text = text;
    this.item.tooltip = withoutIcons(tooltip);
    this.item.backgroundColor = isWarning ? new ThemeColor('statusBarItem.warningBackground') : undefined;
    this.item.show();
  }

  private async poll(followed: Recording): Promise<void> {
    try {
      const { client } = await this.services.connect(followed.source);
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const status = await client.call(getRecordingStatus, { capture: followed.capture }, { signal });
      if (status.state === 'closed') return await this.end(followed, status);
      const verb = status.state === 'open' ? 'Recording' : 'Stopping';
      this.show(
        `$(record) ${verb}: ${totalsOf(status)}`,
        `Harken is recording ${status.name}. Click for the proxy URL, or to stop.`,
      );
    } catch (error) {
      const { message } = describeError(error);
      if (isTemporary(error)) this.show('$(warning) Recording: no answer', message, true);
      else if (this.current === followed) {
        notify('warning', `This window has stopped tracking the recording. ${message}`);
        await this.end(followed);
      }
    }
    if (this.current === followed) this.timer = setTimeout(() => void this.poll(followed), POLL_MS);
  }
}

/**
 * Returns true if polling should continue. A recording survives a service restart, but not its deletion or the loss of
 * the token.
 */
function isTemporary(error: unknown): boolean {
  if (error instanceof CallError) return ![401, 403, 404].includes(error.status);
  return error instanceof Error && error.name === 'TimeoutError';
}
