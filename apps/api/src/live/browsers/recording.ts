// Assigns a recording to a browser, which then sends batches like any other recorder.

import { setTimeout as sleep } from 'node:timers/promises';
import { notesOf } from '../../operation/budget.ts';
import { ApiError, type ProjectContext } from '../../operation/index.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { notifyRecorders } from '../recorders/commands.ts';
import type { RecordingRequest, StartedRecording } from '../recorders/start.ts';
import { openWithLink } from '../recorders/start.ts';
import { tellBrowser } from './sockets.ts';
import { chooseTargets, findTargets, requireBrowserScope } from './targets.ts';

const CONFIRM_MS = 5000;

export interface Tabs {
  readonly browserId: string;
  /** Null means every connected tab, including tabs that are connected later. */
  readonly targetId: string | null;
}

export async function tabsNamed(context: ProjectContext, target: string): Promise<Tabs> {
  requireBrowserScope(context);
  const targetId = target === '*' ? null : target;
  const connected = await findTargets(context.services.sql, context);
  const [{ browserId }, ...others] = chooseTargets(context, connected, targetId ?? undefined);
  if (others.every((other) => other.browserId === browserId)) return { browserId, targetId };
  throw new ApiError(
    400,
    'several_browsers',
    'Your tabs are in several browsers, and a recording can use only one. Name a target.',
  );
}

/** Only a browser's owner may make it record more. An admin may only stop it. */
export function requireOwnBrowser(context: ProjectContext, { createdBy }: StoredCapture): void {
  if (createdBy !== context.person.id)
    throw new ApiError(403, 'not_yours', 'Only the owner of this browser can make it record more.');
  requireBrowserScope(context);
}

/** Assigns tabs to a recording. A tab can be in only one recording at a time. */
async function assignTabs(sql: Transaction, key: number, { browserId, targetId }: Tabs): Promise<void> {
  const { name } = onlyRow(
    await sql<{ name: string }[]>`select name from browsers where id = ${browserId} for no key update`,
  );
  const [busy] = await sql<{ id: string }[]>`
    select id from browser_recordings join captures on key = capture_key
    where browser_id = ${browserId} and (target_id = ${targetId}) is not false
  `;
  if (busy)
    throw new ApiError(
      409,
      'already_recording',
      `Recording ${busy.id} already includes ${targetId ? 'this tab' : 'one of these tabs'}. Use that recording, or stop it first.`,
    );
  await sql`insert into browser_recordings (capture_key, browser_id, target_id) values (${key}, ${browserId}, ${targetId})`;
  await sql`update targets set capture_key = ${key} where browser_id = ${browserId} and (id = ${targetId}) is not false`;
  await sql`update captures set log = (log::jsonb || ${JSON.stringify({ browser: { name, version: '' } })}::text::jsonb)::text where key = ${key}`;
}

/**
 * Waits for the browser to start recording, so that a request made right afterwards is not missed. Returns false if the
 * browser did not answer in time.
 */
async function awaitBrowser({ services: { sql } }: ProjectContext, key: number, { browserId }: Tabs): Promise<boolean> {
  await notifyRecorders(sql, key);
  await tellBrowser(sql, browserId);
  for (const deadline = Date.now() + CONFIRM_MS; Date.now() < deadline; await sleep(20))
    if ((await sql`select from recorders where capture_key = ${key} and version > 0`).length > 0) return true;
  return false;
}

export async function startTabRecording(
  context: ProjectContext,
  asked: RecordingRequest,
  tabs: Tabs,
): Promise<StartedRecording> {
  const { key, started } = await openWithLink(context, asked, {
    source: 'browser',
    alongside: (sql, captureKey) => assignTabs(sql, captureKey, tabs),
  });
  const hasBegun = await awaitBrowser(context, key, tabs);
  const notes = notesOf(
    !hasBegun && 'The browser has not answered yet. It starts recording as soon as it does.',
    'Requests that the page made earlier are not in the recording. Reload the tab to include them.',
  );
  return { ...started, notes };
}
