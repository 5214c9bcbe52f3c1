import { isSwept, type KnownValues, type Learned, LiveRedactor, type Secret, storable } from '@harken/analyzer';
import { LOCKS } from '../../platform/database/locks.ts';
import type { Transaction } from '../../platform/database/transaction.ts';

/** In the place of a capture's key, this stands for the project's own texts. */
export const OWN_TEXTS = 0;

export interface ProjectToRedact {
  readonly key: number;
  readonly handleKey: Uint8Array;
  readonly version: number;
  readonly secretNames: string[];
  readonly exemptNames: string[];
  readonly redactEmails: boolean;
}

/** One step at a time runs for a project, on any replica. Resolves to undefined while another one does. */
export async function lockProject(
  sql: Transaction,
  key: number,
  handleKey: Uint8Array,
): Promise<ProjectToRedact | undefined> {
  const taken = await sql`select where pg_try_advisory_xact_lock(${LOCKS.redaction}::int, ${key}::int)`;
  if (taken.length === 0) return undefined;
  const [settings] = await sql<Omit<ProjectToRedact, 'key' | 'handleKey'>[]>`
    select redaction_version as version, secret_names as "secretNames", exempt_names as "exemptNames", redact_emails as "redactEmails"
    from projects where key = ${key}
  `;
  return settings && { ...settings, key, handleKey };
}

export function redactorOf(
  project: ProjectToRedact,
  listeners: { onSecret?(secret: Secret): void; onLearn?(secret: Learned): void } = {},
): LiveRedactor {
  return new LiveRedactor({ ...project, key: Buffer.from(project.handleKey), onSecret: () => undefined, ...listeners });
}

/** Runs a search with a new redactor, and resolves to those of its finds that can be swept from other places. */
export async function valuesFoundBy(
  project: ProjectToRedact,
  search: (redactor: LiveRedactor) => Promise<void>,
): Promise<Learned[]> {
  const values: Learned[] = [];
  await search(redactorOf(project, { onLearn: (secret) => values.push(secret) }));
  return values.filter(isSwept);
}

export type Clean = (text: string) => string;

/** Takes the project's values out of a text, and also whatever the text shows by itself. */
export function cleanerOf(redactor: LiveRedactor, known: KnownValues): Clean {
  return (text) => {
    for (const value of known.inText(text)) redactor.remember(value);
    return storable(redactor.redactText(text));
  };
}

/** String by string, since the names of the fields are ours and say nothing of a secret. Nor is a member's address traffic. */
export function cleanJson(json: string, clean: Clean): string {
  return JSON.stringify(
    JSON.parse(json, (name, value: unknown) =>
      typeof value === 'string' && name !== 'acceptedBy' ? clean(value) : value,
    ),
  );
}
