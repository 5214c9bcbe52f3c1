// Stores and loads the secrets that the searches of a project have found.
import { hkdfSync } from 'node:crypto';
import { KnownValues, type LearnedSecret } from '@harken/analyzer';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { open, seal } from '../../platform/keys/seal.ts';
import type { ProjectToRedact } from './project.ts';

/**
 * A cache of the found values. Loading them is slow for a large project, so a thread does it once for all the captures
 * that it sweeps.
 */
let loaded: { stamp: string; values: KnownValues } | undefined;

function sealingKeyOf({ handleKey }: ProjectToRedact): Uint8Array {
  return new Uint8Array(hkdfSync('sha256', handleKey, '', 'redaction searches', 32));
}

export async function saveSearch(
  sql: Transaction,
  project: ProjectToRedact,
  source: number,
  values: LearnedSecret[],
): Promise<void> {
  const { key, version } = project;
  const sealed = seal(sealingKeyOf(project), JSON.stringify(values), `search ${source}`);
  await sql`insert into redaction_searches (project_key, source, version, sealed) values (${key}, ${source}, ${version}, ${sealed})`;
  if (values.length === 0) return;
  // Put everything back in the backlog. Captures that were swept before these values were found, or uploaded since the
  // start, may contain them too.
  await sql`update captures set redaction_version = ${version - 1} where project_key = ${key} and redaction_version >= ${version}`;
  await sql`update projects set texts_redaction_version = ${version - 1} where key = ${key} and texts_redaction_version >= ${version}`;
}

export async function foundValues(sql: Transaction, project: ProjectToRedact): Promise<KnownValues> {
  const { last } = onlyRow(
    await sql<
      { last: string | null }[]
    >`select max(id) as last from redaction_searches where project_key = ${project.key}`,
  );
  const sealingKey = sealingKeyOf(project);
  const stamp = `${Buffer.from(sealingKey).toString('hex')} ${last}`;
  if (loaded?.stamp === stamp) return loaded.values;
  const values = new KnownValues();
  const searches = sql<{ source: number; sealed: Buffer }[]>`
    select source, sealed from redaction_searches where project_key = ${project.key} order by id
  `;
  for await (const rows of searches.cursor(100))
    for (const { source, sealed } of rows)
      for (const value of JSON.parse(open(sealingKey, sealed, `search ${source}`).toString()) as LearnedSecret[])
        values.add(value);
  loaded = { stamp, values };
  return values;
}
