import { plural, templateOf } from '@harken/analyzer';
import { storedFindings } from '../../analysis/findings/stored.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { hashCode } from '../../platform/keys/codes.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { captureUrl } from '../../store/captures/links.ts';
import { ITEMS_SENT, messageOf, slackCode } from '../../store/captures/webhook-messages.ts';
import type { CaptureKeys } from '../../store/scope.ts';
import { entriesIn } from '../../store/selecting/sources.ts';

/** An error counts as new again if no upload has had it for this many days. */
export const REMEMBERED_DAYS = 30;

/**
 * Builds the webhook message about a diagnosed capture's new errors, if it has any, and remembers those errors as seen.
 */
export async function announceErrors(
  sql: Transaction,
  settings: Settings,
  capture: CaptureKeys,
): Promise<string | undefined> {
  // Handle one capture of a project at a time, or two could both report the same error as new.
  await sql`select from webhooks where project_key = ${capture.projectKey} for no key update`;
  const fresh = [];
  for (const { rule, severity, title, explanation, fix, entries } of await storedFindings(sql, capture)) {
    if (severity !== 'error') continue;
    const [first] = await sql<{ method: string; host: string; path: string }[]>`
      select method, host, path from ${entriesIn(sql, capture)} where index = ${entries[0] ?? 0}
    `;
    const hash = hashCode(`${rule} ${first?.method} ${first?.host}${templateOf(first?.path ?? '')}`);
    const { count: known } =
      await sql`update seen_errors set seen_at = now() where project_key = ${capture.projectKey} and hash = ${hash}`;
    if (known > 0) continue;
    await sql`insert into seen_errors (project_key, hash, seen_at) values (${capture.projectKey}, ${hash}, now())`;
    fresh.push({ rule, title, explanation, fix, entries: entries.slice(0, ITEMS_SENT) });
  }
  const [row] = await sql<{ id: string; name: string; project: string }[]>`
    select c.id, c.name, p.name as project from captures c join projects p on p.key = c.project_key where c.key = ${capture.key}
  `;
  if (!row || fresh.length === 0) return undefined;
  return messageOf(
    'findings.new',
    `${slackCode(row.name)} has ${plural(fresh.length, 'a new error', `${fresh.length} new errors`)}:`,
    fresh.map(({ title }) => title),
    {
      project: row.project,
      capture: row.id,
      name: row.name,
      url: captureUrl(settings, row.id),
      total: fresh.length,
      findings: fresh.slice(0, ITEMS_SENT),
    },
  );
}
