// The built-in mock keeps sealed copies of the captures that it was made from, and serves them to whoever has its address.
import { decodeBody, editTexts } from '@harken/analyzer';
import { CAPTURED_ID } from '@harken/analyzer/mock';
import { openJson, sealJson } from '../../live/mocks/keys.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Clean } from './project.ts';

export interface MockKey {
  readonly ownKey: Uint8Array;
  /** As it is stored, which tells whether the mock has been reset since. */
  readonly wrappedKey: Uint8Array;
}

/** A binary format is swept value by value first, so that its lengths stay right. */
function sweepBytes(bytes: Buffer, mimeType: string | null, sweep: Clean): Buffer {
  const decoded = decodeBody({ body: { state: 'binary', bytes }, mimeType });
  const edited = decoded && editTexts(decoded, ({ text }) => sweep(text));
  const content = edited && decoded.format.isBase64 ? edited.toString('base64') : (edited ?? bytes).toString('latin1');
  return Buffer.from(sweep(content), 'latin1');
}

function sweepStrings(value: object, sweep: Clean): object {
  const json = JSON.stringify(value);
  const mimeType = /"content-type":\["([^"]*)/i.exec(json)?.[1] ?? null;
  return JSON.parse(json, (name, part: unknown) => {
    if (typeof part !== 'string') return part;
    if (name !== 'base64Bytes') return sweep(part);
    return sweepBytes(Buffer.from(part, 'base64'), mimeType, sweep).toString('base64');
  }) as object;
}

/** Expectations that people wrote stay as they are, since those may hold a secret on purpose. */
export async function sweepMockedCopies(
  sql: Transaction,
  projectKey: number,
  key: MockKey,
  sweep: Clean,
): Promise<void> {
  const spaces = await sql`
    select from mock_spaces where project_key = ${projectKey} and wrapped_key = ${Buffer.from(key.wrappedKey)} for no key update
  `;
  if (spaces.length === 0) return;
  const places = [
    ['mock_expectations', 'matcher'],
    ['mock_expectations', 'reply'],
    ['mock_edits', 'sealed'],
  ] as const;
  for (const [table, column] of places) {
    const rows = await sql<{ id: string; sealed: Buffer }[]>`
      select id, ${sql(column)} as sealed from ${sql(table)} where project_key = ${projectKey}
    `;
    for (const { id, sealed } of rows.filter((row) => CAPTURED_ID.test(row.id))) {
      const stored = openJson<object>(key, id, sealed);
      const swept = sweepStrings(stored, sweep);
      if (JSON.stringify(swept) === JSON.stringify(stored)) continue;
      // A replica keeps each compiled matcher until its version changes.
      const renewal = table === 'mock_expectations' ? sql`, version = default` : sql``;
      await sql`
        update ${sql(table)} set ${sql(column)} = ${sealJson(key, id, swept)} ${renewal} where project_key = ${projectKey} and id = ${id}
      `;
    }
  }
}
