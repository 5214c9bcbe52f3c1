import { redactTyped, storable } from '@harken/analyzer';
import type { ProjectContext } from '../../operation/index.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { rowsWith, type Scope } from '../scope.ts';

/** Gives the function that takes secrets out of texts that someone typed about these captures. `key` keys handles. */
export async function typedTextCleaner(
  sql: Transaction,
  { project: { secretNames, exemptNames, redactEmails } }: Pick<ProjectContext, 'project'>,
  scope: Scope,
  key: Uint8Array,
  texts: string[],
): Promise<(text: string) => string> {
  const redact = await redactTyped(texts, {
    key: Buffer.from(key),
    secretNames,
    exemptNames,
    redactEmails,
    async findKnown(identities) {
      const rows = await sql<
        { identity: string }[]
      >`select identity from ${rowsWith(sql, scope, 'handles', 'identity', identities)}`;
      return rows.map(({ identity }) => identity);
    },
  });
  return (text) => storable(redact(text));
}
