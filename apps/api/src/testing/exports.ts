import { downloadCapture } from '@harken/contract';
import type { TestCaller } from './callers.ts';

/** Downloads the capture as a HAR file. */
export async function exported(caller: Pick<TestCaller, 'send'>, capture: string): Promise<string> {
  const response = await caller.send(downloadCapture, { capture });
  if (!response.ok) throw new Error(`The export answered ${response.status}.`);
  return response.text();
}
