import { z } from 'zod';
import { text } from '../../../data/search-values.ts';

export const auditSearch = z.object({
  person: text,
  token: text,
  operation: text,
  outcome: text,
  subject: text,
  after: text,
  before: text,
  browsing: text,
});
export type AuditSearch = z.output<typeof auditSearch>;
