// Creates approval requests. When a token replays or edits traffic, its call waits until a person approves it.
import { randomUUID } from 'node:crypto';
import type { Edits } from '@harken/analyzer/replay';
import type { Approval } from '@harken/contract';
import { ApiError, type ProjectContext } from '../../operation/index.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { typedTextCleaner } from '../../store/captures/typed-text.ts';

const LIFETIME_MS = 30 * 60 * 1000;
const MAX_WAITING = 20;

export const approvalPlace = (id: string): string => `approval ${id}`;

/** Describes every edit in full, because a person cannot approve what they were not shown. */
export function editLines({ method, url, origin, status, headers = {}, removeHeaders = [], body }: Edits): string[] {
  const changed = Object.entries({ method, URL: url, origin, status, body }).filter(([, value]) => value !== undefined);
  return [
    ...Object.entries(headers).map(([name, value]) => `Set the header ${name}: ${value}`),
    ...removeHeaders.map((name) => `Remove the header ${name}`),
    ...changed.map(([part, value]) => `Set the ${part} to: ${value}`),
  ];
}

export function awaitingAnswer(
  { services, project }: ProjectContext,
  id: string,
  action: Approval['action'],
): { status: 'awaiting approval'; approval: string; approvalUrl: string; notes: string[] } {
  const next =
    action === 'replay'
      ? 'Then call replay_requests with `capture` and `approval` for the result.'
      : 'It stays paused until then, or until its timeout.';
  return {
    status: 'awaiting approval',
    approval: id,
    approvalUrl: `${services.settings.publicUrl}/projects/${project.id}/approvals#${id}`,
    notes: [`Nothing was sent. Ask a person to open the link in \`approvalUrl\` and approve it. ${next}`],
  };
}

export async function askApproval(
  context: ProjectContext,
  capture: StoredCapture,
  action: Approval['action'],
  args: object,
  lines: string[],
  expiresAt: Date = new Date(Date.now() + LIFETIME_MS),
): Promise<ReturnType<typeof awaitingAnswer>> {
  const { services, project, person, tokenId = null } = context;
  const [id, handleKey] = [randomUUID(), await services.keys.handleKey(project.key)];
  await services.sql.begin(async (sql) => {
    const waiting =
      await sql`select from approvals where project_key = ${project.key} and token_id = ${tokenId} and state = 'waiting' and expires_at > now()`;
    if (waiting.length >= MAX_WAITING)
      throw new ApiError(
        429,
        'too_many',
        `This token has ${MAX_WAITING} calls waiting for approval. Ask a person to decide them first.`,
        { retryAfter: 60 },
      );
    const clean = await typedTextCleaner(sql, context, capture, handleKey, lines);
    const shown = lines.map((line) => {
      const cleaned = clean(line);
      return cleaned === line ? line : `${cleaned} (a value that the agent typed is hidden here)`;
    });
    await sql`
      insert into approvals (id, project_key, capture_key, action, sealed, lines, person_id, token_id, asked_by, expires_at)
      values (${id}, ${project.key}, ${capture.key}, ${action}, ${services.keys.wrap(Buffer.from(JSON.stringify(args)), approvalPlace(id))},
        ${shown}::text[], ${person.id}, ${tokenId}, (select format('%s, by the token %s', ${person.email}::text, name) from tokens where id = ${tokenId}), ${expiresAt})
    `;
  });
  context.auditIds(id);
  return awaitingAnswer(context, id, action);
}
