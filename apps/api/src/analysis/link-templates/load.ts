import type { LinkTemplates } from '@harken/contract';
import type { Sql } from 'postgres';
import type { Transaction } from '../../platform/database/transaction.ts';

export const NO_TEMPLATES: LinkTemplates = { logs: null, trace: null };

export async function loadLinkTemplates(sql: Sql | Transaction, projectKey: number): Promise<LinkTemplates> {
  const [row] = await sql<LinkTemplates[]>`select logs, trace from link_templates where project_key = ${projectKey}`;
  return row ?? NO_TEMPLATES;
}
