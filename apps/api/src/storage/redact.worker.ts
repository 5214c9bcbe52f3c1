// Redacts one stored capture again, with its project's present settings, in one transaction.
import { CaptureError, LiveRedactor, objectOf, parseJson, storable } from '@harken/analyzer';
import { onlyRow } from '../database/columns.ts';
import { type Connection, connect } from '../database/connect.ts';
import type { Transaction } from '../database/transaction.ts';
import { continueWriting } from '../ingest/traffic-writer.ts';
import { deleteLeftovers, redactAgain, storedBatches } from '../recordings/redact-again.ts';
import { type CaptureKeys, ownedBy } from '../requests/scope.ts';
import { redactRemarks } from './redact-remarks.ts';

export interface RedactionJob {
  readonly connection: Connection;
  readonly capture: CaptureKeys;
  readonly handleKey: Uint8Array;
}

interface Due {
  name: string;
  branch: string | null;
  commit: string | null;
  labels: string[];
  log: string;
  version: number;
  secretNames: string[];
  exemptNames: string[];
  redactEmails: boolean;
}

async function redact(sql: Transaction, { capture, handleKey }: RedactionJob): Promise<'done' | 'taken'> {
  const [due] = await sql<Due[]>`
    select c.name, branch, commit, labels, log, p.redaction_version as version,
      secret_names as "secretNames", exempt_names as "exemptNames", redact_emails as "redactEmails"
    from captures c join projects p on p.key = project_key where c.key = ${capture.key} and c.redaction_version < p.redaction_version
    for no key update of c skip locked
  `;
  if (!due) return 'taken';
  const { end } = onlyRow(
    await sql<
      { end: number }[]
    >`select coalesce(max(index), -1) + 1 as "end" from entries where ${ownedBy(sql, capture)}`,
  );
  const writer = await continueWriting(sql, capture);
  // The originals of what is found only now are not kept.
  const redactor = new LiveRedactor({
    ...due,
    key: Buffer.from(handleKey),
    onSecret: (secret) => writer.addHandle(secret),
  });
  const log = objectOf(parseJson(due.log));
  for await (const { entries } of storedBatches(sql, capture, 0, end))
    for (const entry of entries) redactor.learn(entry);
  redactor.learnFields(log);

  const hasChanged = await redactAgain(sql, capture, writer, { from: 0, to: end }, (entry, row) => {
    redactor.learn(entry);
    const redacted = redactor.redact(entry);
    // Which site is the capture's own was settled when it came.
    return { ...redacted, traits: { ...redacted.traits, thirdParty: row.third_party } };
  });
  const clean = (text: string): string => storable(redactor.redactText(text));
  await redactRemarks(sql, capture, clean);
  await sql`
    update captures set redaction_version = ${due.version}, revision = revision + ${Number(hasChanged)}, name = ${clean(due.name)},
      branch = ${due.branch && clean(due.branch)}, commit = ${due.commit && clean(due.commit)},
      labels = ${due.labels.map(clean)}::text[], log = ${JSON.stringify(redactor.redactFields(log))}
    where key = ${capture.key}
  `;
  await writer.finish();
  if (hasChanged) {
    await deleteLeftovers(sql, capture);
    await sql`delete from endpoint_summaries where ${ownedBy(sql, capture)}`;
  }
  return 'done';
}

export default async function run(job: RedactionJob): Promise<'done' | 'taken' | 'too large'> {
  const sql = connect(job.connection, { max: 1, connection: { jit: 'off' } });
  try {
    return await sql.begin((writing) => redact(writing, job));
  } catch (error) {
    if (error instanceof CaptureError) return 'too large';
    throw error;
  } finally {
    await sql.end({ timeout: 1 });
  }
}
