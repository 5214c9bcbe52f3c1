// What was written about a capture may quote it, so it is redacted again with it.
import type { Transaction } from '../database/transaction.ts';
import { type CaptureKeys, ownedBy } from '../requests/scope.ts';

type Clean = (text: string) => string;

/** String by string, since the names of the fields are ours and say nothing of a secret. Nor is a member's address traffic. */
function cleanJson(json: string, clean: Clean): string {
  return JSON.stringify(
    JSON.parse(json, (name, value: unknown) =>
      typeof value === 'string' && name !== 'acceptedBy' ? clean(value) : value,
    ),
  );
}

async function redactChecks(sql: Transaction, { projectKey, key }: CaptureKeys, clean: Clean): Promise<void> {
  const isInvolved = sql`${key} in (capture_key, baseline_key)`;
  const accepted = await sql<{ id: string; endpoint: string; detail: string }[]>`
    select id, endpoint, detail from accepted_changes
    where project_key = ${projectKey} and (repository, name) in (select repository, name from checks where ${isInvolved})
  `;
  for (const { id, ...was } of accepted) {
    const [endpoint, detail] = [clean(was.endpoint), clean(was.detail)];
    if (endpoint !== was.endpoint || detail !== was.detail)
      await sql`update accepted_changes set endpoint = ${endpoint}, detail = ${detail} where id = ${id}`;
  }
  const checks = await sql<{ checked: number; report: string }[]>`
    select capture_key as checked, report from checks where ${isInvolved} order by capture_key for no key update
  `;
  for (const { checked, report } of checks)
    await sql`update checks set report = ${cleanJson(report, clean)} where capture_key = ${checked}`;
}

export async function redactRemarks(sql: Transaction, capture: CaptureKeys, clean: Clean): Promise<void> {
  const own = ownedBy(sql, capture);
  const notes = await sql<{ id: string; text: string }[]>`select id, text from notes where ${own}`;
  for (const { id, text } of notes) await sql`update notes set text = ${clean(text)} where id = ${id}`;
  const messages = await sql<
    { id: string; body: string }[]
  >`select id, body from deliveries where ${own} and body is not null`;
  for (const { id, body } of messages)
    await sql`update deliveries set body = ${cleanJson(body, clean)} where id = ${id}`;
  await redactChecks(sql, capture, clean);
}
